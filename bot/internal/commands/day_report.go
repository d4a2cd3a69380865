package commands

import (
	"cmp"
	"slices"
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

func reportLength(d *reply.Draft, asked daysRequest, passed rules.DaysPassed) {
	switch stopped := passed.Stopped != "" && passed.CourseEnded == ""; {
	case stopped && asked.setOut:
		d.Eventf("**Stopped by %s** after %s.", passed.Stopped, text.Count(passed.Days, "day"))
	case stopped:
		d.Eventf("**Stopped by %s** after %s of %s.", passed.Stopped, text.Number(passed.Days), text.Count(asked.plan.Days, "day"))
	case passed.Days > 1:
		d.Eventf("%s passed.", text.Count(passed.Days, "day"))
	}
}

// reportDays tells of the days that passed, with what needs the GM first. It is
// one screen long however many there were, and the journal has the rest.
func reportDays(c *route.Call, d *reply.Draft, skins *rules.Skins, plan rules.DayPlan, party *rules.Party, passed rules.DaysPassed) {
	l := c.Ledger
	reportEncounters(d, passed)
	reportIllness(d, l.House, passed.Meals)
	reportWant(d, "hungry", passed.Hungry, func(ch *rules.Character) int { return ch.HungryDays }, passed.HungryFollowers, party.FollowersHungryDays, passed.LeanDays)
	reportWant(d, "thirsty", passed.Thirsty, func(ch *rules.Character) int { return ch.ThirstyDays }, passed.ThirstyFollowers, party.FollowersThirstyDays, passed.DryDays)
	if passed.FullDays > 0 && passed.Stopped != rules.ForRoom {
		d.Eventf("The larder was too full for more on %s.", text.Count(passed.FullDays, "day"))
	}
	if advice := dayAdvice(l, plan, party, passed); advice != "" {
		d.Note(text.Markup(advice))
	}
	d.Event(rationsLine(plan, party, passed)).Note(larderSummary(party.Larder, l.House.Mouths(party.Characters))).Note(waterSummary(l.House, skins)...)
	reportLessons(d, party.Characters, passed.Meals)

	if l.House.Movement && l.Camp == 0 {
		cut := text.If(passed.OneHexDays > 0, "Travel was cut to 1 hex"+text.If(passed.Days > 1, " on "+text.Count(passed.OneHexDays, "day")))
		lost := text.If(passed.Hexes > 0, text.Count(passed.Hexes, "hex")+" of travel lost"+text.If(passed.Days > 1, " in all"))
		d.Footer = cmp.Or(text.Dotted(cut, lost), "No travel lost")
	}
	d.Facts = reply.Facts{
		Day: l.Day, Days: passed.Days, Stopped: stoppedFact(passed), Encounter: new(passed.Encounters != nil),
		Rations: new(party.Larder.Rations()), Gathered: &passed.Harvested, Hungry: new(len(passed.Hungry)),
		HexesLost: &passed.Hexes, OneHexOnly: new(passed.OneHexDays > 0),
	}
	if d.Facts.Water = drinks(skins); skins != nil {
		d.Facts.Thirsty = new(len(passed.Thirsty))
	}
	addHexFacts(d, l.Tile)
}

func stoppedFact(passed rules.DaysPassed) string {
	return map[rules.Stop]string{
		rules.ForEncounter: "encounter", rules.ForIllness: text.IfElse(passed.Poisoning, "poisoned", "mild"),
		rules.ForHunger: "hunger", rules.ForThirst: "thirst", rules.ForRoom: "full", rules.ForLength: "limit",
		rules.ForArrival: "arrived", rules.ForBarrier: "blocked",
	}[passed.Stopped]
}

// A report shows so many events of one kind in full, and the journal so many.
const mostShown, mostKept = 3, 100

func fewNames[S ~string](names []S) S { return text.List(text.Few(names, 2*mostShown), "and") }

// summarise shows all the lines if they are few, and otherwise the summary.
func summarise(d *reply.Draft, lines []text.Text, summary ...text.Text) {
	if len(lines) <= mostShown {
		d.Event(lines...)
		return
	}
	d.Event(summary...)
	d.Events = append(d.Events, slice.Head(lines, mostKept)...)
}

func reportEncounters(d *reply.Draft, passed rules.DaysPassed) {
	lines := slice.Map(slice.Head(passed.Encounters, mostKept), func(e rules.Encounter) text.Text {
		d.Tone = reply.Caution
		return text.If(passed.Days > 1 && passed.Stopped != rules.ForEncounter, text.Format("Day %s · ", text.Number(e.Day))) + encounterLine(e.Forager, e.Prompt)
	})
	d.Note(slice.Head(lines, mostShown)...)
	d.Events = append(d.Events, lines...)
	if more := len(passed.Encounters) - mostShown; more > 0 {
		d.Eventf("… and %s. `/log` has %s.", text.Count(more, "more encounter"), text.IfElse(len(passed.Encounters) > mostKept, "the first "+text.Number(mostKept), "them all"))
	}
}

// reportIllness gives a line to each character's bad meal, and one to all the
// followers' that were alike.
func reportIllness(d *reply.Draft, house rules.HouseRules, meals []rules.Meal) {
	var lines, followers []text.Text
	fromFood, victims := 0, map[rules.Outcome][]rules.Name{}
	for _, meal := range meals {
		if meal.Symptom == "" {
			continue
		}
		victims[meal.Outcome] = append(victims[meal.Outcome], cmp.Or(meal.Eater, "a follower"))
		if !meal.Drink {
			fromFood++
		}
		told := mealReply(meal)
		if d.Tone = max(d.Tone, told.Tone); meal.Eater == "" {
			followers = append(followers, text.Format("**A follower %s** %s", text.IfElse(meal.Outcome == rules.Poisoned, "is poisoned by", "feels ill from"), fare(meal)))
		} else {
			lines = append(lines, text.Dotted(bold(told.Title), told.Events[0]))
		}
	}
	var summary []text.Text
	for _, outcome := range []rules.Outcome{rules.Poisoned, rules.Queasy} {
		if names := victims[outcome]; names != nil {
			summary = append(summary, text.Format("**%s:** %s", text.IfElse(outcome == rules.Poisoned, "Poisoned", "Mildly ill"), fewNames(text.Tally(names))))
		}
	}
	if summarise(d, append(lines, text.Tally(followers)...), summary...); fromFood > 0 {
		d.Note(lookalikeLine(house, fromFood))
	}
}

// reportWant names who was left hungry or thirsty on the last day, and for how
// long. It counts the earlier days of want that those runs leave out.
func reportWant(d *reply.Draft, state string, short []*rules.Character, days func(*rules.Character) int, followers, followersDays, allDays int) {
	longest := followersDays
	names := slice.Map(short, func(ch *rules.Character) string {
		longest = max(longest, days(ch))
		return string(ch.Name) + " (" + text.Count(days(ch), "day") + ")"
	})
	if followers > 0 {
		names = append(names, text.Count(followers, "follower")+" ("+text.If(followersDays > 1, "up to ")+text.Count(followersDays, "day")+")")
	}
	heading := strings.ToUpper(state[:1]) + state[1:]
	var lines []text.Text
	for some := range slices.Chunk(names, text.LongestSeries) {
		lines = append(lines, text.Format("**%s:** %s", heading, text.Join(some, ", ")))
	}
	summarise(d, lines, text.Format("**%s:** %s", heading, fewNames(names)))
	if allDays > longest {
		d.Eventf("Someone went **%s** on %s of the days.", state, text.Number(allDays))
	}
	if allDays > 0 {
		d.Tone = max(d.Tone, reply.Caution)
	}
}

// dayAdvice is the one thing that would help most, in text.Markup.
func dayAdvice(l *storage.Ledger, plan rules.DayPlan, party *rules.Party, passed rules.DaysPassed) string {
	wanting := passed.LeanDays+passed.DryDays > 0
	switch {
	case plan.Gathers() && !slices.ContainsFunc(rules.Present(party.Characters), func(ch *rules.Character) bool { return !ch.Idle }):
		return "Nobody here gathers. `/character edit gathers:true` lets a character be sent."
	case passed.DryDays > 0 && plan.Forage != rules.FreeTime:
		return "`/forage for:water` searches for more, and a GM's `/larder fill` is a well."
	case passed.LeftUntested && plan.Meals == rules.SafeMeals && (wanting || passed.Harvested < passed.Eaten):
		rank := text.If(l.House.RankCheck && l.Region.Risk != rules.LowRisk, ", with the rank of "+string(l.Region.Risk.Needs())+",")
		return "Food that would be untested was left on the land. A `home` here" + rank + " makes it safe to take, and `meals:risky` takes it anyway."
	case passed.HungerBesideUntested && plan.Meals == rules.SafeMeals:
		return "Untested food was not served. `/eat` risks it, and a GM can have it served with `/campaign rules meals:risky`."
	case passed.LeanDays > 0 && l.Camp != 0 && plan.Forage != "" && l.House.Procedure != rules.WildcraftingProcedure:
		return "Foraging takes only from the camp's own area. `harvest:true` works the land around it."
	case passed.Stopped == rules.ForHunger && l.Camp != 0:
		return "The day's work was not enough. `/camp map` shows what the land has left."
	case wanting && plan.Forage == rules.FreeTime && l.House.Movement:
		return "Free time was not enough. `forage:until-fed` gives up travel for what is needed."
	}
	return ""
}

func rationsLine(plan rules.DayPlan, party *rules.Party, passed rules.DaysPassed) text.Text {
	eaten := "Ate " + rationsOrNothing(passed.Eaten)
	if plan.Meals == rules.NoMeals {
		eaten = "Fed elsewhere"
	} else if passed.Eaten == 0 && passed.LeanDays == 0 {
		eaten = "Nobody needed a meal"
	}
	halfDays := 0
	for _, ch := range rules.Present(party.Characters) {
		halfDays = max(halfDays, ch.HalfDays)
	}
	return text.Text(text.Dotted(
		text.If(plan.Gathers(), text.IfElse(plan.Harvest, "Harvested ", "Foraged ")+rationsOrNothing(passed.Harvested)),
		text.If(passed.Drawn > 0, "Found "+text.Count(passed.Drawn, "drink")+" of water"),
		eaten,
		text.If(halfDays > 0, "Half rations for "+text.Count(halfDays, "day")),
		text.If(passed.ThrownOut > 0, text.Count(passed.ThrownOut, "ration")+" of lookalikes thrown out"),
		text.If(passed.Spoiled > 0, text.Count(passed.Spoiled, "ration")+" spoiled"),
	))
}

func reportLessons(d *reply.Draft, characters []*rules.Character, meals []rules.Meal) {
	learned := map[rules.Name][]rules.Name{}
	for _, meal := range meals {
		if meal.Learned {
			learned[meal.Eater] = append(learned[meal.Eater], meal.Food)
		}
	}
	learners := slice.Filter(namesOf(characters), func(name rules.Name) bool { return learned[name] != nil })
	lines := slice.Map(learners, func(name rules.Name) text.Text {
		foods := learned[name]
		return text.Format("%s now knows %s to be safe.", name, text.IfElse(len(foods) > mostShown, text.Number(len(foods))+" more foods", string(text.List(foods, "and"))))
	})
	summarise(d, lines, text.Format("%s now know more foods to be safe.", fewNames(learners)))
}
