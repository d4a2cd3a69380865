package bot

import (
	"cmp"
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// morning reports the days that passed, with what needs the GM first.
func (c *call) morning(plan rules.DayPlan, party *rules.Party, passed rules.DaysPassed) *draft {
	d := titledf(Neutral, "Day %s dawns", text.Number(c.Day))
	if passed.Stopped != "" {
		d.tellf("**Stopped by %s** after %s of %s.", passed.Stopped, text.Number(passed.Days), text.Count(plan.Days, "day"))
	} else if passed.Days > 1 {
		d.tellf("%s passed.", text.Count(passed.Days, "day"))
	}
	for _, e := range passed.Encounters {
		d.Tone = Caution
		d.tell(encounterLine(e.Forager, e.Prompt))
	}
	tellMishaps(d, passed.Meals)
	hungry := slice.Map(passed.Hungry, func(ch *rules.Character) string {
		return string(ch.Name) + " (" + text.Count(ch.HungryDays, "day") + ")"
	})
	if passed.HungryFollowers > 0 {
		hungry = append(hungry, text.Count(passed.HungryFollowers, "follower")+" ("+pick(party.FollowersHungryDays > 1, "up to ", "")+text.Count(party.FollowersHungryDays, "day")+")")
	}
	for some := range slices.Chunk(hungry, text.LongestSeries) {
		d.Tone = max(d.Tone, Caution)
		d.tellf("**Hungry:** %s", text.Join(some, ", "))
	}

	if passed.HungerBesideUntested && plan.Meals == rules.SafeMeals {
		d.asidef("Untested food was not served. `/eat` risks it, and so does `/day meals:risky`.")
	} else if passed.Stopped == rules.ForHunger && c.Camp != 0 {
		d.asidef("`/camp map` shows what the land has left.")
	}

	eaten := "Ate " + rationsOrNothing(passed.Eaten)
	if plan.Meals == rules.NoMeals {
		eaten = "Fed elsewhere"
	} else if passed.Eaten == 0 && len(hungry) == 0 {
		eaten = "Nobody needed a meal"
	}
	d.tell(Text(text.Dotted(pick(plan.Harvest, "Harvested "+rationsOrNothing(passed.Harvested), ""), eaten, pick(passed.Spoiled > 0, text.Count(passed.Spoiled, "ration")+" spoiled", ""))))
	d.aside(c.provender(party.Larder.Piles(), party.Characters))
	tellLessons(d, party.Characters, passed.Meals)

	if c.House.Movement && c.Camp == 0 {
		cut := pick(passed.Days == 1, "Travel was cut to 1 hex", "Travel was cut to 1 hex on "+text.Count(passed.OneHexDays, "day"))
		lost := text.Dotted(pick(passed.OneHexDays > 0, cut, ""), pick(passed.Hexes > 0, text.Count(passed.Hexes, "hex")+" of travel lost"+pick(passed.Days > 1, " in all", ""), ""))
		d.Footer = cmp.Or(lost, "No travel lost")
	}
	d.facts = facts{Day: c.Day, Rations: new(party.Larder.Rations()), HexesLost: &passed.Hexes, OneHexOnly: new(passed.OneHexDays > 0)}
	d.facts.Encounter = new(passed.Encounters != nil)
	return d
}

// tellMishaps gives a line to each character's bad meal, and one to all the
// followers' that were alike.
func tellMishaps(d *draft, meals []rules.Meal) {
	var followers []Text
	for _, meal := range meals {
		told := mealReply(meal)
		switch {
		case meal.Outcome == rules.Fine:
			continue
		case meal.Eater == "":
			followers = append(followers, text.Format("**A follower %s** %s", pick(meal.Outcome == rules.Poisoned, "is poisoned by", "feels ill from"), meal.Food))
		default:
			d.tell(text.Dotted(Bold.In(told.Title), told.story[0]))
		}
		d.Tone = max(d.Tone, told.Tone)
	}
	d.tell(text.Tally(followers)...)
}

func tellLessons(d *draft, characters []*rules.Character, meals []rules.Meal) {
	learned := map[rules.Name][]rules.Name{}
	for _, meal := range meals {
		if meal.Learned {
			learned[meal.Eater] = append(learned[meal.Eater], meal.Food)
		}
	}
	for _, ch := range characters {
		if foods := learned[ch.Name]; len(foods) > 3 {
			d.tellf("%s now knows %d more foods to be safe.", ch.Name, len(foods))
		} else if foods != nil {
			d.tellf("%s now knows %s to be safe.", ch.Name, text.Series(foods, "and"))
		}
	}
}
