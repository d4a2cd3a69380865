package foodfile

import (
	"fmt"
	"slices"
	"strings"

	"forager/bot/internal/text"
)

// A layout says which column of a grid serves each role, and how each column is used.
type layout struct {
	grid
	columns map[role]int
	uses    []string
}

// column is -1 for a role that no column serves.
func (l layout) column(r role) int {
	if i, ok := l.columns[r]; ok {
		return i
	}
	return -1
}

func (l layout) cell(in row, r role) string { return in.cell(l.column(r)) }

// values lists the cells of a column that are not blank.
func (g grid) values(column int) []string {
	var values []string
	for _, r := range g.rows {
		if cell := r.cell(column); !blank(cell) {
			values = append(values, cell)
		}
	}
	return values
}

const outranked = "ignored in favour of another column"

var roleUses = map[role]string{nameRole: "name", terrainRole: "terrain", kindRole: "kind", placeRole: "place", noteRole: "note"}

// layOut gives each role its best column. A column in which no cell fits the
// header is about something else, and is ignored; where only some cells fit,
// the others are refused as their rows are read.
func layOut(g grid) (layout, error) {
	l := layout{g, map[role]int{}, make([]string, min(len(g.header.cells), maxColumns+g.added))}
	ranks, rival := map[role]int{}, -1
	for i := range l.uses {
		values := g.values(i)
		m := refine(meaningOf(g.header.cell(i)), values)
		_, taken := l.columns[m.role]
		switch {
		case len(values) == 0 && g.header.cell(i) == "":
			continue
		case m.role == noRole:
			l.uses[i] = "ignored"
		case len(values) == 0 && m.role != nameRole && m.role != noteRole:
			l.uses[i] = "empty"
		case misfit(m, values) != "":
			l.uses[i] = fmt.Sprintf("ignored, as %s is not %s", text.Quote(values[0]), misfit(m, values))
		default:
			l.uses[i] = outranked
			if m.role == nameRole { // such as “Edible”, which was never meant as the name
				l.uses[i] = "ignored"
			}
			if !taken || m.rank < ranks[m.role] {
				l.columns[m.role], ranks[m.role] = i, m.rank
				if m.role == nameRole {
					rival = -1
				}
			} else if m == (meaning{nameRole, ranks[nameRole]}) {
				rival = i
			}
		}
	}
	switch name := l.column(nameRole); {
	case name < 0:
		return layout{}, refusef("%s, %s, has no column of names, only of numbers. Head the column of foods “name”.", g.header.at, g.header.quoted())
	case rival >= 0:
		return layout{}, refusef("%s has two columns that could hold the names, %s and %s. Head only one of them “name”, and put tables that stand side by side under each other.",
			g.header.at, text.Quote(g.header.cell(name)), text.Quote(g.header.cell(rival)))
	}
	for role, i := range l.columns {
		if use, ok := roleUses[role]; ok {
			l.uses[i] = use
		}
	}
	return l, nil
}

// refine settles the headers that people use in more than one sense.
func refine(m meaning, values []string) meaning {
	isRange := func(v string) bool { return isRoll(v) && strings.ContainsAny(v[1:], "-–—") }
	switch {
	case m == meaning{nameRole, resultRank} && mostly(values, isRoll), m.role == weightRole && m.rank > 0 && slices.ContainsFunc(values, isRange):
		return meaning{rollRole, 2}
	case m == meaning{placeRole, whereRank} && slices.ContainsFunc(values, listsTerrain):
		return meaning{terrainRole, 3}
	}
	return m
}

// misfit names what the header promised, if no value is that.
func misfit(m meaning, values []string) string {
	none := func(fits func(string) bool) bool { return !slices.ContainsFunc(values, fits) }
	switch {
	case m.role == kindRole && none(isKind):
		return "a kind of food"
	case m.role == rarityRole && none(isRarity):
		return "a rarity word"
	case m.role == weightRole && none(isRarity) && none(amount.MatchString):
		return "a plain number"
	case m.role == rollRole && m.rank > 0 && none(isRoll) && none(date.MatchString):
		return "a roll"
	}
	return ""
}

// letter names a column as a spreadsheet does.
func letter(column int) string {
	if column < 0 {
		return ""
	}
	return letter(column/26-1) + string(rune('A'+column%26))
}
