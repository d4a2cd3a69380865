package rules

import (
	"cmp"
	"math"
)

// searcher is Simple Foraging: one hidden die, which grows with time.
type searcher struct{}

func (searcher) after(s *Scene, day Workday, search *Search) Workday { return s.spend(day, search, 1) }

func (searcher) try(s *Scene, g gatherer, search *Search, a Attempt) (Foraged, error) {
	if a.Roll != nil {
		return Foraged{}, &Obstacle{Cause: DiceHidden}
	}
	if err := s.checkGround(g.Character, search.Quarry); err != nil {
		return Foraged{}, err
	}
	searched, face, err := s.search(g.Character, search, cmp.Or(a.Span, OnePeriod()))
	result := Foraged{Searched: searched, Repeats: true}
	switch {
	case !searched.Found:
	case search.Quarry == Water:
		drinks := math.MaxInt
		if s.Region.Wetness() == Desert {
			drinks = s.rollYield(g.Character, "", 0)
		}
		result.Water = s.drawWater(g.Character, drinks)
	case face == 6:
		bounty := s.Dice.roll(g.Name, BountyDie)
		s.show(bounty)
		s.takeFood(g, 1+bounty.Face, &result)
	default:
		s.takeFood(g, 1, &result)
	}
	return result, err
}
