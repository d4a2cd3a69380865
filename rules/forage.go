package rules

import "strings"

// Foraged is what the table sees of foraging.
type Foraged struct {
	Searched
	Haul         // a batch for each find
	Food    Food // the first one's entry in the table
	CutDown bool // the camp's area could not give the whole of a find
}

// Forage begins or continues the character's search for plants, fungi and bugs.
// On the march it goes on after a find, and its Searched is that of the last
// search, but with all the time spent and any find.
func (s *Scene) Forage(c *Character, search *Search, span Span) (Foraged, error) {
	all, err := s.forage(gatherer{Character: c}, search, span)
	for err == nil && span.marching {
		more, stopped := s.forage(gatherer{Character: c}, search, span)
		if stopped != nil {
			break
		}
		all.Periods, all.Spent, all.CutDown = more.Periods, all.Spent+more.Spent, all.CutDown || more.CutDown
		all.Batches, all.Encounter = append(all.Batches, more.Batches...), strings.TrimSpace(all.Encounter+" "+more.Encounter)
	}
	return all, err
}

func (s *Scene) forage(g gatherer, search *Search, span Span) (Foraged, error) {
	c := g.Character
	area, most, err := s.forageGround(c)
	if err != nil {
		return Foraged{}, err
	}
	searched, face, err := s.search(c, search, span)
	if !searched.Found {
		return Foraged{Searched: searched}, err
	}

	rations := 1
	if face == 6 {
		bounty := s.Dice.roll(c.Name, BountyDie)
		s.show(bounty)
		rations += bounty.Face
	}
	food := s.drawFood(c.Name, s.foragedDeck())
	if g.takes != nil && !g.takes(food) {
		return Foraged{Searched: searched}, nil
	}
	taken := min(rations, most)
	s.take(c, area, taken)
	return Foraged{searched, s.bringIn(c, s.batchOf(food, taken)), food, taken < rations}, nil
}

// forageGround is the area that a find comes from, if in camp, and the most
// that it can spare.
func (s *Scene) forageGround(c *Character) (area *Area, most int, err error) {
	if len(s.foragedDeck().foods) == 0 {
		return nil, 0, &Obstacle{Cause: NothingForaged}
	}
	if s.Camp != nil {
		area = s.Camp.Area(0)
	}
	if most = s.affordable(c, area, false); most == 0 {
		return nil, 0, &Obstacle{Cause: AreaSpent, Area: s.View(0)}
	}
	return area, most, nil
}
