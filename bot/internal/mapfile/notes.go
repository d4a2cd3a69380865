package mapfile

import (
	"cmp"
	"slices"

	"forager/bot/internal/tablefile"
	"forager/bot/internal/text"
)

// notes gathers the places of which the same thing is to be said.
type notes []note

type note struct {
	clause, example string
	at              []tablefile.Position
}

// add keeps the first example of each clause.
func (all *notes) add(at tablefile.Position, clause, example string) {
	i := slices.IndexFunc(*all, func(n note) bool { return n.clause == clause })
	if i < 0 {
		i, *all = len(*all), append(*all, note{clause: clause, example: example})
	}
	(*all)[i].at = append((*all)[i].at, at)
}

func (n note) sentence() string {
	slices.SortStableFunc(n.at, func(a, b tablefile.Position) int { return cmp.Or(cmp.Compare(a.Sheet, b.Sheet), a.Number-b.Number) })
	return tablefile.Sentencef("%s%s (%s).", n.clause, text.If(n.example != "", ", such as "+n.example), tablefile.Positions(slices.Compact(n.at)))
}
