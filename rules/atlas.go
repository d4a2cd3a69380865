package rules

import "slices"

// A Sight is how much the players know of a hex. All parties share it.
type Sight int

// The sights.
const (
	Unseen   Sight = iota
	Glimpsed       // its terrain, from next door
	Known          // its label and roads too: it was entered, or a GM showed it
)

// An Atlas is a campaign's map, and what has been seen of it.
type Atlas struct {
	Layout Layout
	Tile   func(Coord) (Tile, bool)
	Sight  func(Coord) Sight
	See    func(Coord, Sight) // it never lessens a sight
	// Region finds the region that the choices name, or makes it, as visited.
	Region func(RegionChoices) Region
}

// Seen is a tile as players know it, and whether they know of one there.
func (a *Atlas) Seen(at Coord) (Tile, bool) {
	sight := a.Sight(at)
	if sight == Unseen {
		return Tile{}, false
	}
	tile, exists := a.Tile(at)
	seen := Tile{At: at, Terrain: tile.Terrain}
	if sight == Known {
		seen.Label, seen.Roads, seen.Rivers = tile.Label, tile.Roads, tile.Rivers
	}
	return seen, exists
}

// RegionOf is the region that a party is in when it is in that hex.
func (a *Atlas) RegionOf(t Tile) Region {
	return t.Shape(a.Region(RegionChoices{Name: t.Region, Terrain: t.Terrain}))
}

// Passable reports whether there is a hex there that can be entered.
func (a *Atlas) Passable(at Coord) bool {
	tile, exists := a.Tile(at)
	return exists && tile.Terrain != OpenWater
}

// MaxCourse is the most hexes that a course has.
const MaxCourse = 500

// Plot gives the straight lines of hexes from one place through the others. It
// refuses a hex that cannot be entered only if players know that, or if it is
// told to use secrets.
func (a *Atlas) Plot(from Coord, places []Coord, secrets bool) (course []Coord, err error) {
	for _, place := range places {
		here, there := a.Layout.Hex(from), a.Layout.Hex(place)
		if len(course)+here.Distance(there) > MaxCourse {
			return nil, &Obstacle{Cause: CourseTooLong}
		}
		for _, hex := range here.Line(there) {
			from = a.Layout.Coord(hex)
			if !CoordRange().Holds(from.Row) || (secrets || a.Sight(from) != Unseen) && !a.Passable(from) {
				return nil, &Obstacle{Cause: Impassable, At: from}
			}
			course = append(course, from)
		}
	}
	return course, nil
}

// cost is of a step, in halves of a hex of travel.
func (a *Atlas) cost(from, to Tile) int {
	here, there := a.Layout.Hex(from.At), a.Layout.Hex(to.At)
	byRoad := here.Distance(there) == 1 && (from.Roads.Has(here.SideTo(there)) || to.Roads.Has(there.SideTo(here)))
	switch {
	case byRoad, !to.Terrain.BuiltIn(), slices.Contains([]Terrain{"fields", "coast", "riverbank", "scrubland", "tundra"}, to.Terrain):
		return 2
	case slices.Contains([]Terrain{"woodland", "hills", "desert"}, to.Terrain):
		return 3
	}
	return 4
}

// Days is how long the rest of a journey takes with no travel lost, if players
// have seen all of its way.
func (a *Atlas) Days(j *Journey, house HouseRules) (days int, known bool) {
	from, _ := a.Seen(j.At)
	halves := -j.Progress
	for _, at := range j.Course {
		to, seen := a.Seen(at)
		if !seen {
			return 0, false
		}
		halves, from = halves+a.cost(from, to), to
	}
	daily := 2 * house.pace()
	return max(1, (halves+daily-1)/daily), true
}

// Shape is a region as it is in this hex, which may have a terrain, a risk and a
// danger of its own.
func (t Tile) Shape(r Region) Region {
	choices := RegionChoices{Risk: t.Risk, Danger: t.Danger}
	if t.Terrain != r.Terrain() && t.Terrain != OpenWater {
		choices.Terrain = t.Terrain
	}
	return choices.Change(r)
}
