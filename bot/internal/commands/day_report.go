package commands

import (
	"cmp"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// dayReport tells of the days that passed, with what needs the GM first.
func dayReport(c *route.Call, plan rules.DayPlan, party *rules.Party, passed rules.DaysPassed) *reply.Draft {
	d := reply.New(reply.Neutral, "Day %s dawns", text.Number(c.Ledger.Day))
	if passed.Stopped != "" {
		d.Eventf("**Stopped by %s** after %s of %s.", passed.Stopped, text.Number(passed.Days), text.Count(plan.Days, "day"))
	} else if passed.Days > 1 {
		d.Eventf("%s passed.", text.Count(passed.Days, "day"))
	}
	for _, e := range passed.Encounters {
		d.Tone = reply.Caution
		d.Event(encounterLine(e.Forager, e.Prompt))
	}
	tellMishaps(d, passed.Meals)
	hungry := slice.Map(passed.Hungry, func(ch *rules.Character) string {
		return string(ch.Name) + " (" + text.Count(ch.HungryDays, "day") + ")"
	})
	if passed.HungryFollowers > 0 {
		hungry = append(hungry, text.Count(passed.HungryFollowers, "follower")+" ("+text.If(party.FollowersHungryDays > 1, "up to ")+text.Count(party.FollowersHungryDays, "day")+")")
	}
	for some := range slices.Chunk(hungry, text.LongestSeries) {
		d.Tone = max(d.Tone, reply.Caution)
		d.Eventf("**Hungry:** %s", text.Join(some, ", "))
	}

	if passed.HungerBesideUntested && plan.Meals == rules.SafeMeals {
		d.Notef("Untested food was not served. `/eat` risks it, and so does `/day meals:risky`.")
	} else if passed.Stopped == rules.ForHunger && c.Ledger.Camp != 0 {
		d.Notef("`/camp map` shows what the land has left.")
	}

	eaten := "Ate " + rationsOrNothing(passed.Eaten)
	if plan.Meals == rules.NoMeals {
		eaten = "Fed elsewhere"
	} else if passed.Eaten == 0 && len(hungry) == 0 {
		eaten = "Nobody needed a meal"
	}
	d.Event(text.Text(text.Dotted(text.If(plan.Harvest, "Harvested "+rationsOrNothing(passed.Harvested)), eaten, text.If(passed.Spoiled > 0, text.Count(passed.Spoiled, "ration")+" spoiled"))))
	d.Note(larderSummary(party.Larder, c.Ledger.House.Mouths(party.Characters)))
	tellLessons(d, party.Characters, passed.Meals)

	if c.Ledger.House.Movement && c.Ledger.Camp == 0 {
		cut := text.IfElse(passed.Days == 1, "Travel was cut to 1 hex", "Travel was cut to 1 hex on "+text.Count(passed.OneHexDays, "day"))
		lost := text.Dotted(text.If(passed.OneHexDays > 0, cut), text.If(passed.Hexes > 0, text.Count(passed.Hexes, "hex")+" of travel lost"+text.If(passed.Days > 1, " in all")))
		d.Footer = cmp.Or(lost, "No travel lost")
	}
	d.Facts = reply.Facts{Day: c.Ledger.Day, Rations: new(party.Larder.Rations()), HexesLost: &passed.Hexes, OneHexOnly: new(passed.OneHexDays > 0)}
	d.Facts.Encounter = new(passed.Encounters != nil)
	return d
}

// tellMishaps gives a line to each character's bad meal, and one to all the
// followers' that were alike.
func tellMishaps(d *reply.Draft, meals []rules.Meal) {
	var followers []text.Text
	for _, meal := range meals {
		told := mealReply(meal)
		switch {
		case meal.Outcome == rules.Fine:
			continue
		case meal.Eater == "":
			followers = append(followers, text.Format("**A follower %s** %s", text.IfElse(meal.Outcome == rules.Poisoned, "is poisoned by", "feels ill from"), meal.Food))
		default:
			d.Event(text.Dotted(bold(told.Title), told.Events[0]))
		}
		d.Tone = max(d.Tone, told.Tone)
	}
	d.Event(text.Tally(followers)...)
}

func tellLessons(d *reply.Draft, characters []*rules.Character, meals []rules.Meal) {
	learned := map[rules.Name][]rules.Name{}
	for _, meal := range meals {
		if meal.Learned {
			learned[meal.Eater] = append(learned[meal.Eater], meal.Food)
		}
	}
	for _, ch := range characters {
		if foods := learned[ch.Name]; len(foods) > 3 {
			d.Eventf("%s now knows %d more foods to be safe.", ch.Name, len(foods))
		} else if foods != nil {
			d.Eventf("%s now knows %s to be safe.", ch.Name, text.Series(foods, "and"))
		}
	}
}
