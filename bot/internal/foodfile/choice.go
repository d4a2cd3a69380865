package foodfile

import (
	"slices"
	"strconv"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
)

// A Choice is the GM's word for a column: its header, its number from 1, its
// letter, or "none". For terrains it may be "headings".
type Choice string

func (c Choice) isNone() bool { return keyOf(string(c)) == "none" }

// isHeadings settles a doubt: what stands over some names is their terrain.
func (c Choice) isHeadings() bool { return keyOf(string(c)) == "headings" }

// in finds the chosen column, or gives -1. A header outranks a number or a letter.
func (c Choice) in(columns []column) int {
	key := keyOf(string(c))
	if key == "" {
		return -1
	} else if i := slices.IndexFunc(columns, func(col column) bool { return keyOf(col.header) == key }); i >= 0 {
		return i
	}
	place := strings.TrimSpace(strings.TrimPrefix(strings.ToLower(string(c)), "column"))
	for i := range columns {
		if place == strconv.Itoa(i+1) || strings.EqualFold(place, letter(i)) {
			return i
		}
	}
	return -1
}

// letter names a column as a spreadsheet does.
func letter(column int) string {
	if column < 0 {
		return ""
	}
	return letter(column/26-1) + string(rune('A'+column%26))
}

// An option is a Choice, and the role that it gives.
type option struct {
	name   string
	choice Choice
	role   role
}

func (o Options) choices() []option {
	return []option{{"name-column", o.Name, nameRole}, {"terrain-column", o.Terrain, terrainRole}, {"odds-column", o.Odds, weightRole}}
}

// vocabulary adds the headers that the GM named to those that are known. A
// number or a letter is too likely in any cell to mark a header.
func (r *reader) vocabulary(header string) string {
	for _, o := range r.choices() {
		if len(o.choice) > 2 && strings.EqualFold(header, string(o.choice)) && !o.choice.isNone() {
			return string(o.role)
		}
	}
	return string(meaningOf(header).role)
}

// choose gives the chosen columns their roles, and takes those from the others.
func (r *reader) choose(t *table) error {
	for _, o := range r.choices() {
		chosen, none := o.choice.in(t.columns), o.choice.isNone()
		for i := range t.columns {
			switch c := &t.columns[i]; {
			case i == chosen && c.rank == chosenRank:
				return refusef("The column %s is given for two things. Give %s another.", c.label, o.name)
			case i == chosen && o.role == weightRole:
				if c.meaning = (meaning{oddsIn(*c), chosenRank}); c.role == noRole {
					return refusef("The column %s holds no rolls, numbers or rarity words. Give odds-column another, or none.", c.label)
				}
			case i == chosen:
				c.meaning = meaning{o.role, chosenRank}
			case (chosen >= 0 || none) && c.rank != chosenRank && (c.role == o.role || c.role.isOdds() && o.role.isOdds()):
				c.meaning = meaning{}
			}
		}
	}
	return nil
}

// checkChoices refuses a choice that no table has.
func (r *reader) checkChoices(tables []*table) error {
	for _, o := range r.choices() {
		has := func(t *table) bool { return o.choice.in(t.columns) >= 0 }
		if o.choice == "" || o.choice.isNone() && o.role != nameRole || o.choice.isHeadings() && o.role == terrainRole || len(tables) == 0 || slices.ContainsFunc(tables, has) {
			continue
		}
		var labels []string
		for _, t := range tables {
			labels = append(labels, slice.Map(t.columns, func(c column) string { return c.label })...)
		}
		return refusef("The file has no column %s. Give %s a header, a number or a letter; it has %s.", text.Quote(o.choice), o.name, text.Series(slice.Distinct(labels), "and"))
	}
	return nil
}
