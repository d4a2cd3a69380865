package rules

import (
	"cmp"
)

// A Journey is a party's way over the map.
type Journey struct {
	At       Coord
	OnMap    bool    // if not, At is where the party left it
	Course   []Coord // the hexes still to enter
	Progress int     // towards the first of them, in halves of a hex of travel
	Trail    []Coord // the latest that were left, in order
}

// Figures of a journey.
const (
	UsualPace   = 4   // 24 miles in six-mile hexes
	MaxTrail    = 100 // how far back a trail goes
	MaxProgress = 3   // short of the dearest step
)

// PaceRange is the hexes of travel that a day may have.
func PaceRange() Range[int] { return Range[int]{1, 24} }

func (h HouseRules) pace() int { return cmp.Or(h.Pace, UsualPace) }

// SetCourse keeps the progress that was made, if the next hex is the same.
func (j *Journey) SetCourse(course []Coord) {
	if len(course) == 0 || len(j.Course) == 0 || course[0] != j.Course[0] {
		j.Progress = 0
	}
	j.Course = course
}

// Halt gives up the course, as making camp does, and reports whether there was one.
func (j *Journey) Halt() bool {
	had := j.Course != nil
	j.SetCourse(nil)
	return had
}

// Leave takes the party off the map, where it has no course.
func (j *Journey) Leave() {
	j.Halt()
	j.OnMap = false
}

// Refit suits the journey to a map that has changed, and reports whether that has
// stranded the party. If the columns were laid anew, its lines no longer join up.
func (j *Journey) Refit(a *Atlas, relaid bool) (stranded bool) {
	if stranded = j.OnMap && !a.Passable(j.At); stranded {
		j.Leave()
	}
	if relaid {
		j.Halt()
		j.Trail = nil
	}
	return stranded
}

// Arrive puts the party in a hex that is Passable, and in that hex's region, with
// no camp. It sees the hex, and its neighbours' terrain.
func (s *Scene) Arrive(j *Journey, at Coord) {
	tile, _ := s.Atlas.Tile(at)
	hex := s.Atlas.Layout.Hex(at)
	switch {
	case at == j.At:
	case j.OnMap && s.Atlas.Layout.Hex(j.At).Distance(hex) == 1:
		j.Trail = append(j.Trail[max(0, len(j.Trail)+1-MaxTrail):], j.At)
	default:
		j.Trail = nil
	}
	j.At, j.OnMap, s.Camp = at, true, nil

	was := s.Region
	if s.Region = s.Atlas.RegionOf(tile); was.Biome == "" || s.Region.Terrain() != was.Terrain() {
		s.Foods, s.foraged, s.whole = nil, nil, nil
	}
	s.Atlas.See(at, Known)
	for side := range Side(len(steps)) {
		if next := s.Atlas.Layout.Coord(hex.Across(side)); CoordRange().Holds(next.Column) && CoordRange().Holds(next.Row) {
			s.Atlas.See(next, Glimpsed)
		}
	}
}

// travel moves the party along its course, as far as the day's delay allows. It
// says if the course has ended, and why.
func (r *run) travel(delay Delay) Stop {
	j := r.party.Journey
	if r.Atlas == nil || j == nil || len(j.Course) == 0 {
		return ""
	}
	j.Progress += 2 * max(0, r.House.pace()-delay.Hexes)
	for moved := false; len(j.Course) > 0; moved = true {
		if !r.Atlas.Passable(j.Course[0]) {
			r.passed.Barrier = j.Course[0]
			j.Halt()
			return ForBarrier
		}
		from, _ := r.Atlas.Tile(j.At)
		to, _ := r.Atlas.Tile(j.Course[0])
		switch cost := r.Atlas.cost(from, to); {
		case delay.OneHexOnly && !moved:
			j.Progress = 0
		case j.Progress < cost:
			return ""
		default:
			j.Progress -= cost
		}
		was := Whereabouts{Region: r.Region}
		if r.Arrive(j, to.At); was.EndsSearches(Whereabouts{Region: r.Region}) {
			r.party.endSearches()
		}
		j.Course = j.Course[1:]
		if r.passed.Travelled++; to.Label != "" {
			r.passed.Landmarks = append(r.passed.Landmarks, to.At)
		}
		r.effort += effortOfHex
		r.fillSkinsIfWet()
	}
	j.Halt()
	return ForArrival
}
