package foodfile

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"forager/bot/internal/text"
	"forager/rules"
)

// An entry is one row, understood.
type entry struct {
	row
	food     rules.Food // nameless if the row says that nothing is found
	terrains []rules.Terrain
	header   position // of its table
	share    float64  // its weight, before weights are made whole
}

var (
	totals   = []rules.Key{"total", "totals", "total:", "sum", "subtotal", "grandtotal"}
	nothings = []rules.Key{"nothing", "nothingfound", "none", "nofood", "noresult", "reroll", "rollagain", "rolltwice"}
)

func (r *reader) entries(g grid) ([]entry, error) {
	if len(g.rows) == 0 {
		return nil, nil
	}
	joinRanges(g)
	l, err := layOut(g)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for _, row := range g.rows {
		// A row with a kind is a food whatever its name, as each row of an export is.
		kindless := blank(l.cell(row, kindRole))
		name := l.cell(row, nameRole)
		e := entry{row: row, header: g.header.at, share: 1}
		switch key := keyOf(name); {
		case kindless && slices.Contains(totals, keyOf(cmp.Or(row.cells[g.added:]...))):
			r.notef("%s, a total, was skipped.", row.at)
			continue
		case name == "" && len(row.filled()) == 1 && l.cell(row, terrainRole) != "": // it labels the rows below
		case kindless && (slices.Contains(nothings, key) || blank(name) && name != ""):
			r.notef("%s, %s, is no food and was left out.", row.at, text.Quote(name))
		case kindless && isTerrain(name):
			return nil, refusef("%s has the terrain %s where a food should be. "+oneFoodARow, row.at, text.Quote(name))
		default:
			if e.food, err = r.food(l, row); err != nil {
				return nil, err
			}
		}
		entries = append(entries, e)
	}
	if err := r.locate(l, entries); err != nil {
		return nil, err
	}
	if err := r.weigh(l, entries); err != nil {
		return nil, err
	}
	for i, use := range l.uses {
		if use != "" && !g.list {
			r.take(cmp.Or(g.header.cell(i), "column "+letter(i-g.added)), use)
		} else if i == l.column(rollRole) {
			r.notef("The numbers before the names say %s.", use)
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return e.food.Name == "" }), nil
}

func (r *reader) food(l layout, row row) (food rules.Food, err error) {
	if l.cell(row, nameRole) == "" {
		return food, refusef("%s, %s, has no name. Give it one, or delete the row.", row.at, row.quoted())
	}
	if food.Name, err = parseName(row.at, "name", l.cell(row, nameRole)); err != nil {
		return food, err
	}
	if isTerrain(string(food.Name)) {
		r.notef("%s, %s, is named like a terrain, but has a kind, so it was taken as a food.", row.at, text.Quote(food.Name))
	}
	if place := l.cell(row, placeRole); !blank(place) {
		if food.Place, err = parseName(row.at, "place", place); err != nil {
			return food, err
		}
	}
	if kind := l.cell(row, kindRole); !blank(kind) {
		if food.Kind = kindOf(kind); food.Kind == "" {
			return food, refusef("%s has the kind %s. Use plant, fungus, bug, fish or game, or rename the column to have it ignored.", row.at, text.Quote(kind))
		}
	} else if l.column(kindRole) >= 0 {
		r.notef("%s has no kind, so it counts as a plant.", row.at)
	}
	note := unguard(l.cell(row, noteRole))
	if utf8.RuneCountInString(note) > rules.MaxNote {
		r.notef("%s has a note of over %d characters, which was shortened.", row.at, rules.MaxNote)
	}
	food.Note = text.Clip(rules.OneLine(note), rules.MaxNote)
	return food, nil
}

func parseName(at position, what, cell string) (rules.Name, error) {
	if brokenFormula.MatchString(cell) {
		return "", refusef("%s has the spreadsheet error %s as its %s. Mend that cell and save the file again.", at, text.Quote(cell), what)
	}
	name, err := rules.ParseName(unguard(cell))
	if err != nil {
		return "", refusef("On %s, the %s %s %v. Change it, and keep any description in a note column.", at.midSentence(), what, text.Quote(cell), err)
	}
	return name, nil
}
