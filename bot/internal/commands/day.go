package commands

import (
	"cmp"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	endDay      route.Verb[struct{ Day rules.Day }] = "day"
	eatUntested route.Verb[planArgs]                = "day-risky"
	goHungry    route.Verb[planArgs]                = "day-safe"
)

type planArgs struct {
	Day     rules.Day
	Days    int
	Harvest bool
}

var (
	daysOption    = route.Number("days", "How many days pass. Default: 1", rules.Range[int]{Least: 1, Most: rules.MaxDays})
	mealsOption   = route.Choice("meals", "safe food only (default), risky (untested too) or none (time in town)", rules.AllMeals())
	liveOffOption = route.Switch("harvest", "The party harvests what it needs each day, until something happens")
)

func dayCommand() route.Command {
	return route.Command{
		Path:        "day",
		Description: "End the day: meals, hunger and travel lost",
		Details: "For GMs, but with the house rule `players-end-day` anyone may end a single day. " +
			"If someone would go hungry beside untested food and `meals` is not given, the GM is asked first. " +
			"`harvest:true` stops early at an encounter, an illness or hunger.",
		Example: "days:30 harvest:true",
		Topic:   days,
		Params:  []route.Parameter{daysOption, mealsOption, liveOffOption},
		Action: route.Action{Needs: aRegion, Writes: true, Run: func(c *route.Call) (*reply.Draft, error) {
			return passDays(c, rules.DayPlan{Days: cmp.Or(daysOption.Of(c), 1), Meals: mealsOption.Of(c), Harvest: liveOffOption.Of(c)})
		}},
		Buttons: []route.Binding{
			endDay.Runs(func(c *route.Call, args struct{ Day rules.Day }) (*reply.Draft, error) {
				return passPressedDays("")(c, planArgs{Day: args.Day})
			}),
			eatUntested.Runs(passPressedDays(rules.RiskyMeals)).ForGMs(),
			goHungry.Runs(passPressedDays(rules.SafeMeals)).ForGMs(),
		},
	}
}

func nextDayButton(c *route.Call) reply.Button {
	return endDay.Button(c, reply.Neutral, "Next day", struct{ Day rules.Day }{c.Ledger.Day})
}

func passPressedDays(meals rules.Meals) func(*route.Call, planArgs) (*reply.Draft, error) {
	return func(c *route.Call, args planArgs) (*reply.Draft, error) {
		if args.Day != c.Ledger.Day {
			return nil, reply.Refusef("That button was for another day. It is now day %s; `/status` shows where things stand.", text.Number(c.Ledger.Day))
		}
		return passDays(c, rules.DayPlan{Days: min(max(1, args.Days), rules.MaxDays), Meals: meals, Harvest: args.Harvest})
	}
}

// passDays asks the GM if the plan names no meals and the choice matters.
func passDays(c *route.Call, plan rules.DayPlan) (*reply.Draft, error) {
	isGM, undecided := c.IsGM(), plan.Meals == ""
	plan.Meals = cmp.Or(plan.Meals, rules.SafeMeals)
	switch {
	case !isGM && !c.Ledger.House.PlayersEndDay:
		return nil, c.OnlyGMs("end the day, unless they turn on `players-end-day`")
	case !isGM && plan != rules.DayPlan{Days: 1, Meals: rules.SafeMeals}:
		return nil, c.OnlyGMs("give `/day` options; players end one day at a time")
	case int(c.Ledger.Day)+plan.Days > limit.Day:
		return nil, reply.Refusef("The calendar ends at day %s. Start a new campaign.", text.Number(limit.Day))
	}

	s := c.Ledger.Scene(c.Dice)
	party := &rules.Party{Characters: c.Ledger.Characters(), Larder: c.Ledger.Larder(), FollowersHungryDays: c.Ledger.FollowersHungryDays}
	if size := len(party.Characters); plan.Harvest && size*plan.Days > limit.HarvestDays {
		return nil, reply.Refusef("For %s, the limit is %s of harvest at a time.", text.Count(size, "character"), text.Count(limit.HarvestDays/size, "day"))
	}
	passed := s.PassDays(party, plan)
	if undecided && isGM && passed.HungerBesideUntested {
		args := planArgs{c.Ledger.Day, plan.Days, plan.Harvest}
		hungry := slice.Map(passed.Hungry, func(ch *rules.Character) string { return string(ch.Name) })
		if passed.HungryFollowers > 0 {
			hungry = append(hungry, text.Count(passed.HungryFollowers, "follower"))
		}
		question := reply.New(reply.Caution, "Eat untested food?")
		// A harvest is rolled again after the answer, so only its risk is known.
		who := text.IfElse(plan.Harvest || len(hungry) == 0, "someone may", text.Series(hungry, "and")+" would")
		question.Notef("On safe food alone, %s go hungry%s. Nothing has happened yet.", who, text.If(plan.Days > 1, " before the end"))
		offerInspection(c, question, doubtfulFoods(c.Ledger.Larder()))
		return nil, reply.Ask(question.OfferFirst(eatUntested.Button(c, reply.Harm, "Eat untested", args), goHungry.Button(c, reply.Neutral, "Go hungry", args)))
	}

	for _, ch := range party.Characters {
		c.Ledger.SavePlay(ch)
	}
	c.Ledger.SaveLarder(party.Larder)
	c.Ledger.SaveLand(s)
	c.Ledger.Day, c.Ledger.FollowersHungryDays = s.Day, party.FollowersHungryDays
	c.Ledger.SaveParty()
	return dayReport(c, plan, party, passed), nil
}
