package bot

import (
	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	mostRationsOption = numberOption("rations", "Take no more than this, each", 1, limit.Rations.Most)
	hoursOption       = numberOption("hours", "Spend no more than this, with the walk. Default: the rest of the day", 1, int(rules.MaxWorkday/rules.Hour))
	stripOption       = switchOption("strip", "Take the last ration too, which ruins the area for a year")
	harvestAreaOption = areaOption.described("In camp: where to go. Default: the nearest area worth the walk")
)

func harvestCommand() command {
	return command{
		path:        "harvest",
		description: "Spend the day wildcrafting",
		details:     "Once a day for each character. In camp it draws on an area's stock; on the move it finds fresh land each time.",
		example:     "area:A1 rations:4",
		topic:       camping,
		options:     []parameter{mostRationsOption, harvestAreaOption, hoursOption, stripOption, actorsOption},
		action:      action{writes: true, run: harvest},
	}
}

func harvest(c *call) (*draft, error) {
	plan := rules.HarvestPlan{Rations: mostRationsOption.of(c), Time: rules.Minutes(hoursOption.of(c)) * rules.Hour, Strip: stripOption.of(c)}
	if area, given := harvestAreaOption.given(c); given {
		if plan.Area = &area; c.Camp == 0 {
			return nil, errNoCamp()
		}
	}
	cast, err := c.actors(actorsOption.of(c))
	if err != nil {
		return nil, err
	}
	s := c.landScene(allAreas)
	d, err := c.inTurn(cast, func(ch *rules.Character) (*draft, error) { return harvestAlone(c, s, ch, plan) })
	if err != nil {
		return nil, err
	}
	c.saveLand(s)
	for _, area := range slice.Distinct(slice.Map(append(d.facts.Characters, d.facts), func(f facts) string { return f.Area })) {
		if id, inCamp := rules.ParseArea(area); inCamp {
			d.tell(stockLine(s.View(id)))
		}
	}
	if len(cast) > 1 {
		d.Title, d.Footer = "The party harvests "+rationsOrNothing(*d.facts.Rations), c.clock(*d.facts.Minutes, cast...)
		if *d.facts.Rations > 0 {
			d.leading(c.offerMeal())
		}
	}
	return d, nil
}

func harvestAlone(c *call, s *rules.Scene, ch *rules.Character, plan rules.HarvestPlan) (*draft, error) {
	if err := c.checkRoom(rules.MaxNodes); err != nil {
		return nil, err
	}
	h, err := s.Harvest(ch, plan)
	if err != nil {
		return nil, c.obstructed(ch, err)
	}
	c.SavePlay(ch)

	d := titledf(pick(h.Rations() > 0, Good, Neutral), "%s harvests %s", ch.Name, rationsOrNothing(h.Rations()))
	d.facts = facts{Character: ch.Name, Nodes: new(len(h.Nodes)), Minutes: &h.Spent}
	for i := range h.Batches {
		b := &h.Batches[i]
		c.stow(b)
		d.tellf("%s ×%d, **%s**", b.Food, b.Rations, b.Label)
	}
	c.tellHaul(d, s, ch, h.Haul)
	if s.Camp != nil {
		d.Title += " at " + h.Area.ID.String()
		d.facts.Area, d.facts.Stock = h.Area.ID.String(), &h.Area.Stock
	}
	d.aside(nodesLine(h.Nodes)).aside(c.diceOf(ch.Name)...)
	if len(h.Nodes) > 0 {
		d.aside(c.reckoning(ch, plan, h))
	}
	if d.Footer = c.clock(h.Spent, ch); h.Rations() > 0 {
		d.leading(c.offerMeal())
	}
	return c.atDusk(d, ch, 1), nil
}

func rationsOrNothing(rations int) string {
	return pick(rations > 0, text.Count(rations, "ration"), "nothing")
}

// reckoning shows how the nodes, the hours and any other bound came to the harvest.
func (c *call) reckoning(ch *rules.Character, plan rules.HarvestPlan, h rules.Harvested) Text {
	mastery, walk := h.Worth-len(h.Nodes), h.Area.ID.Walk()
	line := text.Format("A day's work here gives %d%s", h.Worth, pick(mastery > 0, " ("+text.Signed(mastery)+" "+string(ch.Rank)+")", ""))
	if work := h.Spent - walk; work < c.House.Workday {
		line += text.Format(", and %s%s gives %d", work, pick(walk > 0, " after "+walk.String()+" of walking", ""), h.Limit)
	}
	if taken := h.Rations(); taken < h.Limit {
		line += text.Format(", but only %d %s", taken, pick(taken == plan.Rations, pick(taken == 1, "was", "were")+" wanted", "could be spared"))
	}
	return line + "."
}
