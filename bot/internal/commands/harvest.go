package commands

import (
	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	mostRationsOption = route.Number("rations", "Take no more than this, each, in the hours that it needs", limit.Rations)
	hoursOption       = route.Number("hours", "Spend no more than this, with the walk. Default: the rest of the day", rules.Range[int]{Least: 1, Most: rules.WorkdayRange().Most})
	stripOption       = route.Switch("strip", "Take the last ration too, which ruins the area for a year")
	harvestAreaOption = areaOption.Described("In camp: where to go. Default: the nearest area worth the walk")
)

func harvestCommand() route.Command {
	return route.Command{
		Path:        "harvest",
		Description: "Spend the day wildcrafting",
		Details:     "Once a day for each character. In camp it draws on an area's stock; on the move it finds fresh land each time.",
		Example:     "area:A1 rations:4",
		Topic:       camping,
		Params:      []route.Parameter{mostRationsOption, harvestAreaOption, hoursOption, stripOption, groupOption},
		Action:      route.Action{Needs: aRegion, Writes: true, Run: harvestAsTyped},
		Buttons: []route.Binding{morningHarvest.Runs(inTheMorning(func(c *route.Call) (*reply.Draft, error) {
			if c.Ledger.Camp == 0 {
				return nil, c.Stale(campBroken)
			}
			return asPresser(harvest, rules.HarvestPlan{})(c)
		}))},
	}
}

func harvestAsTyped(c *route.Call) (*reply.Draft, error) {
	plan := rules.HarvestPlan{Rations: mostRationsOption.Of(c), Time: rules.Minutes(hoursOption.Of(c)) * rules.Hour, Strip: stripOption.Of(c)}
	if area, given := harvestAreaOption.Given(c); given {
		if err := aCamp(c); err != nil {
			return nil, err
		}
		plan.Area = &area
	}
	g, err := actors(c, groupOption.Of(c))
	if err != nil {
		return nil, err
	}
	return harvest(c, g, plan)
}

func harvest(c *route.Call, g group, plan rules.HarvestPlan) (*reply.Draft, error) {
	o := newOuting(c)
	d, err := g.inTurn(c, func(ch *rules.Character) (*reply.Draft, error) { return o.harvest(ch, plan) })
	if err != nil {
		return nil, err
	}
	c.Ledger.SaveLand(o.scene)
	for _, area := range slice.Distinct(slice.Map(append(d.Facts.Characters, d.Facts), func(f reply.Facts) string { return f.Area })) {
		if id, inCamp := rules.ParseArea(area); inCamp {
			d.Event(stockLine(o.scene.View(id)))
		}
	}
	if len(g.members) > 1 {
		d.Title, d.Footer = "The party harvests "+rationsOrNothing(*d.Facts.Rations), clock(c, *d.Facts.Minutes, g.members...)
	}
	d.OfferFirst(eatButtons(c, o.brought)...)
	return d, nil
}

func (o *outing) harvest(ch *rules.Character, plan rules.HarvestPlan) (*reply.Draft, error) {
	c := o.c
	if err := checkRoom(c, rules.MaxNodes); err != nil {
		return nil, err
	}
	h, err := o.scene.Harvest(ch, plan)
	if err != nil {
		return nil, obstructed(c, ch, err)
	}
	c.Ledger.SavePlay(ch)

	d := reply.New(reply.Neutral, "%s harvests %s", ch.Name, rationsOrNothing(h.Rations()))
	d.Footer, d.Facts = clock(c, h.Spent, ch), reply.Facts{Character: ch.Name, Nodes: new(len(h.Nodes)), Minutes: &h.Spent}
	for _, b := range h.Batches {
		d.Event(foodLine(b.Food, b.Rations, b.Label)).Tone = reply.Good
	}
	o.bringIn(d, ch, h.Haul)
	if o.scene.Camp != nil {
		d.Title += " at " + h.Area.ID.String()
		d.Facts.Area, d.Facts.Stock = h.Area.ID.String(), &h.Area.Stock
	}
	d.Note(nodesLine(h.Nodes)).Note(diceOf(c, ch.Name)...)
	if len(h.Nodes) > 0 {
		d.Note(harvestSum(c, ch, plan, h))
	}
	return offerNextDay(c, d, ch, 1), nil
}

// harvestSum shows how the nodes, the hours and any other bound came to the harvest.
func harvestSum(c *route.Call, ch *rules.Character, plan rules.HarvestPlan, h rules.Harvested) text.Text {
	mastery, walk := h.Worth-len(h.Nodes), h.Area.ID.Walk()
	line := text.Format("A day's work here gives %d%s", h.Worth, text.If(mastery > 0, " ("+text.Signed(mastery)+" "+string(ch.Rank)+")"))
	if work := h.Spent - walk; work < c.Ledger.House.Workday {
		line += text.Format(", and %s%s gives %d", work, text.If(walk > 0, " after "+walk.String()+" of walking"), h.Limit)
	}
	if taken := h.Rations(); taken < h.Limit {
		line += text.Format(", but only %d %s", taken, text.IfElse(taken == plan.Rations, text.Plural(taken, "was", "were")+" wanted", "could be spared"))
	}
	return line + "."
}
