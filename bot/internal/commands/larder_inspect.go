package commands

import (
	"cmp"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// inspectAll has all the presser's characters inspect the larder.
const inspectAll route.Verb[struct{}] = "inspect"

func larderInspectCommand() route.Command {
	return route.Command{
		Path:        "larder inspect",
		Description: "Check the doubtful batches of foods that you know",
		Details:     "Lookalikes are thrown out, and the rest are labelled safe. It takes no time.",
		Topic:       eating,
		Params:      []route.Parameter{groupOption},
		Action:      route.Action{Needs: aCampaign, Writes: true, Run: func(c *route.Call) (*reply.Draft, error) { return inspect(c, groupOption.Of(c)) }},
		Buttons:     []route.Binding{inspectAll.Runs(inspectAsPressed)},
	}
}

func inspect(c *route.Call, who rules.Name) (*reply.Draft, error) {
	g, err := actors(c, who)
	if err != nil {
		return nil, err
	}
	inspector := text.If(len(g.members) == 1, g.members[0].Name)
	subject := cmp.Or(inspector, "The party")
	d, larder := reply.New(reply.Neutral, "%s inspects the larder", subject), c.Ledger.Larder()
	for _, ch := range g.members {
		rejoin(c, ch)
	}
	sound, thrownOut := larder.Inspect(g.members)
	reportInspection(d, sound, thrownOut)
	c.Ledger.SaveLarder(larder)

	if doubtful := larder.Rations() - rationsLabelled(larder, rules.Safe); doubtful > 0 {
		d.Eventf("%s cannot judge %s of unfamiliar food.", subject, text.Count(doubtful, "ration"))
		offerInspection(c, d, doubtfulFoods(larder))
	} else if d.Events == nil {
		d.Eventf("Nothing in it is in doubt.")
	}
	d.Facts = reply.Facts{Character: inspector, Rations: new(larder.Rations())}
	return d, nil
}

func reportInspection(d *reply.Draft, sound, thrownOut rules.Larder) {
	for _, b := range thrownOut {
		d.Eventf("%s ×%s: a **lookalike**, thrown out", b.Food, text.Number(b.Rations)).Tone = reply.Caution
	}
	for _, b := range sound {
		d.Eventf("%s ×%s: the real thing, now **safe**", b.Food, text.Number(b.Rations)).Tone = max(d.Tone, reply.Good)
	}
}

// inspectAsPressed is offered to the whole table, but is only for those who can.
func inspectAsPressed(c *route.Call, _ struct{}) (*reply.Draft, error) {
	c.OnceEach()
	if sound, thrownOut := c.Ledger.Larder().Inspect(rules.Present(playable(c))); sound != nil || thrownOut != nil {
		return inspect(c, limit.Everyone)
	}
	return nil, reply.Refusef("None of your characters knows any food that is in doubt. The button is for the player of one who does, or a GM.")
}

func inspectButton(c *route.Call) reply.Button {
	return inspectAll.Button(c, reply.Neutral, "Inspect", struct{}{})
}

// offerInspection says so if someone could tell one of these foods from its lookalike.
func offerInspection(c *route.Call, d *reply.Draft, foods []rules.Name) {
	for _, food := range slice.Head(foods, text.LongestSeries) {
		if knower := c.Ledger.Knower(food); knower != "" {
			d.Notef("**%s** knows %s, and can check it without a taste.", knower, food).Offer(inspectButton(c))
			return
		}
	}
}

func doubtfulFoods(larder rules.Larder) (foods []rules.Name) {
	for _, p := range larder.Piles() {
		if p.Label != rules.Safe {
			foods = append(foods, p.Food)
		}
	}
	return foods
}
