package rules

// wildcrafter is Wildcrafting: foraging is the day's one harvest.
type wildcrafter struct{}

func (wildcrafter) after(_ *Scene, day Workday, _ *Search) Workday {
	day.Ordinary += Hour
	return day
}

func (w wildcrafter) try(s *Scene, g gatherer, search *Search, a Attempt) (Foraged, error) {
	c := g.Character
	if a.Roll != nil {
		return Foraged{}, &Obstacle{Cause: DiceHidden}
	}
	plan := HarvestPlan{Time: a.Span.length(s.Period(Forage), s.House.Workday)}
	if a.Span.marching {
		for day := w.after(s, c.Today, search); plan.Time < s.House.Workday && s.delayOf(day) == s.delayOf(c.Today); day = w.after(s, day, search) {
			plan.Time += Hour
		}
		if plan.Time == 0 && !c.Today.Harvested {
			return Foraged{}, s.notFree(c, search, Hour)
		}
	} else if a.Span != (Span{}) && plan.Time < Hour {
		return Foraged{}, &Obstacle{Cause: SpanTooShort, Need: Hour}
	}
	h, err := s.harvest(g, plan)
	return Foraged{Searched: Searched{Found: h.Rations() > 0, Spent: h.Spent}, Haul: h.Haul, Area: h.Area.ID}, err
}
