package rules

import (
	"math"
	"slices"
)

// A CampID identifies a stored camp.
type CampID int64

// A Camp is land that is remembered.
type Camp struct {
	ID    CampID
	Name  Name
	Areas [AreaCount]*Area // read these through Area, which loads them

	memory *campMemory
}

type campMemory struct {
	recall func(first, last AreaID) []*Area
	next   AreaID // the first that has not been recalled
}

// RecalledCamp looks up its visited areas with recall when they are first
// needed, so that foraging in a well explored camp costs no more than in a new one.
func RecalledCamp(id CampID, name Name, recall func(first, last AreaID) []*Area) *Camp {
	return &Camp{ID: id, Name: name, memory: &campMemory{recall: recall}}
}

// Area is nil if nobody has been there. The camp's own never is.
func (c *Camp) Area(id AreaID) *Area {
	if m := c.memory; m != nil && id >= m.next {
		last := id
		if id > 0 {
			last = AreaCount - 1 // whoever leaves the camp looks at them all
		}
		for _, area := range m.recall(m.next, last) {
			c.Areas[area.ID] = area
		}
		m.next = last + 1
	}
	return c.Areas[id]
}

func (c *Camp) firstUnvisited() (AreaID, bool) {
	for id := range AreaID(AreaCount) {
		if c.Area(id) == nil {
			return id, true
		}
	}
	return 0, false
}

// MaxNodes is the most nodes that an area has.
const MaxNodes = 7

// nodes reads the node table: best at both ends of 2d6, one fewer for each
// step towards 7, and never below the density's least.
func (d Density) nodes(total int) int {
	row := slices.Index(Densities(), d)
	most, least := [...]int{MaxNodes, 5, 3, 1}[row], [...]int{3, 2, 1, 0}[row]
	fromSeven := max(total-7, 7-total)
	return max(least, most-max(0, 4-fromSeven))
}

// rollArea finds out what a piece of land holds.
func (s *Scene) rollArea(by Name, id AreaID) *Area {
	roll := s.Dice.roll(by, NodesDie)
	s.show(roll)
	area := &Area{ID: id, Nodes: make([]Food, s.Region.Density().nodes(roll.Face)), AsOf: s.Day}
	for i := range area.Nodes {
		food := s.drawFood(by, s.wholeDeck())
		area.Nodes[i] = Food{Name: food.Name, Kind: food.Kind, Place: food.Place}
	}
	area.Stock = area.Full()
	return area
}

// MakeCamp settles in a place where the party has never camped.
func (s *Scene) MakeCamp(name Name) {
	s.Camp = &Camp{Name: name}
	s.Camp.Areas[0] = s.rollArea("", 0)
}

func (s *Scene) visit(c *Character, id AreaID) *Area {
	if s.Camp.Area(id) == nil {
		s.Camp.Areas[id] = s.rollArea(c.Name, id)
	}
	return s.Camp.Areas[id]
}

// Survey has the character walk to one of the camp's areas, look, and return.
func (s *Scene) Survey(c *Character, id AreaID) error {
	if s.House.Daylight(c) < id.Walk() {
		return &Obstacle{Cause: NoDaylight, Need: id.Walk()}
	}
	c.Today.Ordinary += id.Walk()
	s.visit(c, id)
	return nil
}

// View is one of the camp's areas as it stands today.
func (s *Scene) View(id AreaID) AreaView {
	if s.Camp.Area(id) == nil {
		return AreaView{ID: id, Condition: Unvisited}
	}
	return s.Camp.Areas[id].view(s.Day, s.House.Depletion)
}

// worth is how many people a day's work in the area feeds, in these hands.
func worth(c *Character, area *Area) int {
	if len(area.Nodes) == 0 {
		return 0
	}
	return len(area.Nodes) + c.Rank.mastery()
}

func (s *Scene) depletes() bool { return s.Camp != nil && s.House.Depletion }

// affordable is the most that the area's stock lets the character take.
func (s *Scene) affordable(c *Character, area *Area, strip bool) int {
	if !s.depletes() {
		return math.MaxInt
	}
	return area.affords(s.Day, worth(c, area), strip)
}

func (s *Scene) take(c *Character, area *Area, rations int) {
	if s.depletes() {
		area.take(s.Day, worth(c, area), rations)
	}
}

// trial is a copy of the scene to try things in, with nothing secret in it.
func (s *Scene) trial() *Scene {
	trial := *s
	trial.Region.Danger, trial.Skins, trial.ForagedToday = Secret{}, nil, nil
	if s.Camp != nil {
		trial.Camp = &Camp{ID: s.Camp.ID, Name: s.Camp.Name}
		for id := range AreaID(AreaCount) {
			if area := s.Camp.Area(id); area != nil {
				trial.Camp.Areas[id] = new(*area)
			}
		}
	}
	return &trial
}
