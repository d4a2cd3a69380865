package rules

import (
	"cmp"
	"slices"
)

// MaxDays is the most days that pass at once.
const MaxDays = 3650

// A Party is everyone who eats, and their food.
type Party struct {
	Characters          []*Character
	Larder              Larder
	FollowersHungryDays int // in a row on which any went without
}

// A DayPlan is how days are to pass.
type DayPlan struct {
	Days    int
	Meals   Meals
	Harvest bool // live off the land, until something needs the GM
}

// DaysPassed is what the table sees of the days that ended.
type DaysPassed struct {
	Days                      int
	Harvested, Eaten, Spoiled int // rations
	Hexes, OneHexDays         int // travel lost, over all the days

	Encounters      []Encounter
	Meals           []Meal       // those worth telling: an illness, a lookalike, a lesson
	Hungry          []*Character // on the last day
	HungryFollowers int          // on the last day
	// HungerBesideUntested is set if untested food could have fed someone who
	// went without.
	HungerBesideUntested bool
	Stopped              Stop // why a harvest ended early, if it did
}

// An Encounter is something that met a character who was harvesting alone.
type Encounter struct {
	Forager Name
	Prompt  string
}

// A Stop is a reason to end a run of harvest days.
type Stop string

// The stops.
const (
	ForEncounter Stop = "an encounter"
	ForIllness   Stop = "an illness"
	ForHunger    Stop = "hunger"
	ForRoom      Stop = "a full larder"
)

// PassDays ends today and the days after it, and leaves the scene on the
// morning that follows.
func (s *Scene) PassDays(party *Party, plan DayPlan) DaysPassed {
	var passed DaysPassed
	gatherers := s.surestFirst(party.Characters)
	for passed.Days < plan.Days && passed.Stopped == "" {
		var stop Stop
		if plan.Harvest {
			stop = s.liveOffTheLand(party, gatherers, plan.Meals, &passed)
		}
		stop = cmp.Or(stop, s.supper(party, plan.Meals, &passed))

		delay := s.House.Delay(party.Characters...)
		passed.Hexes += delay.Hexes
		if delay.OneHexOnly {
			passed.OneHexDays++
		}
		for _, c := range party.Characters {
			c.Today = Workday{}
		}
		s.Day++
		passed.Days++
		passed.Spoiled += party.Larder.spoil(s.Day, s.House.Spoilage)
		party.Larder = slices.DeleteFunc(party.Larder, func(b Batch) bool { return b.Rations == 0 })
		if plan.Harvest && passed.Days < plan.Days {
			passed.Stopped = stop
		}
	}
	return passed
}

// liveOffTheLand sends characters out, the surest first, until today's food is
// gathered. Bought rations are the reserve, so they do not count as gathered,
// but nobody more is sent for the sake of a shortfall that they can cover.
func (s *Scene) liveOffTheLand(party *Party, gatherers []*Character, meals Meals, passed *DaysPassed) (stop Stop) {
	if meals == NoMeals {
		meals = SafeMeals
	}
	mouths := s.House.Followers
	for _, c := range gatherers {
		if c.Present() && !c.Today.Fed {
			mouths++
		}
	}
	gatherers = slices.DeleteFunc(slices.Clone(gatherers), func(c *Character) bool { return !c.Present() || c.Today.Harvested })

	toGather := mouths - party.Larder.count(func(b *Batch) bool { return meals.serves(b) && !b.Bought })
	toFeed := mouths - party.Larder.count(meals.serves)
	for sent, c := range gatherers {
		need := max(toGather, toFeed)
		if need <= 0 {
			break
		}
		if len(party.Larder)+MaxNodes > MaxBatches {
			return cmp.Or(stop, ForRoom)
		}
		harvest, err := s.Harvest(c, s.planToFeed(c, need, len(gatherers)-sent))
		if err != nil {
			continue // this one cannot go today, but another may
		}
		party.Larder = append(party.Larder, harvest.Batches...)
		passed.Harvested += harvest.Rations()
		toGather -= harvest.Rations()
		toFeed -= Larder(harvest.Batches).count(meals.serves)
		if harvest.Encounter != "" {
			passed.Encounters, stop = append(passed.Encounters, Encounter{c.Name, harvest.Encounter}), ForEncounter
		}
	}
	return stop
}

func (s *Scene) surestFirst(characters []*Character) []*Character {
	return slices.SortedStableFunc(slices.Values(characters), func(a, b *Character) int { return s.Doubts(a).weight() - s.Doubts(b).weight() })
}

// weight orders foragers: a rank check can bring an encounter as well as bad
// food, so any shortfall in rank weighs more than being an outsider.
func (d Doubts) weight() int {
	if d.Outsider {
		return 2*d.RanksShort + 1
	}
	return 2 * d.RanksShort
}
