package commands

import (
	"cmp"
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	endDay      route.Verb[dayArgs]  = "day"
	eatUntested route.Verb[planArgs] = "day-risky"
	goHungry    route.Verb[planArgs] = "day-safe"
	moreDays    route.Verb[planArgs] = "day-more"
)

// planArgs is a plan, and the day that it was offered on.
type planArgs struct {
	Day                 rules.Day
	Days                int
	Harvest             bool
	Dawn                int64
	Forage, Stop, Meals int // each a place in its list of choices, from 1
	AllDays             int // in the run that these days finish
	Half, InCamp        bool
	Answer              int // given about meals, which stands until the house rule gives another
	SetOut              bool
}

var (
	daysOption    = route.Number("days", "How many days pass. Default: 1", rules.Range[int]{Least: 1, Most: rules.MaxDays})
	mealsOption   = route.Choice("meals", "safe food only, risky (untested too) or none (time in town). Default: the house rule", rules.AllMeals())
	liveOffOption = route.Switch("harvest", "The party harvests what it needs each day")
	dailyOption   = route.Choice("forage", "The party forages each day: in its free time, or until the day's meals are found", rules.Foragings())
	halfOption    = route.Switch("half", "Half rations: each does for two mouths")
	stopOption    = route.Choice("stop", "Stop early at any trouble (default), only at danger, or never", rules.Stoppings())
)

func dayCommand() route.Command {
	return route.Command{
		Path:        "day",
		Description: "End the day, or let days run: meals, hunger and travel lost",
		Details: "For GMs, but with the house rule `players-end-day` anyone may end a single day. " +
			"With `forage` or `harvest` the party feeds itself, and stops after a day of trouble: an encounter, an illness, hunger or a full larder. " +
			"`stop:danger` goes on through a mild illness. " +
			"If someone would go hungry for want of untested food, the GM is asked first, unless `meals` or the house rule has answered.",
		Example: "days:10 forage:on-the-march",
		Topic:   days,
		Params:  []route.Parameter{daysOption, mealsOption, liveOffOption, dailyOption, stopOption, halfOption},
		Action:  route.Action{Needs: aRegion, Writes: true, Run: passTypedDays},
		Buttons: []route.Binding{
			endDay.Runs(func(c *route.Call, args dayArgs) (*reply.Draft, error) {
				return passPressedDays("")(c, planArgs{Day: args.Day, Dawn: args.Dawn})
			}),
			eatUntested.Runs(passPressedDays(rules.RiskyMeals)).ForGMs(),
			goHungry.Runs(passPressedDays(rules.SafeMeals)).ForGMs(),
			moreDays.Runs(passPressedDays("")).ForGMs(),
		},
	}
}

func passTypedDays(c *route.Call) (*reply.Draft, error) {
	plan := rules.DayPlan{
		Days: cmp.Or(daysOption.Of(c), 1), Meals: mealsOption.Of(c), Half: halfOption.Of(c),
		Harvest: liveOffOption.Of(c), Forage: dailyOption.Of(c), Stop: stopOption.Of(c),
	}
	if plan.Harvest && plan.Forage != "" {
		return nil, reply.Refusef("Give `forage` or `harvest:true`, not both. Foraging suits the road, and harvesting a camp.")
	}
	return passDays(c, daysRequest{plan: plan, allDays: plan.Days})
}

func passPressedDays(answer rules.Meals) func(*route.Call, planArgs) (*reply.Draft, error) {
	return func(c *route.Call, args planArgs) (*reply.Draft, error) {
		if err := checkToday(c, dayArgs{args.Day, args.Dawn}); err != nil {
			return nil, err
		} else if args.Harvest && args.InCamp && c.Ledger.Camp == 0 {
			return nil, c.Stale(campBroken)
		} else if j := c.Ledger.Journey(); args.SetOut && (j == nil || j.Course == nil) {
			return nil, c.Stale("the party has no course")
		}
		plan := rules.DayPlan{
			Days: min(max(1, args.Days), rules.MaxDays), Meals: chosen(rules.AllMeals(), args.Meals),
			Half: args.Half, Harvest: args.Harvest, Forage: chosen(rules.Foragings(), args.Forage), Stop: chosen(rules.Stoppings(), args.Stop),
		}
		return passDays(c, daysRequest{plan, min(max(plan.Days, args.AllDays), rules.MaxDays), cmp.Or(answer, chosen(rules.AllMeals(), args.Answer)), args.SetOut})
	}
}

