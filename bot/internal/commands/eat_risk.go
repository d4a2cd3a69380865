package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// The question about doubtful food, and its answers.

// askWhatToRisk is for a meal with nothing safe: the bot never picks doubtful
// food for anyone.
func askWhatToRisk(c *route.Call, title string, g group, choices rules.Larder) error {
	const most = 10
	piles := choices.Piles()
	question := reply.New(reply.Caution, "%s", title).Notef("What will %s risk?", text.Series(namesOf(g.members), "and"))
	var foods []rules.Name
	for _, pile := range slice.Head(piles, most) {
		label, tone := string(pile.Food)+text.If(slices.Contains(foods, pile.Food), " ("+string(pile.Label)+")"), reply.Neutral
		if pile.Label == rules.Suspect {
			tone = reply.Harm
		}
		foods = append(foods, pile.Food)
		question.Note(foodLine(pile.Food, pile.Rations, pile.Label) + text.If[text.Text](pile.Label == rules.Suspect, ": it has made someone ill"))
		switch food, doubt := route.FingerprintOf(pile.Food), pile.Label.Doubt(); {
		case len(g.members) > 1:
			question.Offer(eatShared.Button(c, tone, label, riskArgs[groupID]{g.id, food, doubt}))
		case g.made: // asking takes the new character back
			question.Offer(eatAsked.Button(c, tone, label, riskArgs[rules.CharacterID]{0, food, doubt}))
		default:
			question.Offer(eatAsked.Button(c, tone, label, riskArgs[rules.CharacterID]{g.members[0].ID, food, doubt}))
		}
	}
	if len(piles) > most {
		question.Notef("For the rest, name the food with `/eat`.")
	}
	offerInspection(c, question, foods)
	return reply.Ask(question)
}

func riskAlone(c *route.Call, args riskArgs[rules.CharacterID]) (d *reply.Draft, err error) {
	g := alone(nil)
	if args.Eater == 0 {
		g, err = actors(c, "")
	} else {
		g.members[0], err = pressedActor(c, args.Eater)
	}
	if err != nil {
		return nil, err
	}
	return risk(c, g, args.Food, args.Doubt)
}

func riskTogether(c *route.Call, args riskArgs[groupID]) (*reply.Draft, error) {
	g, err := pressedGroup(c, args.Eater)
	if err != nil {
		return nil, err
	}
	return risk(c, g, args.Food, args.Doubt)
}

// risk serves the food that was chosen, unless it now looks worse.
func risk(c *route.Call, g group, food route.Fingerprint, doubt int) (*reply.Draft, error) {
	larder, labels := c.Ledger.Larder(), rules.Labels()
	return eat(c, g, larder, func() (*rules.Batch, error) {
		left := slice.Filter(larder, func(b rules.Batch) bool { return b.Rations > 0 && route.FingerprintOf(b.Food) == food })
		if left == nil || doubt < 0 || doubt >= len(labels) {
			return nil, c.Stale(foodGone)
		} else if batch := larder.Risked(left[0].Food, labels[doubt]); batch != nil {
			return batch, nil
		}
		return nil, askWhatToRisk(c, "That food has turned suspect", g, left)
	})
}
