package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/text"
	"forager/rules"
)

// mealReply words one meal, whether it was chosen or served at the day's end.
func mealReply(meal rules.Meal) *reply.Draft {
	var d *reply.Draft
	switch meal.Outcome {
	case rules.Fine:
		d = reply.New(reply.Good, "%s eats %s", meal.Eater, meal.Food)
		d.Event(text.IfElse(meal.Learned, text.Format("No harm done, and now %s **knows it is safe**.", meal.Eater), "No harm done."))
	case rules.Queasy:
		d = reply.New(reply.Caution, "%s %s and feels ill", meal.Eater, text.IfElse(meal.Drink, "drinks bad water", "eats "+meal.Food)).Event(text.Text(meal.Symptom))
		d.Notef("A nuisance and no more. It counts as a meal, but proves nothing safe.")
	case rules.Poisoned:
		d = reply.New(reply.Harm, "%s is poisoned by %s", meal.Eater, fare(meal)).Event(text.Text(meal.Symptom))
		d.Notef("Your game's poison rules apply. It does not count as a meal.")
	case rules.Spotted:
		d = reply.New(reply.Caution, "%s spots a lookalike", meal.Eater)
		d.Eventf("This only passes for %s. %s eats none, and throws out %s.", meal.Food, meal.Eater, text.Count(meal.ThrownOut, "ration"))
	}
	d.Facts = reply.Facts{Character: meal.Eater, Food: meal.Food, Outcome: meal.Outcome, Learned: &meal.Learned}
	return d
}

// lookalikeLine follows so many illnesses. It must not tell a sensitive stomach's
// from any other.
func lookalikeLine(house rules.HouseRules, illnesses int) text.Text {
	return text.Format("%s a lookalike%s. The true food is still good.",
		text.Plural(illnesses, "It was", "Each was"), text.If(house.SensitiveStomachs, ", or too much for a first taste"))
}

func fare(meal rules.Meal) rules.Name { return text.IfElse(meal.Drink, "bad water", meal.Food) }
