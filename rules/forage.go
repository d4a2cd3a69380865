package rules

// Foraged is what the table sees of foraging.
type Foraged struct {
	Searched
	Haul         // one batch, when Found
	Food    Food // its entry in the table
	CutDown bool // the camp's area could not give the whole find
}

// Forage begins or continues the character's search for plants, fungi and bugs.
func (s *Scene) Forage(c *Character, search *Search, span Span) (Foraged, error) {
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
	taken := min(rations, most)
	s.take(c, area, taken)
	food := s.drawFood(c.Name, s.foragedDeck())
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
