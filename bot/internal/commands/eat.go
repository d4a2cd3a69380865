package commands

import (
	"errors"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	eatHaul   route.Verb[haulArgs]                    = "eat"
	eatAsked  route.Verb[riskArgs[rules.CharacterID]] = "eat-asked" // 0 is the presser's character
	eatShared route.Verb[riskArgs[groupID]]           = "eat-shared"
)

type (
	haulArgs             struct{ First, Last rules.BatchID }
	riskArgs[Who ~int64] struct {
		Eater Who
		Food  route.Fingerprint
		Doubt int // of the label that was accepted
	}
)

var mealOption = larderFoodOption.Described("What to eat. Default: the oldest safe ration")

func eatCommand() route.Command {
	return route.Command{
		Path:        "eat",
		Description: "Eat one ration, and find out whether it was safe",
		Details:     "A named food comes from its safest batch, then its oldest. The `Eat` button feeds whoever presses it.",
		Example:     "food:Strangler figs",
		Topic:       eating,
		Params:      []route.Parameter{mealOption, groupOption},
		Action:      route.Action{Needs: aCampaign, Writes: true, Run: eatAsTyped},
		Buttons:     []route.Binding{eatHaul.Runs(eatFromHaul), eatAsked.Runs(riskAlone), eatShared.Runs(riskTogether)},
	}
}

func eatAsTyped(c *route.Call) (*reply.Draft, error) {
	g, err := actors(c, groupOption.Of(c))
	if err != nil {
		return nil, err
	}
	larder := c.Ledger.Larder()
	var batches []*rules.Batch
	if food := mealOption.Of(c); food != "" || len(larder) == 0 {
		if batches, err = batchesOf(larder, food); err != nil {
			return nil, err
		}
	}
	return eat(c, g, larder, func() (*rules.Batch, error) {
		if batches != nil {
			return append(larder.Of(batches[0].Food), batches[0])[0], nil
		} else if larder.Serving(nil)() == nil && larder.Rations() > 0 {
			return nil, askWhatToRisk(c, "Nothing is known to be safe", g, larder)
		}
		return nil, nil
	})
}

// eat serves the batch that choose gives or, with none, safe food. Before a group
// eats or chooses, whoever knows a food inspects it.
func eat(c *route.Call, g group, larder rules.Larder, choose func() (*rules.Batch, error)) (*reply.Draft, error) {
	s, inspected := c.Ledger.Scene(c.Dice), new(reply.Draft)
	if len(g.members) > 1 {
		sound, thrownOut := larder.Inspect(rules.Present(c.Ledger.Characters()))
		reportInspection(inspected, sound, thrownOut)
		g.members = s.InTurn(g.members)
	}
	chosen, err := choose()
	if err != nil && inspected.Events == nil {
		return nil, err
	}
	d := reply.New(reply.Neutral, "")
	if err == nil {
		next := larder.Serving(chosen)
		d, err = g.inTurn(c, func(ch *rules.Character) (*reply.Draft, error) {
			if ch.Appetite() == 0 && len(g.members) > 1 {
				return nil, reply.Refusef("**%s** needs no food.", ch.Name)
			}
			return eatOne(c, s, ch, next(), chosen != nil)
		})
	}
	// What an inspection showed is no secret any more, so it stands even if nobody then eats.
	switch declined, is := errors.AsType[*reply.Declined](err); {
	case is && inspected.Events != nil:
		d = declined.Draft
		d.Title, d.Tone = "The party inspects the larder", inspected.Tone
	case err != nil:
		return nil, err
	case len(g.members) > 1:
		d.Title = "The party eats"
	}
	c.Ledger.SaveLarder(larder)
	d.Lines, d.Events, d.Footer = append(inspected.Lines, d.Lines...), append(inspected.Events, d.Events...), larderLeft(larder)
	return d, nil
}

func eatOne(c *route.Call, s *rules.Scene, ch *rules.Character, batch *rules.Batch, named bool) (*reply.Draft, error) {
	if batch == nil {
		return nil, reply.Refusef("**%s** goes without: %s.", ch.Name, text.IfElse(named, "none of it is left, or none as safe", "no safe food is left"))
	}
	label := batch.Label
	meal := s.Eat(ch, batch)
	c.Ledger.SavePlay(ch)
	d := mealReply(meal)
	switch {
	case meal.Symptom == "":
	case label == rules.Safe:
		return d.Eventf("The food is sound, but too much for a sensitive stomach the first time."), nil
	default:
		d.Event(lookalikeLine(s.House, 1))
	}
	if ch.Today.PartFed > 0 {
		d.Notef("That is %d of the %d that %s needs today.", ch.Today.PartFed, ch.Appetite(), ch.Name)
	}
	if batch.Rations > 0 && batch.Label != label {
		d.Eventf("The rest of the batch is now **%s**.", batch.Label)
	}
	return d, nil
}

// eatButtons is Eat, if a command brought any food in.
func eatButtons(c *route.Call, brought rules.Larder) []reply.Button {
	if brought == nil {
		return nil
	}
	return []reply.Button{eatHaul.Button(c, reply.Neutral, "Eat", haulArgs{brought[0].ID, brought[len(brought)-1].ID})}
}

// eatFromHaul feeds whoever pressed Eat.
func eatFromHaul(c *route.Call, args haulArgs) (*reply.Draft, error) {
	c.OnceEach()
	g, err := actors(c, "")
	if err != nil {
		return nil, err
	}
	larder := c.Ledger.Larder()
	var haul rules.Larder = slice.Filter(larder, func(b rules.Batch) bool { return args.First <= b.ID && b.ID <= args.Last })
	if haul == nil {
		return nil, c.Stale(foodGone)
	}
	return eat(c, g, larder, func() (*rules.Batch, error) {
		if id, obvious := haul.Obvious(g.members[0]); obvious {
			return larder.Oldest(func(b *rules.Batch) bool { return b.ID == id }), nil
		}
		return nil, askWhatToRisk(c, "None of this is known to be safe", g, haul)
	})
}

const foodGone = "that food is gone"
