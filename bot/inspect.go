package bot

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/text"
	"forager/rules"
)

// inspectAll has all the presser's characters inspect the larder.
const inspectAll verb = "inspect"

func larderInspectCommand() command {
	return command{
		path:        "larder inspect",
		description: "Check the doubtful batches of foods that you know",
		details:     "Lookalikes are thrown out, and the rest are labelled safe. It takes no time.",
		topic:       eating,
		options:     []parameter{actorsOption},
		action:      action{needs: aCampaign, writes: true, run: func(c *call) (*draft, error) { return inspect(c, actorsOption.of(c)) }},
		buttons: map[verb]action{
			inspectAll: {needs: aCampaign, writes: true, personal: true, run: inspectAsPressed},
		},
	}
}

func (c *call) inspection() Button { return c.offer(Neutral, "Inspect", inspectAll) }

// offerInspection says so if someone could tell one of these foods from its
// lookalike.
func (c *call) offerInspection(d *draft, foods ...rules.Name) {
	for _, food := range foods[:min(len(foods), text.LongestSeries)] {
		if knower := c.Knower(food); knower != "" {
			d.asidef("**%s** knows %s, and can check it without a taste.", knower, food).offering(c.inspection())
			return
		}
	}
}

func doubtfulFoods(piles []rules.Pile) (foods []rules.Name) {
	for _, p := range piles {
		if p.Label != rules.Safe {
			foods = append(foods, p.Food)
		}
	}
	return foods
}

// inspectAsPressed is offered to the whole table, but is only for those who can.
func inspectAsPressed(c *call) (*draft, error) {
	foods := doubtfulFoods(c.Larder().Piles())
	for _, ch := range present(c.playable()) {
		if slices.ContainsFunc(foods, func(food rules.Name) bool { return ch.Lore.Of(food).Safe }) {
			return inspect(c, limit.Everyone)
		}
	}
	return nil, refusef("None of your characters knows any food that is in doubt. The button is for the player of one who does, or a GM.")
}

func inspect(c *call, who rules.Name) (*draft, error) {
	cast, err := c.actors(who)
	if err != nil {
		return nil, err
	}
	inspector := pick(len(cast) == 1, cast[0].Name, "The party")
	d, larder := titledf(Neutral, "%s inspects the larder", inspector), c.Larder()
	for _, ch := range cast {
		c.bringBack(ch)
		sound, thrownOut := ch.Inspect(larder)
		for _, b := range thrownOut {
			d.tellf("%s ×%s: a **lookalike**, thrown out", b.Food, text.Number(b.Rations)).Tone = Caution
		}
		for _, b := range sound {
			d.tellf("%s ×%s: the real thing, now **safe**", b.Food, text.Number(b.Rations)).Tone = max(d.Tone, Good)
		}
	}
	c.SaveLarder(larder)

	piles := larder.Piles()
	if doubtful := rationsIn(piles, rules.Untested, rules.Suspect); doubtful > 0 {
		d.tellf("%s cannot judge %s of unfamiliar food.", inspector, text.Count(doubtful, "ration"))
		c.offerInspection(d, doubtfulFoods(piles)...)
	} else if d.story == nil {
		d.tellf("Nothing in it is in doubt.")
	}
	d.facts = facts{Character: pick(len(cast) == 1, inspector, ""), Rations: new(larder.Rations())}
	return d, nil
}
