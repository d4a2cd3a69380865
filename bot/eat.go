package bot

import (
	"slices"

	"forager/bot/internal/text"
	"forager/rules"
)

var mealOption = larderFoodOption.described("What to eat. Default: the oldest safe ration")

func eatCommand() command {
	return command{
		path:        "eat",
		description: "Eat one ration, and find out whether it was safe",
		details:     "A named food comes from its safest batch, then its oldest. The `Eat` button feeds whoever presses it.",
		example:     "food:Strangler figs",
		topic:       eating,
		options:     []parameter{mealOption, actorsOption},
		action:      action{needs: aCampaign, writes: true, run: eatAsTyped},
		buttons: map[verb]action{
			eatHaul:   {needs: aCampaign, writes: true, personal: true, run: eatFromHaul},
			eatAsked:  {needs: aCampaign, writes: true, run: eatAsAnswered},
			eatShared: {needs: aCampaign, writes: true, run: eatAsAnswered},
		},
	}
}

func eatAsTyped(c *call) (*draft, error) {
	cast, err := c.actors(actorsOption.of(c))
	if err != nil {
		return nil, err
	}
	larder := c.Larder()
	if food, given := mealOption.given(c); given {
		batches, err := c.batchesOf(larder, food)
		if err != nil {
			return nil, err
		}
		return eat(c, cast, larder, batches[0])
	} else if len(larder) == 0 {
		return nil, errEmptyLarder()
	} else if larder.Oldest(isSafe) == nil {
		return nil, c.askWhatToRisk("Nothing is known to be safe", cast, larder)
	}
	return eat(c, cast, larder, nil)
}

func isSafe(b *rules.Batch) bool { return b.Label == rules.Safe }

// doubt orders labels, from 0 for safe.
func doubt(label rules.Label) int64 { return int64(slices.Index(rules.Labels(), label)) }

// eat serves from the chosen batch, and then from others of its food, for as
// long as they look no worse than it did. With no batch, it serves safe food.
func eat(c *call, cast []*rules.Character, larder rules.Larder, chosen *rules.Batch) (*draft, error) {
	next := func() *rules.Batch { return larder.Oldest(isSafe) }
	if chosen != nil {
		batches, risked := append([]*rules.Batch{chosen}, larder.Of(chosen.Food)...), chosen.Label
		next = func() *rules.Batch {
			for _, b := range batches {
				if b.Rations > 0 && doubt(b.Label) <= doubt(risked) {
					return b
				}
			}
			return nil
		}
	}
	s := c.scene()
	d, err := c.inTurn(cast, func(ch *rules.Character) (*draft, error) {
		batch := next()
		if batch == nil {
			return nil, refusef("**%s** goes without: %s.", ch.Name, pick(chosen == nil, "no safe food is left", "none of it is left, or none as safe"))
		}
		label := batch.Label
		meal := s.Eat(ch, batch)
		c.SavePlay(ch)
		d := mealReply(meal)
		if label == rules.Safe && meal.Symptom != "" {
			d.tellf("The food is sound, but too much for a sensitive stomach the first time.")
		} else if batch.Rations > 0 && batch.Label != label {
			d.tellf("The rest of the batch is now **%s**.", batch.Label)
		}
		return d, nil
	})
	if err != nil {
		return nil, err
	}
	c.SaveLarder(larder)
	if d.Footer = larderLeft(larder); len(cast) > 1 {
		d.Title = "The party eats"
	}
	return d, nil
}

func mealReply(meal rules.Meal) *draft {
	var d *draft
	switch meal.Outcome {
	case rules.Fine:
		d = titledf(Good, "%s eats %s", meal.Eater, meal.Food)
		d.tell(pick(meal.Learned, text.Format("No harm done, and now %s **knows it is safe**.", meal.Eater), "No harm done."))
	case rules.Queasy:
		d = titledf(Caution, "%s eats %s and feels ill", meal.Eater, meal.Food).tell(Text(meal.Symptom))
		d.asidef("A nuisance and no more. It counts as a meal, but proves nothing safe.")
	case rules.Poisoned:
		d = titledf(Harm, "%s is poisoned by %s", meal.Eater, meal.Food).tell(Text(meal.Symptom))
		d.asidef("Your game's poison rules apply. It does not count as a meal.")
	case rules.Spotted:
		d = titledf(Caution, "%s spots a lookalike", meal.Eater)
		d.tellf("This only passes for %s. %s eats none, and throws out %s.", meal.Food, meal.Eater, text.Count(meal.ThrownOut, "ration"))
	}
	d.facts = facts{Character: meal.Eater, Food: meal.Food, Outcome: meal.Outcome, Learned: &meal.Learned}
	return d
}
