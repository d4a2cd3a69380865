package bot

import (
	"cmp"
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	larderFoodOption = nameOption("food", "Which food").completed(func(c *call, typed string) []Suggestion {
		return matching(slice.Map(c.Larder().Piles(), func(p rules.Pile) Suggestion {
			return Suggestion{text.Dotted(string(p.Food), string(p.Label), text.Count(p.Rations, "ration")), string(p.Food)}
		}), typed)
	})
	discardFoodOption    = larderFoodOption.required()
	discardRationsOption = numberOption("rations", "How many. Default: all that have the least safe label", 1, limit.Rations.Most)
	labelOption          = choiceOption("label", "Only rations with this label", rules.Labels())
	addRationsOption     = numberOption("rations", "How many", 1, limit.Rations.Most).required()
	addFoodOption        = nameOption("food", "What it is. Default: "+string(provisions)).completed(among(foodNames))
)

const provisions rules.Name = "Trail rations"

func errEmptyLarder() error {
	return refusef("The larder is empty. Find food with `/forage`, `/harvest` or `/hunt`.")
}

// batchesOf lists the batches of a food, safest first. There is at least one.
func (c *call) batchesOf(larder rules.Larder, food rules.Name) ([]*rules.Batch, error) {
	if batches := larder.Of(food); batches != nil {
		return batches, nil
	} else if len(larder) == 0 {
		return nil, errEmptyLarder()
	}
	held := slice.Map(larder, func(b rules.Batch) rules.Name { return b.Food })
	return nil, refusef("The larder has no %s. %s", text.Quote(food), guess(held, food, text.Format("`/larder show` lists what it has.")))
}

func larderShowCommand() command {
	return command{
		path:        "larder show",
		description: "See the party's food",
		topic:       eating,
		action: action{needs: aCampaign, paged: true, run: func(c *call) (*draft, error) {
			piles := c.Larder().Piles()
			d := titledf(Neutral, "The larder")
			lines := []Text{c.provender(piles, c.Characters())}
			for _, p := range piles {
				lines = append(lines, text.Format("%s ×%s, **%s**", p.Food, text.Number(p.Rations), p.Label))
			}
			if c.House.Spoilage > 0 {
				d.Footer = "Gathered food and meat keep for " + text.Count(c.House.Spoilage, "day")
			}
			d.facts.Rations = new(rationsIn(piles, rules.Labels()...))
			return c.page(d, slices.Values(lines), 0), nil
		}},
	}
}

func larderLeft(larder rules.Larder) string {
	return pick(larder.Rations() > 0, text.Count(larder.Rations(), "ration")+" left in the larder", "The larder is empty")
}

func rationsIn(piles []rules.Pile, labels ...rules.Label) (rations int) {
	for _, p := range piles {
		if slices.Contains(labels, p.Label) {
			rations += p.Rations
		}
	}
	return rations
}

// provender sums up the larder, and how long its safe food lasts.
func (c *call) provender(piles []rules.Pile, characters []*rules.Character) Text {
	var parts []string
	for _, label := range rules.Labels() {
		if n := rationsIn(piles, label); n > 0 {
			parts = append(parts, text.Number(n)+" "+string(label))
		}
	}
	if parts == nil {
		return text.Format("**Food:** none")
	}
	line, safe := text.Format("**Food:** %s", text.Join(parts, ", ")), rationsIn(piles, rules.Safe)
	if mouths := c.House.Mouths(characters); mouths > 0 && safe > 0 {
		line += text.Format(" · %s for %s", pick(safe < mouths, "less than a day", text.Count(safe/mouths, "day")), text.Count(mouths, "mouth"))
	}
	return line
}

func larderDiscardCommand() command {
	return command{
		path:        "larder discard",
		description: "Throw food away, or give it away",
		details:     "The least safe rations go first, then the oldest.",
		example:     "food:Strangler figs rations:2",
		topic:       eating,
		options:     []parameter{discardFoodOption, discardRationsOption, labelOption},
		action:      action{needs: aCampaign, writes: true, run: discard},
	}
}

func discard(c *call) (*draft, error) {
	larder := c.Larder()
	batches, err := c.batchesOf(larder, discardFoodOption.of(c))
	if err != nil {
		return nil, err
	}
	food := batches[0].Food
	wanted, counted := discardRationsOption.given(c)
	label, labelled := labelOption.given(c)
	if labelled || !counted {
		label = cmp.Or(label, batches[len(batches)-1].Label)
		batches = slices.DeleteFunc(batches, func(b *rules.Batch) bool { return b.Label != label })
	}
	held := 0
	for _, b := range batches {
		held += b.Rations
	}
	if wanted = cmp.Or(wanted, held); wanted > held || held == 0 {
		return nil, refusef("The larder has %s of %s%s. `/larder show` lists it all.", text.Count(held, "ration"), pick(labelled, label+" ", ""), food)
	}

	d := titledf(Neutral, "%s discards %s", c.caller.Name, food)
	for _, label := range slices.Backward(rules.Labels()) {
		before := wanted
		for _, b := range batches {
			if taken := min(wanted, b.Rations); b.Label == label {
				b.Rations, wanted = b.Rations-taken, wanted-taken
			}
		}
		if wanted < before {
			d.tellf("%s, **%s**", text.Count(before-wanted, "ration"), label)
		}
	}
	c.SaveLarder(larder)
	d.Footer = larderLeft(larder)
	return d, nil
}

func larderAddCommand() command {
	return command{
		path:        "larder add",
		description: "Add food that was bought or given",
		details:     "It is safe, never spoils, and is eaten after gathered food when a day ends.",
		example:     "rations:10",
		topic:       eating,
		options:     []parameter{addRationsOption, addFoodOption},
		action: action{who: gms, needs: aCampaign, writes: true, run: func(c *call) (*draft, error) {
			if err := c.checkRoom(1); err != nil {
				return nil, err
			}
			food := c.foodNamed(cmp.Or(addFoodOption.of(c), provisions))
			batch := rules.Batch{Food: food.Name, Kind: cmp.Or(food.Kind, rules.Provisions), Rations: addRationsOption.of(c), Label: rules.Safe, Day: c.Day, Bought: true}
			c.AddBatch(&batch)
			d := titledf(Good, "The party gains %s", batch.Food).tellf("%s, **%s**", text.Count(batch.Rations, "ration"), batch.Label)
			d.facts = facts{Food: batch.Food, Rations: &batch.Rations, Label: batch.Label}
			return d.aside(c.provender(c.Larder().Piles(), c.Characters())), nil
		}},
	}
}
