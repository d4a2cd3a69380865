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

// Harvest is the character's one harvest of the day.
func (s *Scene) Harvest(c *Character, plan HarvestPlan) (Harvested, error) {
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
	area, err := s.reach(c, plan, time)
	if err != nil {
		return Harvested{}, err
	}
	c.Today.Harvested = true
	c.Today.Ordinary += time
	rations := s.yield(c, area, plan, time)
	s.take(c, area, rations)

	result := Harvested{Nodes: area.Nodes, Worth: worth(c, area), Spent: time, Limit: s.limit(c, area, time)}
	result.Haul = s.bringIn(c, s.deal(area.Nodes, rations)...)
	if s.Camp != nil {
		result.Area = s.View(area.ID)
	}
	return result, nil
}

// reach settles where a harvest takes place.
func (s *Scene) reach(c *Character, plan HarvestPlan, time Minutes) (*Area, error) {
	if s.Camp == nil {
		return s.rollArea(c.Name, 0), nil
	}
	if plan.Area == nil {
		id, found := s.nearest(c, plan, time)
		if !found {
			return nil, &Obstacle{Cause: LandSpent}
		}
		return s.visit(c, id), nil
	}
	id := *plan.Area
	area := s.Camp.Area(id)
	switch {
	case area != nil && (len(area.Nodes) == 0 || s.affordable(c, area, plan.Strip) == 0):
		return nil, &Obstacle{Cause: AreaSpent, Area: s.View(id)}
	case time <= id.Walk():
		return nil, &Obstacle{Cause: WalkTooLong, Need: id.Walk(), Area: s.View(id)}
	case area != nil && s.limit(c, area, time) == 0:
		return nil, &Obstacle{Cause: WorkTooShort, Need: id.Walk(), Area: s.View(id)}
	}
	return s.visit(c, id), nil
}

// nearest looks ring by ring for the visited area that gives most, or else the
// first unvisited one.
func (s *Scene) nearest(c *Character, plan HarvestPlan, time Minutes) (best AreaID, found bool) {
	most := 0
	for id := AreaID(0); id < AreaCount && id.Walk() < time; id++ {
		if found && id.Ring() > best.Ring() {
			break
		}
		if area := s.Camp.Area(id); area != nil {
			if rations := s.yield(c, area, plan, time); rations > most {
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
func (s *Scene) richest(c *Character, need int, time Minutes) (best *Area, most int) {
	for id := AreaID(0); id < AreaCount && id.Walk() < time && most < need; id++ {
		if area := s.Camp.Area(id); area != nil {
			if rations := s.yield(c, area, HarvestPlan{Rations: need}, time); rations > most {
				best, most = area, rations
			}
		}
	}
	return best, most
}

// planToFeed is for one of so many gatherers who must meet a need. They go to the
// richest area, unless it falls short of their share and typical land would
// give more.
func (s *Scene) planToFeed(c *Character, need, gatherers int) HarvestPlan {
	plan, time := HarvestPlan{Rations: need}, s.House.Daylight(c)
	if s.Camp == nil {
		return plan
	}
	best, most := s.richest(c, need, time)
	if best != nil {
		plan.Area = &best.ID
	}
	if unvisited, found := s.Camp.firstUnvisited(); found && most*gatherers < need {
		const typicalRoll = 9
		if guess := (&Area{ID: unvisited, Nodes: make([]Food, s.Region.Density().nodes(typicalRoll))}); s.limit(c, guess, time) > most {
			plan.Area = &guess.ID
		}
	}
	return plan
}

// limit is worth × work / workday, to the nearest ration, halves up.
func (s *Scene) limit(c *Character, area *Area, time Minutes) int {
	work, workday := int(time-area.ID.Walk()), int(s.House.Workday)
	return (2*worth(c, area)*work + workday) / (2 * workday)
}

func (s *Scene) yield(c *Character, area *Area, plan HarvestPlan, time Minutes) int {
	rations := min(s.limit(c, area, time), s.affordable(c, area, plan.Strip))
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
