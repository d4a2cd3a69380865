package rules

import "slices"

// LongStay is where an Outlook stops counting.
const LongStay = year

// An Outlook is for how many days running a camp could feed the whole party by
// harvest, with the walks and the regrowth, and without stripping any area.
type Outlook struct {
	Days int
	// ShortOfHands is set if there is food left then, but too few to fetch it.
	// Otherwise it is the land that runs out.
	ShortOfHands bool
}

// typicalRolls are spread as 2d6 are.
var typicalRolls = [...]int{9, 6, 4, 7, 8, 11, 5, 10, 7, 8, 3, 6, 9, 7, 5, 10, 6, 8}

// Outlook takes unvisited areas to be typical of the land.
func (s *Scene) Outlook(characters []*Character) Outlook {
	trial := s.trial()
	for id, area := range trial.Camp.Areas {
		if area == nil {
			trial.Camp.Areas[id] = trial.imagine(AreaID(id), typicalRolls[id%len(typicalRolls)])
		}
	}
	return trial.eatOut(characters)
}

// Stay is the Days of an Outlook that counts only the visited areas.
func (s *Scene) Stay(characters []*Character) int { return s.trial().eatOut(characters).Days }

// imagine is untouched land as a roll would make it, with no foods named.
func (s *Scene) imagine(id AreaID, roll int) *Area {
	area := &Area{ID: id, Nodes: make([]Food, s.Region.Density().nodes(roll)), AsOf: s.Day}
	area.Stock = area.Full()
	return area
}

func (s *Scene) eatOut(characters []*Character) Outlook {
	mouths := s.House.Mouths(characters)
	gatherers := slices.DeleteFunc(Present(characters), func(c *Character) bool { return c.Idle })
	for days := range LongStay {
		need, allWent := mouths, true
		for _, c := range gatherers {
			if area, rations := s.richest(gatherer{Character: c}, need, s.House.Workday); area != nil {
				s.take(c, area, rations)
				need -= rations
			} else {
				allWent = false
			}
		}
		if need > 0 {
			return Outlook{days, allWent}
		}
		s.Day++
	}
	return Outlook{Days: LongStay}
}
