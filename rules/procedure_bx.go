package rules

import (
	"cmp"
)

// partyLuck is B/X's: one chance in six a day, for the whole party.
type partyLuck struct{ untimed }

func (p partyLuck) try(s *Scene, g gatherer, search *Search, a Attempt) (Foraged, error) {
	c := g.Character
	if err := cmp.Or(p.check(c, a, PartyTried), s.checkGround(c, search.Quarry)); err != nil {
		return Foraged{}, err
	}
	if a.Roll != nil && !d6.shows(*a.Roll) {
		return Foraged{}, &Obstacle{Cause: NoSuchFace}
	}
	luck := s.rollOrOwn(c, LuckDie, a)
	s.show(luck)
	result := Foraged{Searched: Searched{Found: luck.Face == 1}}
	if result.Found {
		s.takeFood(g, s.rollYield(c, "", 0), &result)
	}
	return result, nil
}
