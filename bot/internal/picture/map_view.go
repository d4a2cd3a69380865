package picture

import (
	"slices"

	"forager/rules"
)

// Reach is how many columns and rows Map draws on each side of the centre.
const Reach = 4

// A MapView is all that a picture may show. What lies beyond Reach is ignored.
type MapView struct {
	Layout  rules.Layout
	Centre  rules.Coord
	Day     rules.Day
	Tiles   []MapTile
	Parties []rules.Coord
	Own     bool // the first of Parties is the viewer's own
	// Trail and Course are neighbours in order. The trail ends at the party, and
	// the course starts at it.
	Trail, Course []rules.Coord
	Camps         map[rules.Coord]rules.Condition
}

// A MapTile is a hex whose terrain the viewer may know.
type MapTile struct {
	rules.Tile
	Hidden bool // known to the GM only, and shown veiled
}

// A cell is all that is drawn in one hex. It has no terrain if it has no tile.
type cell struct {
	MapTile
	centre           point
	trail, course    rules.Sides
	camp             rules.Condition
	own, other, goal bool
}

func (c cell) crossed() rules.Sides { return c.Roads | c.Rivers | c.trail | c.course }

// busy reports whether anything stands on the cell's centre, or passes through it.
func (c cell) busy() bool {
	return c.crossed() != 0 || c.own || c.other || c.goal || c.camp != ""
}

// cells lays out the hexes within Reach, column by column.
func (v MapView) cells() []cell {
	const across = 2*Reach + 1
	first := rules.Coord{Column: v.Centre.Column - Reach, Row: v.Centre.Row - Reach}
	origin := point{width/2 - 1.5*Reach*cellRadius, gridTop + sin60*cellRadius}
	if offset(v.Layout.Hex(first), v.Layout.Hex(rules.Coord{Column: first.Column + 1, Row: first.Row})).y < 0 {
		origin.y += sin60 * cellRadius
	}
	tiles := map[rules.Coord]MapTile{}
	for _, t := range v.Tiles {
		tiles[t.At] = t
	}
	own, others := v.Parties[:0], v.Parties
	if v.Own && len(others) > 0 {
		own, others = others[:1], others[1:]
	}
	trail, course := v.crossings(v.Trail), v.crossings(v.Course)
	cells := make([]cell, across*across)
	for i := range cells {
		at := rules.Coord{Column: first.Column + i/across, Row: first.Row + i%across}
		cells[i] = cell{
			MapTile: tiles[at], centre: origin.add(offset(v.Layout.Hex(first), v.Layout.Hex(at)).times(cellRadius)),
			trail: trail[at], course: course[at], camp: v.Camps[at],
			own: slices.Contains(own, at), other: slices.Contains(others, at), goal: len(v.Course) > 1 && v.Course[len(v.Course)-1] == at,
		}
		cells[i].At = at
	}
	return cells
}

// crossings are the sides that a way crosses in each hex. A leap crosses none.
func (v MapView) crossings(way []rules.Coord) map[rules.Coord]rules.Sides {
	crossed := map[rules.Coord]rules.Sides{}
	for i := 1; i < len(way); i++ {
		if from, to := v.Layout.Hex(way[i-1]), v.Layout.Hex(way[i]); from.Distance(to) == 1 {
			crossed[way[i-1]] = crossed[way[i-1]].With(from.SideTo(to))
			crossed[way[i]] = crossed[way[i]].With(to.SideTo(from))
		}
	}
	return crossed
}
