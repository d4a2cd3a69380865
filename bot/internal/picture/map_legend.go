package picture

import (
	"cmp"
	"slices"

	"forager/bot/internal/text"
	"forager/rules"
)

// A key is one entry of the legend.
type key struct {
	name   string
	swatch func(at point)
}

const keyColumns, keyWidth, keyHeight = 3, 234, 42

// keys explains what the cells hold, and nothing more.
func (m *mapCanvas) keys(terrains []rules.Terrain, cells []cell) (keys []key) {
	add := func(name string, holds func(cell) bool, swatch func(at point)) {
		if slices.ContainsFunc(cells, holds) {
			keys = append(keys, key{name, swatch})
		}
	}
	addToken := func(t token, holds func(cell) bool) { add(t.name, holds, func(at point) { m.stand(t, at) }) }

	for _, t := range terrains {
		keys = append(keys, key{text.IfElse(t == rules.OpenWater, "Open water", string(t.Name())), func(at point) {
			m.fill(m.looks[t].ground, hexagon, at, 21)
			m.fill(m.looks[t].ink(), m.looks[t].sign, at, 13)
		}})
	}
	add("Not yet seen", func(c cell) bool { return c.Hidden }, func(at point) { m.veiled(haze[0], at, 21) })
	for _, w := range ways {
		add(w.name, func(c cell) bool { return w.sides(c) != 0 }, func(at point) {
			for _, with := range w.pens {
				m.trace(with, curve(point{-14, 0}, point{14, 0}, point{42, 0})[:7], at)
			}
		})
	}
	addToken(goal, func(c cell) bool { return c.goal })
	addToken(ownParty, func(c cell) bool { return c.own })
	addToken(otherParty, func(c cell) bool { return c.other })
	for _, condition := range conditions {
		addToken(campToken(condition), func(c cell) bool { return c.camp == condition })
	}
	return keys
}

func keyCentre(i int) point {
	return point{float32(margin + 12 + i%keyColumns*keyWidth), gridBottom + 34 + float32(i/keyColumns*keyHeight)}
}

func heightWith(keys []key) int { return int(keyCentre(len(keys)+keyColumns-1).y) - 8 }

func (m *mapCanvas) legend(keys []key) {
	for i, k := range keys {
		k.swatch(keyCentre(i))
		m.write(soot, m.plain, cmp.Or(fitted(m.plain, k.name, keyWidth-46), "Other land"), keyCentre(i).add(point{26, 8}))
	}
}
