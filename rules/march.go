package rules

// What foraging costs in travel, before it is done.

func (s *Scene) delayOf(day Workday) Delay { return s.House.Delay(&Character{Today: day}) }

// delayAfter is the travel that a character would have lost today, after one more try.
func (s *Scene) delayAfter(c *Character, search *Search) Delay {
	return s.delayOf(s.finder(search.Quarry).after(s, c.Today, search))
}

func (s *Scene) notFree(c *Character, search *Search, try Minutes) error {
	return &Obstacle{Cause: NotFree, Need: try, Cost: s.CostOfMore([]*Character{c}, []*Character{c}, search)}
}

// MarchesFree reports whether someone who is rested could forage here for a
// period and lose no travel.
func (s *Scene) MarchesFree() bool {
	return s.delayAfter(&Character{}, &Search{Quarry: Forage}) == Delay{}
}

// CostOfMore is the further travel that a group would lose if some of them each
// spent one more period on a search like this one.
func (s *Scene) CostOfMore(group, searching []*Character, search *Search) Delay {
	now := s.House.Delay(group...)
	after := now
	for _, c := range searching {
		after = after.worse(s.delayAfter(c, search))
	}
	return Delay{after.Hexes - now.Hexes, after.OneHexOnly && !now.OneHexOnly}
}
