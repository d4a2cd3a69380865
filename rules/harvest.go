package rules

import "slices"

// A HarvestPlan is a wildcrafter's choices. Its zero value takes all that it
// can, from the best area near by, for the rest of the day.
type HarvestPlan struct {
	Rations int     // at most, if above 0
	Time    Minutes // at most, if above 0
	Area    *AreaID // in camp
	Strip   bool    // take the last ration too
}

// Harvested is what the table sees of a harvest.
type Harvested struct {
	Haul
	Nodes []Food
	Worth int
	Spent Minutes
	Limit int      // what the work could have brought in, stock aside
	Area  AreaView // afterwards, in camp
}

// Harvest is the character's one harvest of the day. Given a number of rations,
// it takes only the whole hours that they need.
func (s *Scene) Harvest(c *Character, plan HarvestPlan) (Harvested, error) {
	return s.harvest(gatherer{Character: c}, plan)
}

func (s *Scene) harvest(g gatherer, plan HarvestPlan) (Harvested, error) {
	c := g.Character
	time := s.House.Daylight(c)
	if plan.Time > 0 {
		time = min(time, plan.Time)
	}
	switch {
	case c.Today.Harvested:
		return Harvested{}, &Obstacle{Cause: AlreadyHarvested}
	case time == 0:
		return Harvested{}, &Obstacle{Cause: NoDaylight}
	}
	isForaging := s.procedure() == WildcraftingProcedure
	if isForaging {
		if err := s.checkFirstTry(c); err != nil {
			return Harvested{}, err
		}
	}
	area, err := s.reach(g, plan, time)
	if err != nil {
		return Harvested{}, err
	}
	rations := s.yield(g, area, plan, time)
	if plan.Rations > 0 && rations > 0 && (rations == plan.Rations || rations < s.limit(g, area, time)) {
		enough := area.ID.Walk() + Hour
		for s.limit(g, area, enough) < rations {
			enough += Hour
		}
		time = min(time, enough)
	}
	if c.Today.Harvested = true; isForaging {
		c.Today.Foraged = WildcraftingProcedure
	}
	c.Today.Ordinary += time
	s.take(c, area, rations)

	result := Harvested{Nodes: area.Nodes, Worth: worth(c, area), Spent: time, Limit: s.limit(g, area, time)}
	result.Haul = s.bringIn(c, s.deal(g.takes.among(area.Nodes), rations)...)
	if s.Camp != nil {
		result.Area = s.View(area.ID)
	}
	return result, nil
}

// reach settles where a harvest takes place.
func (s *Scene) reach(g gatherer, plan HarvestPlan, time Minutes) (*Area, error) {
	if s.Camp == nil {
		return s.rollArea(g.Name, 0), nil
	}
	if plan.Area == nil {
		id, found := s.nearest(g, plan, time)
		if !found {
			return nil, &Obstacle{Cause: LandSpent}
		}
		return s.visit(g.Character, id), nil
	}
	id := *plan.Area
	area := s.Camp.Area(id)
	switch {
	case area != nil && (len(area.Nodes) == 0 || s.affordable(g.Character, area, plan.Strip) == 0):
		return nil, &Obstacle{Cause: AreaSpent, Area: s.View(id)}
	case time <= id.Walk():
		return nil, &Obstacle{Cause: WalkTooLong, Need: id.Walk(), Area: s.View(id)}
	case area != nil && s.limit(g, area, time) == 0:
		return nil, &Obstacle{Cause: WorkTooShort, Need: id.Walk(), Area: s.View(id)}
	}
	return s.visit(g.Character, id), nil
}

// nearest looks ring by ring for the visited area that gives most, or else the
// first unvisited one.
func (s *Scene) nearest(g gatherer, plan HarvestPlan, time Minutes) (best AreaID, found bool) {
	most := 0
	for id := AreaID(0); id < AreaCount && id.Walk() < time; id++ {
		if found && id.Ring() > best.Ring() {
			break
		}
		if area := s.Camp.Area(id); area != nil {
			if rations := s.yield(g, area, plan, time); rations > most {
				best, most, found = id, rations, true
			}
		} else if !found {
			best, found = id, true
		}
	}
	return best, found
}

// richest is the nearest visited area that gives most of a need, and how much
// that is. Whoever must feed others goes there: the nearest area with anything
// to give may have one ration left.
func (s *Scene) richest(g gatherer, need int, time Minutes) (best *Area, most int) {
	for id := AreaID(0); id < AreaCount && id.Walk() < time && most < need; id++ {
		if area := s.Camp.Area(id); area != nil {
			if rations := s.yield(g, area, HarvestPlan{Rations: need}, time); rations > most {
				best, most = area, rations
			}
		}
	}
	return best, most
}

// planToFeed is for one of so many gatherers who must meet a need. They go to the
// richest area, unless it falls short of their share and typical land would
// give more.
func (s *Scene) planToFeed(g gatherer, need, gatherers int) HarvestPlan {
	plan, time := HarvestPlan{Rations: need}, s.House.Daylight(g.Character)
	if s.Camp == nil {
		return plan
	}
	best, most := s.richest(g, need, time)
	if best != nil {
		plan.Area = &best.ID
	}
	if unvisited, found := s.Camp.firstUnvisited(); found && most*gatherers < need {
		const typicalRoll = 9
		guess := s.imagine(unvisited, typicalRoll)
		// Someone choosy expects their share of the nodes, and at least one.
		if all := s.wholeDeck().foods; g.takes != nil {
			guess.Nodes = guess.Nodes[:(len(guess.Nodes)*len(g.takes.among(all))+len(all)-1)/len(all)]
		}
		if s.limit(gatherer{Character: g.Character}, guess, time) > most {
			plan.Area = &guess.ID
		}
	}
	return plan
}

// limit is worth × work / workday, to the nearest ration, halves up. Nodes that
// the gatherer would not take are worth nothing.
func (s *Scene) limit(g gatherer, area *Area, time Minutes) int {
	work, workday := int(time-area.ID.Walk()), int(s.House.Workday)
	return (2*worth(g.Character, &Area{Nodes: g.takes.among(area.Nodes)})*work + workday) / (2 * workday)
}

func (s *Scene) yield(g gatherer, area *Area, plan HarvestPlan, time Minutes) int {
	rations := min(s.limit(g, area, time), s.affordable(g.Character, area, plan.Strip))
	if plan.Rations > 0 {
		return min(rations, plan.Rations)
	}
	return rations
}

// deal shares rations over the nodes in turn, into one batch for each food.
func (s *Scene) deal(nodes []Food, rations int) []Batch {
	var batches []Batch
	for i := range rations {
		node := nodes[i%len(nodes)]
		if at := slices.IndexFunc(batches, func(b Batch) bool { return b.Food == node.Name }); at >= 0 {
			batches[at].Rations++
		} else {
			batches = append(batches, s.batchOf(node, 1))
		}
	}
	return batches
}
