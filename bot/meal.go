package bot

import (
	"slices"

	"forager/bot/internal/text"
	"forager/rules"
)

// The buttons that offer a meal.
const (
	eatHaul   verb = "eat"        // first batch, last batch
	eatAsked  verb = "eat-asked"  // character or 0 for the presser's, food's fingerprint, doubt
	eatShared verb = "eat-shared" // group, food's fingerprint, doubt
)

// offerMeal is the Eat button for what this call brought in.
func (c *call) offerMeal() Button {
	return c.offer(Neutral, "Eat", eatHaul, int64(c.stowed[0]), int64(slices.Max(c.stowed)))
}

// eatFromHaul feeds whoever pressed Eat, from what was brought in.
func eatFromHaul(c *call) (*draft, error) {
	ch, err := c.actor("")
	if err != nil {
		return nil, err
	}
	cast, larder := []*rules.Character{ch}, c.Larder()
	haul := slices.DeleteFunc(slices.Clone(larder), func(b rules.Batch) bool { return int64(b.ID) < c.press.arg(0) || int64(b.ID) > c.press.arg(1) })
	piles := haul.Piles()
	if piles == nil {
		return nil, c.stale("that food is gone")
	}
	// The button does not show that food has turned suspect since it was found.
	best := piles[0]
	if best.Label != rules.Safe && len(piles) > 1 || best.Label == rules.Suspect && !ch.Lore.Of(best.Food).Safe {
		return nil, c.askWhatToRisk("None of this is known to be safe", cast, haul)
	}
	return eat(c, cast, larder, larder.Oldest(func(b *rules.Batch) bool { return b.ID == best.Oldest }))
}

// eatAsAnswered serves the food that was chosen, unless it now looks worse.
func eatAsAnswered(c *call) (d *draft, err error) {
	cast := make([]*rules.Character, 1)
	switch eater := c.press.arg(0); {
	case c.press.verb == eatShared:
		cast, err = c.pressedGroup()
	case eater == 0:
		cast[0], err = c.actor("")
	default:
		cast[0], err = c.pressedActor(eater)
	}
	if err != nil {
		return nil, err
	}
	larder := c.Larder()
	isFood := func(b *rules.Batch) bool { return fingerprint(b.Food) == c.press.arg(1) }
	if larder.Oldest(isFood) == nil {
		return nil, c.stale("that food is gone")
	}
	for _, label := range slices.Backward(rules.Labels()) {
		if batch := larder.Oldest(func(b *rules.Batch) bool { return isFood(b) && b.Label == label }); batch != nil && doubt(label) <= c.press.arg(2) {
			return eat(c, cast, larder, batch)
		}
	}
	return nil, c.askWhatToRisk("That food has turned suspect", cast, slices.DeleteFunc(larder, func(b rules.Batch) bool { return !isFood(&b) }))
}

// askWhatToRisk is for a meal with nothing safe: the bot never picks doubtful
// food for anyone.
func (c *call) askWhatToRisk(title string, cast []*rules.Character, choices rules.Larder) error {
	v, eater := eatAsked, int64(cast[0].ID)
	if len(cast) > 1 {
		v, eater = eatShared, c.group()
	} else if c.madeOne {
		eater = 0 // asking takes the new character back
	}

	const most = 10
	piles := choices.Piles()
	question := titledf(Caution, "%s", title).asidef("What will %s risk?", text.Series(namesOf(cast), "and"))
	var foods []rules.Name
	for _, pile := range piles[:min(len(piles), most)] {
		label, suspect := string(pile.Food), pile.Label == rules.Suspect
		if slices.Contains(foods, pile.Food) {
			label += " (" + string(pile.Label) + ")"
		}
		foods = append(foods, pile.Food)
		question.asidef("%s ×%s, **%s**%s", pile.Food, text.Number(pile.Rations), pile.Label, pick(suspect, ": it has made someone ill", ""))
		question.offering(c.offer(pick(suspect, Harm, Neutral), label, v, eater, fingerprint(pile.Food), doubt(pile.Label)))
	}
	if len(piles) > most {
		question.asidef("For the rest, name the food with `/eat`.")
	}
	c.offerInspection(question, foods...)
	return ask(question)
}
