package bot

import (
	"cmp"

	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	endDay      verb = "day"       // the day
	eatUntested verb = "day-risky" // the day, days to pass, 1 to harvest
	goHungry    verb = "day-safe"  // the same
)

var (
	daysOption    = numberOption("days", "How many days pass. Default: 1", 1, rules.MaxDays)
	mealsOption   = choiceOption("meals", "safe food only (default), risky (untested too) or none (time in town)", rules.AllMeals())
	liveOffOption = switchOption("harvest", "The party harvests what it needs each day, until something happens")
)

func dayCommand() command {
	return command{
		path:        "day",
		description: "End the day: meals, hunger and travel lost",
		details: "For GMs, but with the house rule `players-end-day` anyone may end a single day. " +
			"If someone would go hungry beside untested food and `meals` is not given, the GM is asked first. " +
			"`harvest:true` stops early at an encounter, an illness or hunger.",
		example: "days:30 harvest:true",
		topic:   days,
		options: []parameter{daysOption, mealsOption, liveOffOption},
		action: action{writes: true, run: func(c *call) (*draft, error) {
			return passDays(c, rules.DayPlan{Days: cmp.Or(daysOption.of(c), 1), Meals: mealsOption.of(c), Harvest: liveOffOption.of(c)})
		}},
		buttons: map[verb]action{
			endDay:      {writes: true, run: passPressedDays("")},
			eatUntested: {writes: true, who: gms, run: passPressedDays(rules.RiskyMeals)},
			goHungry:    {writes: true, who: gms, run: passPressedDays(rules.SafeMeals)},
		},
	}
}

func (c *call) nextDay() Button { return c.offer(Neutral, "Next day", endDay, int64(c.Day)) }

func passPressedDays(meals rules.Meals) handler {
	return func(c *call) (*draft, error) {
		if c.press.arg(0) != int64(c.Day) {
			return nil, refusef("That button was for another day. It is now day %s; `/status` shows where things stand.", text.Number(c.Day))
		}
		days := min(max(1, c.press.arg(1)), rules.MaxDays)
		return passDays(c, rules.DayPlan{Days: int(days), Meals: meals, Harvest: c.press.arg(2) == 1})
	}
}

// passDays asks the GM if the plan names no meals and the choice matters.
func passDays(c *call, plan rules.DayPlan) (*draft, error) {
	isGM, undecided := c.isGM(), plan.Meals == ""
	plan.Meals = cmp.Or(plan.Meals, rules.SafeMeals)
	switch {
	case !isGM && !c.House.PlayersEndDay:
		return nil, c.onlyGMs("end the day, unless they turn on `players-end-day`")
	case !isGM && plan != rules.DayPlan{Days: 1, Meals: rules.SafeMeals}:
		return nil, c.onlyGMs("give `/day` options; players end one day at a time")
	case int(c.Day)+plan.Days > limit.Day:
		return nil, refusef("The calendar ends at day %s. Start a new campaign.", text.Number(limit.Day))
	}

	s := c.scene()
	if plan.Harvest {
		s = c.landScene(allAreas)
	}
	party := &rules.Party{Characters: c.Characters(), Larder: c.Larder(), FollowersHungryDays: c.FollowersHungryDays}
	if size := len(party.Characters); plan.Harvest && size*plan.Days > limit.HarvestDays {
		return nil, refusef("For %s, the limit is %s of harvest at a time.", text.Count(size, "character"), text.Count(limit.HarvestDays/size, "day"))
	}
	passed := s.PassDays(party, plan)
	if undecided && isGM && passed.HungerBesideUntested {
		args := []int64{int64(c.Day), int64(plan.Days), pick[int64](plan.Harvest, 1, 0)}
		hungry := slice.Map(passed.Hungry, func(ch *rules.Character) string { return string(ch.Name) })
		if passed.HungryFollowers > 0 {
			hungry = append(hungry, text.Count(passed.HungryFollowers, "follower"))
		}
		question := titledf(Caution, "Eat untested food?")
		// A harvest is rolled again after the answer, so only its risk is known.
		who := pick(plan.Harvest || len(hungry) == 0, "someone may", text.Series(hungry, "and")+" would")
		question.asidef("On safe food alone, %s go hungry%s. Nothing has happened yet.", who, pick(plan.Days > 1, " before the end", ""))
		c.offerInspection(question, doubtfulFoods(c.Larder().Piles())...)
		return nil, ask(question.leading(c.offer(Harm, "Eat untested", eatUntested, args...), c.offer(Neutral, "Go hungry", goHungry, args...)))
	}

	for _, ch := range party.Characters {
		c.SavePlay(ch)
	}
	c.SaveLarder(party.Larder)
	c.saveLand(s)
	c.Day, c.FollowersHungryDays = s.Day, party.FollowersHungryDays
	c.SaveParty()
	return c.morning(plan, party, passed), nil
}
