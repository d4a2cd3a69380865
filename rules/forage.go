package rules

import "strings"

// Foraged is what the table sees of foraging.
type Foraged struct {
	Searched
	Haul           // a batch for each find
	Food    Food   // the first one's entry in the table
	CutDown bool   // the camp's area could not give the whole of a find
	Area    AreaID // where it was, in camp
	Water   *Batch // what went into the skins, if water was found
	Repeats bool   // the character may try again today, given the time
}

// Forage is Try for a span of time.
func (s *Scene) Forage(c *Character, search *Search, span Span) (Foraged, error) {
	return s.Try(c, search, Attempt{Span: span})
}

// Try has the character look for food or water, by the campaign's procedure.
// On the march it goes on after a find of food, and its Searched is that of the
// last search, but with all the time spent and any find.
func (s *Scene) Try(c *Character, search *Search, a Attempt) (Foraged, error) {
	all, err := s.try(gatherer{Character: c}, search, a)
	for err == nil && a.Span.marching && search.Quarry == Forage {
		more, stopped := s.try(gatherer{Character: c}, search, a)
		if stopped != nil {
			break
		}
		all.Periods, all.Spent, all.CutDown = more.Periods, all.Spent+more.Spent, all.CutDown || more.CutDown
		all.Batches, all.Encounter = append(all.Batches, more.Batches...), strings.TrimSpace(all.Encounter+" "+more.Encounter)
	}
	return all, err
}

func (s *Scene) try(g gatherer, search *Search, a Attempt) (Foraged, error) {
	if !s.bringsFood(search.Quarry) {
		return searcher{}.try(s, g, search, a) // a search of its own, and no part of the day's try for food
	}
	if err := s.checkFirstTry(g.Character); err != nil {
		return Foraged{}, err
	}
	result, err := s.finder(search.Quarry).try(s, g, search, a)
	if err == nil {
		g.Today.Foraged = s.procedure()
	}
	return result, err
}

// checkGround refuses a search for food where none could be taken.
func (s *Scene) checkGround(c *Character, quarry Quarry) error {
	switch {
	case quarry != Forage:
	case len(s.foragedDeck().foods) == 0:
		return &Obstacle{Cause: NothingForaged}
	case s.affordable(c, s.ground(), false) == 0:
		return &Obstacle{Cause: AreaSpent, Area: s.View(0)}
	}
	return nil
}

// ground is the area that a find comes from, if in camp.
func (s *Scene) ground() *Area {
	if s.Camp == nil {
		return nil
	}
	return s.Camp.Area(0)
}

// takeFood names a find, and brings in as much of it as the land can spare.
func (s *Scene) takeFood(g gatherer, rations int, into *Foraged) {
	if s.checkGround(g.Character, Forage) != nil {
		return // they came for water
	}
	food := s.drawFood(g.Name, s.foragedDeck())
	if g.takes != nil && !g.takes(food) {
		return
	}
	taken := min(rations, s.affordable(g.Character, s.ground(), false))
	s.take(g.Character, s.ground(), taken)
	into.Haul, into.Food, into.CutDown = s.bringIn(g.Character, s.batchOf(food, taken)), food, taken < rations
}