// A daysRequest is days to pass, as they were asked for.
type daysRequest struct {
	plan    rules.DayPlan // its Meals are empty unless they were typed
	allDays int
	answer  rules.Meals
	setOut  bool // the days are as many as the course takes
}

func (r daysRequest) args(c *route.Call) planArgs {
	return planArgs{
		Day: c.Ledger.Day, Dawn: c.Ledger.Dawn, InCamp: c.Ledger.Camp != 0,
		Days: r.plan.Days, AllDays: r.allDays, Harvest: r.plan.Harvest, Half: r.plan.Half, SetOut: r.setOut,
		Forage: 1 + slices.Index(rules.Foragings(), r.plan.Forage), Stop: 1 + slices.Index(rules.Stoppings(), r.plan.Stop),
		Meals: 1 + slices.Index(rules.AllMeals(), r.plan.Meals), Answer: 1 + slices.Index(rules.AllMeals(), r.answer),
	}
}

// chosen is empty for a place that the list does not have.
func chosen[S ~string](choices []S, place int) S {
	if place < 1 || place > len(choices) {
		return ""
	}
	return choices[place-1]
}

func nextDayButton(c *route.Call) reply.Button {
	return endDay.Button(c, reply.Neutral, "Next day", today(c))
}

func passDays(c *route.Call, asked daysRequest) (*reply.Draft, error) {
	l, plan, isGM := c.Ledger, asked.plan, c.IsGM()
	usual, mayAsk := l.House.UsualMeals()
	plan.Meals = cmp.Or(plan.Meals, text.If(mayAsk, asked.answer), usual)
	switch {
	case !isGM && !l.House.PlayersEndDay:
		return nil, c.OnlyGMs("end the day, unless they turn on `players-end-day`")
	case !isGM && plan != rules.DayPlan{Days: 1, Meals: usual}:
		return nil, c.OnlyGMs("give `/day` options; players end one day at a time")
	case int(l.Day)+plan.Days > limit.Day:
		return nil, reply.Refusef("The calendar ends at day %s. Start a new campaign.", text.Number(limit.Day))
	}

	s, party := l.Scene(c.Dice), l.Party()
	s.Skins, s.Atlas = l.Skins(), atlas(c)
	from := l.Region
	passed := s.PassDays(party, plan)
	if passed.HungerBesideUntested && mayAsk && asked.plan.Meals == "" && asked.answer == "" && isGM {
		return nil, askAboutMeals(c, asked, passed)
	}
	l.Dawn = dawnOf(c)
	l.SaveDays(s, party)

	d := reply.New(reply.Neutral, "Day %s dawns", text.Number(l.Day))
	reportLength(d, asked, passed)
	reportTravel(c, d, passed, from)
	reportDays(c, d, s.Skins, plan, party, passed)
	if passed.CourseEnded != "" {
		return offerMorning(c, d), nil
	} else if asked.plan = asked.plan.After(passed); asked.plan.Days > 0 {
		d.Offer(moreDays.Button(c, reply.Good, "Continue", asked.args(c)))
	} else if asked.plan.Days = asked.allDays; plan.Gathers() || asked.allDays > 1 {
		d.Offer(moreDays.Button(c, reply.Neutral, "Same again", asked.args(c)))
	}
	return offerMorning(c, d), nil
}

// askAboutMeals takes back the days that were tried on safe food.
func askAboutMeals(c *route.Call, asked daysRequest, passed rules.DaysPassed) error {
	plan := asked.plan
	hungry := slice.Map(passed.Hungry, func(ch *rules.Character) string { return string(ch.Name) })
	if passed.HungryFollowers > 0 {
		hungry = append(hungry, text.Count(passed.HungryFollowers, "follower"))
	}
	// Gathering is rolled again after the answer, so only its risk is known.
	who := text.IfElse(plan.Gathers() || len(hungry) == 0, "someone may", text.Series(hungry, "and")+" would")
	question := reply.New(reply.Caution, "Eat untested food?")
	question.Notef("On safe food alone, %s go hungry%s. Nothing has happened yet.", who, text.If(plan.Days > 1, " before the end"))
	args := asked.args(c)
	return reply.Ask(question.Offer(eatUntested.Button(c, reply.Harm, "Eat untested", args), goHungry.Button(c, reply.Neutral, "Go hungry", args)))
}
