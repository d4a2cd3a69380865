package foodfile

import (
	"cmp"
	"math"
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

// gather sorts entries by terrain, and merges those that name the same food.
func (r *reader) gather(entries []entry) ([]rules.Table, error) {
	if len(entries) == 0 {
		return nil, errNoFoods
	}
	var tables []rules.Table
	var members [][]entry
	tableOf, seen := map[rules.Key]int{}, map[[2]rules.Key]int{}
	for _, e := range entries {
		for _, terrain := range e.terrains {
			key := keyOf(string(terrain))
			t, ok := tableOf[key]
			if !ok {
				t, tableOf[key] = len(tables), len(tables)
				tables, members = append(tables, rules.Table{Terrain: cmp.Or(spelling.BuiltIn(key), terrain)}), append(members, nil)
			}
			if n := len(members[t]); n > 0 && members[t][n-1].header != e.header {
				r.notef("The table at %s joins another in %s, and the foods of both keep their weights.", e.header, text.Quote(tables[t].Terrain))
			}
			food := [2]rules.Key{key, e.food.Name.Key()}
			if i, again := seen[food]; !again {
				seen[food], members[t] = len(members[t]), append(members[t], e)
			} else if err := r.merge(&members[t][i], e); err != nil {
				return nil, err
			}
		}
	}
	if kindless := slice.Filter(entries, func(e entry) bool { return e.food.Kind == "" }); len(kindless) == len(entries) {
		r.assumed = append(r.assumed, "all are plants")
	} else {
		for _, e := range kindless {
			r.rowf(e.At, "has no kind, so it counts as a plant.")
		}
	}
	for t := range tables {
		scale := wholeScale(members[t])
		for _, e := range members[t] {
			e.food.Kind = cmp.Or(e.food.Kind, rules.Plant)
			e.food.Weight = max(1, int(math.Round(e.share*scale)))
			tables[t].Foods = append(tables[t].Foods, e.food)
		}
	}
	return tables, nil
}

func (r *reader) merge(first *entry, again entry) error {
	a, b := &first.food, again.food
	if a.Kind = cmp.Or(a.Kind, b.Kind); b.Kind != "" && b.Kind != a.Kind {
		return refusef("%s lists %s as %s, but %s has it as %s. Give them the same kind, or different names.", again.At, text.Quote(b.Name), b.Kind, first.At, a.Kind)
	}
	if first.share += again.share; math.Round(first.share) > rules.MaxWeight {
		return refusef("%s repeats %s, and their weights add up to more than 1,000,000. Use smaller weights.", again.At, text.Quote(b.Name))
	}
	a.Place, a.Note = cmp.Or(a.Place, b.Place), cmp.Or(a.Note, b.Note)
	r.rowf(again.At, "repeats %s from %s, so their odds were added.", text.Quote(b.Name), first.At)
	return nil
}

// wholeScale is the least power of ten that makes every share whole, or else
// the greatest that keeps them all within rules.MaxWeight.
func wholeScale(entries []entry) float64 {
	scale := 1.0
	fraction := func(e entry) bool { return math.Abs(math.Round(e.share*scale)/(e.share*scale)-1) > 1e-9 }
	full := func(e entry) bool { return e.share*scale*10 > rules.MaxWeight }
	for scale < 1e18 && slices.ContainsFunc(entries, fraction) && !slices.ContainsFunc(entries, full) {
		scale *= 10
	}
	return scale
}
