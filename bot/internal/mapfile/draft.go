package mapfile

import (
	"cmp"
	"maps"
	"slices"

	"forager/bot/internal/tablefile"
	"forager/bot/internal/text"
	"forager/rules"
)

// A draft is the map so far, in whichever format it comes.
type draft struct {
	notes
	lexicon
	layout rules.Layout // empty until the GM or the file states it
	hexes  map[rules.Coord]*hex
}

// A hex may be told of on several lines.
type hex struct {
	rules.Tile
	land  reading
	first tablefile.Position
}

func newDraft(o Options) *draft {
	return &draft{lexicon: newLexicon(o.Own, o.Meanings), layout: o.Layout, hexes: map[rules.Coord]*hex{}}
}

// place finds or adds a hex, and gives it the land that the phrases name.
func (d *draft) place(at tablefile.Position, c rules.Coord, phrases []string) (*hex, error) {
	h := d.hexes[c]
	if limits := rules.CoordRange(); !limits.Holds(c.Column) || !limits.Holds(c.Row) {
		return nil, refusef("%s has a hex past the limit: columns and rows run from %s to %s.", at, text.Number(limits.Least), text.Number(limits.Most))
	} else if h == nil && len(d.hexes) == MaxHexes {
		return nil, refusef("%s is past the limit of %s hexes. Import the part of the map where the party will be.", at, text.Number(MaxHexes))
	} else if h == nil {
		h = &hex{Tile: rules.Tile{At: c}, first: at}
		d.hexes[c] = h
	}
	switch land := d.read(phrases); {
	case h.land.rank <= colour && land.rank > h.land.rank, h.land.rank == unknown && h.land.unknown == nil:
		if h.land = land; land.mixed {
			d.add(at, "Where a hex names several terrains, high ground or else the first was taken", text.Quote(text.Join(phrases, ", "))+" as "+string(land.terrain))
		}
	case land.rank >= min(h.land.rank, colour+1) && land.terrain != h.land.terrain:
		d.add(at, "A hex that comes again with another terrain kept its first", c.String())
	}
	return h, nil
}

// christen gives a hex a label or a region, unless it has one or the words show as nothing.
func (d *draft) christen(at tablefile.Position, kept *rules.Name, words string) {
	if words = rules.OneLine(words); words == "" {
		return
	}
	switch name, err := rules.ParseName(text.Clip(words, rules.MaxName)); {
	case err != nil:
	case *kept == "":
		if *kept = name; string(name) != words {
			d.add(at, "Names over "+text.Count(rules.MaxName, "character")+" were clipped", "")
		}
	case kept.Key() != name.Key():
		d.add(at, "A hex's second name or region was left out", text.Quote(name))
	}
}

func (d *draft) finish() (Map, error) {
	m := Map{Layout: cmp.Or(d.layout, rules.EvenColumnsLower)}
	hexes := slices.SortedFunc(maps.Values(d.hexes), func(a, b *hex) int {
		return cmp.Or(a.At.Column-b.At.Column, a.At.Row-b.At.Row)
	})
	counts := map[rules.Key]Word{}
	for _, h := range hexes {
		h.Terrain = cmp.Or(h.land.terrain, "fields")
		if h.land.rank == unknown {
			m.Guessed++
			if h.land.unknown == nil {
				d.add(h.first, "Hexes with no terrain were taken as fields", h.At.String())
			}
		}
		for _, word := range h.land.unknown {
			key := rules.Name(word).Key()
			counts[key] = Word{cmp.Or(counts[key].Text, word), counts[key].Hexes + 1}
		}
		d.join(h, m.Layout)
		m.Tiles = append(m.Tiles, h.Tile)
	}
	if m.Guessed == len(hexes) && len(counts) == 0 {
		return Map{}, refusef("No hex in the file has a terrain. Give each one, as in “0412 forest”, or under the headers “hex” and “terrain”.")
	}
	m.Unknown = slices.SortedFunc(maps.Values(counts), func(a, b Word) int { return cmp.Or(b.Hexes-a.Hexes, cmp.Compare(a.Text, b.Text)) })
	for _, n := range d.notes {
		m.Notes = append(m.Notes, n.sentence())
	}
	return m, nil
}

// join gives a hex the roads and rivers that its neighbours lead to it.
func (d *draft) join(h *hex, layout rules.Layout) {
	here := layout.Hex(h.At)
	for side := range rules.Side(len(compass)) {
		there := here.Across(side)
		if neighbour := d.hexes[layout.Coord(there)]; neighbour != nil {
			if neighbour.Roads.Has(there.SideTo(here)) {
				h.Roads = h.Roads.With(side)
			}
			if neighbour.Rivers.Has(there.SideTo(here)) {
				h.Rivers = h.Rivers.With(side)
			}
		}
	}
}
