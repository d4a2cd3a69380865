package commands

import (
	"slices"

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
		Buttons:     []route.Binding{eatHaul.Runs(eatFromHaul).OnceEach(), eatAsked.Runs(riskAlone), eatShared.Runs(riskTogether)},
	}
}

func eatAsTyped(c *route.Call) (*reply.Draft, error) {
	g, err := actors(c, groupOption.Of(c))
	if err != nil {
		return nil, err
	}
	larder := c.Ledger.Larder()
	if food := mealOption.Of(c); food != "" || len(larder) == 0 {
		batches, err := batchesOf(larder, food)
		if err != nil {
			return nil, err
		}
		return eat(c, g, larder, batches[0])
	} else if larder.Serving(nil)() == nil {
		return nil, askWhatToRisk(c, "Nothing is known to be safe", g, larder)
	}
	return eat(c, g, larder, nil)
}

// eat serves the chosen batch or, with none, safe food.
func eat(c *route.Call, g group, larder rules.Larder, chosen *rules.Batch) (*reply.Draft, error) {
	s, next := c.Ledger.Scene(c.Dice), larder.Serving(chosen)
	d, err := g.inTurn(c, func(ch *rules.Character) (*reply.Draft, error) {
		batch := next()
		if batch == nil {
			return nil, reply.Refusef("**%s** goes without: %s.", ch.Name, text.IfElse(chosen == nil, "no safe food is left", "none of it is left, or none as safe"))
		}
		label := batch.Label
		meal := s.Eat(ch, batch)
		c.Ledger.SavePlay(ch)
		d := mealReply(meal)
		if label == rules.Safe && meal.Symptom != "" {
			d.Eventf("The food is sound, but too much for a sensitive stomach the first time.")
		} else if batch.Rations > 0 && batch.Label != label {
			d.Eventf("The rest of the batch is now **%s**.", batch.Label)
		}
		return d, nil
	})
	if err != nil {
		return nil, err
	}
	c.Ledger.SaveLarder(larder)
	if d.Footer = larderLeft(larder); len(g.members) > 1 {
		d.Title = "The party eats"
	}
	return d, nil
}

// eatButton is for what a command brought in.
func eatButton(c *route.Call, brought rules.Larder) reply.Button {
	return eatHaul.Button(c, reply.Neutral, "Eat", haulArgs{brought[0].ID, brought[len(brought)-1].ID})
}

// eatFromHaul feeds whoever pressed Eat.
func eatFromHaul(c *route.Call, args haulArgs) (*reply.Draft, error) {
	g, err := actors(c, "")
	if err != nil {
		return nil, err
	}
	larder := c.Ledger.Larder()
	var haul rules.Larder = slice.Filter(larder, func(b rules.Batch) bool { return args.First <= b.ID && b.ID <= args.Last })
	if haul == nil {
		return nil, c.Stale(foodGone)
	}
	id, obvious := haul.Obvious(g.members[0])
	if !obvious {
		return nil, askWhatToRisk(c, "None of this is known to be safe", g, haul)
	}
	return eat(c, g, larder, larder.Oldest(func(b *rules.Batch) bool { return b.ID == id }))
}

const foodGone = "that food is gone"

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
	left := slice.Filter(larder, func(b rules.Batch) bool { return route.FingerprintOf(b.Food) == food })
	if left == nil || doubt < 0 || doubt >= len(labels) {
		return nil, c.Stale(foodGone)
	}
	if batch := larder.Risked(left[0].Food, labels[doubt]); batch != nil {
		return eat(c, g, larder, batch)
	}
	return nil, askWhatToRisk(c, "That food has turned suspect", g, left)
}
