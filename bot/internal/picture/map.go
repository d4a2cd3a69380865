package picture

import (
	"fmt"
	"image/color"
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// In pixels.
const (
	cellRadius = 50
	gridTop    = 72
	gridBottom = gridTop + (4*Reach+3)*sin60*cellRadius
	flank      = 30 // from a cell's centre towards its corner, which no way crosses
)

// Map gives a PNG of the hexes around a view's centre, with a legend of what they hold.
func Map(v MapView) ([]byte, error) {
	cells := v.cells()
	for _, c := range cells {
		if c.camp != "" && !slices.Contains(conditions, c.camp) {
			return nil, fmt.Errorf("the camp in %v has the unknown condition %q", c.At, c.camp)
		}
	}
	terrains := slice.Map(slice.Filter(cells, func(c cell) bool { return c.Terrain != "" }), func(c cell) rules.Terrain { return c.Terrain })
	terrains = slices.Compact(slices.Sorted(slices.Values(terrains)))
	m := mapCanvas{looks: looksOf(terrains)}
	keys := m.keys(terrains, cells)
	m.canvas = newCanvas(heightWith(keys))

	m.heading(v)
	for _, layer := range slices.Concat([]func(cell){m.ground}, m.wayLayers(), []func(cell){m.number, m.sign, m.camp, m.name, m.tokens}) {
		for _, c := range cells {
			layer(c)
		}
	}
	m.legend(keys)
	return m.encode(m.palette(terrains))
}

// A mapCanvas is the GM's map being drawn.
type mapCanvas struct {
	*canvas
	looks map[rules.Terrain]look
}

func (m *mapCanvas) heading(v MapView) {
	title := "Around " + v.Centre.String()
	m.write(sepia, m.title, title, point{margin, 48})
	m.write(soot, m.bold, "Day "+text.Number(v.Day), point{margin + widthOf(m.title, title) + 20, 48})
	m.fill(sage, bough, point{width - 76, 36}, 44)
}

func (m *mapCanvas) colours(c cell) (ground, ink color.RGBA) {
	if c.Terrain == "" {
		return paper, mix(paper, bark, 5, 6)
	}
	return m.looks[c.Terrain].colours(c.Hidden)
}

func (m *mapCanvas) ground(c cell) {
	ground, _ := m.colours(c)
	switch {
	case c.Terrain == "":
		m.fill(haze[3], rim, c.centre, cellRadius-3)
	case c.Hidden:
		m.veiled(ground, c.centre, cellRadius-2)
	default:
		m.fill(ground, hexagon, c.centre, cellRadius-2)
	}
}

func (m *mapCanvas) veiled(ground color.RGBA, at point, radius float32) {
	m.fill(ground, hexagon, at, radius)
	m.fill(paper, hatching(radius), at, radius)
}

func (m *mapCanvas) wayLayers() (layers []func(cell)) {
	for _, w := range ways {
		for _, with := range w.pens {
			layers = append(layers, func(c cell) {
				for _, path := range paths(w.sides(c)) {
					m.trace(with, path, c.centre)
				}
			})
		}
	}
	return layers
}

func (m *mapCanvas) number(c cell) {
	ground, ink := m.colours(c)
	number, face, at := c.At.String(), m.small, c.centre.add(point{0, -20})
	if len(number) > len("0000") {
		face, at.y = m.narrow, at.y+2
	}
	if c.busy() {
		half := min(widthOf(face, number)/2-6, 21)
		m.fill(ground, stroke(10, point{-half, -7}, point{half, -7}), at, 1)
	}
	m.writeCentred(ink, face, number, at)
}

// sign moves aside for whatever is at the centre.
func (m *mapCanvas) sign(c cell) {
	if c.Terrain == "" {
		return
	}
	_, ink := m.colours(c)
	switch sign := m.looks[c.Terrain].sign; {
	case c.busy():
		const southWest, northWest = 4, 5
		at := c.centre.add(point{-flank, 1})
		if crossed := c.crossed(); crossed.Has(southWest) && !crossed.Has(northWest) {
			at.y -= 5
		} else if crossed.Has(northWest) && !crossed.Has(southWest) {
			at.y += 6
		}
		m.fill(ink, sign, at, 12)
	case drawable(m.small, string(c.Label)):
		m.fill(ink, sign, c.centre.add(point{0, 4}), 17)
	default:
		m.fill(ink, sign, c.centre.add(point{0, 10}), 19)
	}
}

// name is never wider than two columns, so it cannot cover another.
func (m *mapCanvas) name(c cell) {
	const pad = 7
	most := min(3*cellRadius, min(c.centre.x, width-c.centre.x)+1.5*cellRadius) - 2*pad - 2
	label := fitted(m.small, string(c.Label), most)
	if label == "" {
		return
	}
	half := widthOf(m.small, label)/2 + pad
	at := point{min(max(c.centre.x, half+1), width-half-1), c.centre.y + 37}
	from, to := point{min(12-half, -1), 0}, point{max(half-12, 1), 0}
	m.fill(bark, stroke(12, from, to), at, 1)
	m.fill(paper, stroke(11, from, to), at, 1)
	m.writeCentred(soot, m.small, label, at.add(point{0, 7}))
}

func (m *mapCanvas) camp(c cell) {
	if c.camp != "" {
		m.stand(campToken(c.camp), c.centre.add(point{flank, 2}))
	}
}

func (m *mapCanvas) tokens(c cell) {
	at := c.centre.add(point{0, 2})
	if c.goal {
		m.stand(goal, at)
	}
	if c.other {
		if c.own {
			at.x += 7
		}
		m.stand(otherParty, at)
		at.x -= 14
	}
	if c.own {
		m.stand(ownParty, at)
	}
}

// palette has room for every look, veiled and not.
func (m *mapCanvas) palette(terrains []rules.Terrain) color.Palette {
	palette := slices.Concat(shades(6, paper, sepia, bark, soot), shades(3, paper, haze[0], haze[3], sage, brook, berry, dusk, green, amber, ember, rust, stone))
	for _, t := range terrains {
		for _, veiled := range []bool{false, true} {
			ground, ink := m.looks[t].colours(veiled)
			palette = append(palette, shades(3, ground, ink)...)
		}
	}
	return slice.Distinct(palette)
}
