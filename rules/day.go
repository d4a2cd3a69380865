package rules

import (
	"cmp"
	"slices"
)

// MaxDays is the most days that pass at once.
const MaxDays = 3650

// A DayPlan is how days are to pass.
type DayPlan struct {
	Days    int
	Meals   Meals
	Harvest bool     // live off the land by harvesting
	Forage  Foraging // or by foraging
	Half    bool     // each ration does for two mouths
	// Stop is what ends the days early. If it is empty, trouble does when the
	// party gathers, and otherwise nothing.
	Stop Stopping
}

// Gathers reports whether the plan sends anyone out.
func (p DayPlan) Gathers() bool { return p.Harvest || p.Forage != "" }

// After is the plan for the days that a stop left over. A table that goes on
// after a mild illness does not want to be stopped by the next.
func (p DayPlan) After(passed DaysPassed) DayPlan {
	if p.Days -= passed.Days; passed.Stopped == ForIllness && !passed.Poisoning {
		p.Stop = AtDanger
	}
	return p
}

// Foraging is how much a party forages on each day of a run.
type Foraging string

// The ways to forage.
const (
	FreeTime Foraging = "on-the-march"
	UntilFed Foraging = "until-fed"
)

// Foragings lists the ways.
func Foragings() []Foraging { return []Foraging{FreeTime, UntilFed} }

// Stopping says which days end a run.
type Stopping string

// The choices.
const (
	AtTrouble Stopping = "trouble"
	AtDanger  Stopping = "danger" // any trouble but a mild illness
	NeverStop Stopping = "never"
)

// Stoppings lists the choices, the default first.
func Stoppings() []Stopping { return []Stopping{AtTrouble, AtDanger, NeverStop} }

// A Stop is a reason to end a run of days.
type Stop string

// The stops.
const (
	ForEncounter Stop = "an encounter"
	ForIllness   Stop = "an illness"
	ForHunger    Stop = "hunger"
	ForThirst    Stop = "thirst"
	ForRoom      Stop = "a full larder"
	ForArrival   Stop = "arrival"
	ForBarrier   Stop = "a barred way"
	ForLength    Stop = "the limit on one command's work"
)

// DaysPassed is what the table sees of the days that ended.
type DaysPassed struct {
	Days                                 int
	Harvested, Eaten, Spoiled, ThrownOut int // rations; Harvested is all that was gathered
	Drawn                                int // drinks of water found
	Hexes, OneHexDays                    int // travel lost, over all the days

	Travelled   int     // hexes entered
	Landmarks   []Coord // those of them that have a label
	CourseEnded Stop    // ForArrival or ForBarrier, if it did
	Barrier     Coord

	Encounters       []Encounter
	Meals            []Meal       // those worth telling: an illness, a lookalike, a lesson
	Hungry           []*Character // on the last day
	HungryFollowers  int          // on the last day
	Thirsty          []*Character // on the last day
	ThirstyFollowers int          // on the last day
	Poisoning        bool         // on the last day
	LeanDays         int          // on which anyone went hungry
	DryDays          int          // on which anyone went thirsty
	FullDays         int          // on which the larder had no room

	// HungerBesideUntested is set if untested food could have fed someone who
	// went without, whether it was in the larder or was left on the land.
	HungerBesideUntested bool
	// LeftUntested is set if food was left on the land because it would not be served.
	LeftUntested bool
	Stopped      Stop // why the days ended early, if they did
}

// An Encounter is something that met a character who was gathering alone.
type Encounter struct {
	Forager Name
	Prompt  string
	Day     Day
}

// A run is days in their passing. It keeps nothing from one day to the next that
// the scene and the party do not, so it may be cut anywhere and taken up again.
type run struct {
	*Scene
	party  *Party
	plan   DayPlan
	passed DaysPassed
	effort int // see maxEffort
	trips  int // harvests and periods of foraging

	// Made afresh each morning.
	company     *company
	diners      []*Character
	food, water course
	trouble     trouble
}

type trouble struct{ encounter, mild, hunger, thirst, full, leftUntested bool }

// One command must not hold up the others. Effort counts one for a meal, and as
// much for other work as it costs beside that.
const (
	maxEffort       = 1_200_000
	effortOfSearch  = 6
	effortOfFailure = 10 // a search that cannot be made, after a look at every area
	effortOfHarvest = 30
	effortOfRecall  = 30  // what a character knows of a food is looked up
	effortOfHex     = 200 // which is looked up, and shows its neighbours
	effortOfLesson  = 100 // which must be saved
)

// PassDays ends today and the days after it, and leaves the scene on the
// morning that follows.
func (s *Scene) PassDays(party *Party, plan DayPlan) DaysPassed {
	r := &run{Scene: s, party: party, plan: plan}
	stored := s.ForagedToday
	s.ForagedToday = party.foragedToday
	defer func() { s.ForagedToday = stored }()
	for r.passed.Days < plan.Days && r.passed.Stopped == "" {
		r.dawn()
		r.feed()
		r.countWant()
		r.dusk()
		if r.passed.Days < plan.Days {
			r.passed.Stopped = cmp.Or(r.passed.CourseEnded, r.stop())
		}
	}
	return r.passed
}

func (r *run) dawn() {
	if present := Present(r.party.Characters); r.company == nil || len(present) != len(r.company.byName) {
		r.company = newCompany(present)
	}
	r.diners = r.company.inTurn(r.Day)
	r.trouble, r.passed.Poisoning = trouble{}, false
	r.effort += len(r.party.Characters) + len(r.party.Larder)/4

	r.food = r.newCourse(Forage, &r.party.Larder, r.plan.Meals, (*Character).unfed)
	r.food.halved = r.plan.Half
	// Untested water is drunk last, whatever the meals.
	r.water = r.newCourse(Water, new(Larder), RiskyMeals, (*Character).undrunk)
	if r.Skins == nil || r.waterIsFree() {
		clear(r.water.owed)
	} else {
		r.water.store, r.Skins.Capacity = &r.Skins.Batches, r.House.Water*r.House.Mouths(r.diners)
		r.effort += len(r.Skins.Batches) / 4
	}
}

func (r *run) waterIsFree() bool { return r.Region.Wetness() == Wet || r.plan.Meals == NoMeals }

// feed gathers, water first, and serves. It gathers again for what a bad taste wastes.
func (r *run) feed() {
	if r.plan.Meals != NoMeals || r.plan.Gathers() {
		r.inspect(r.party.Larder)
	}
	r.gather(&r.water)
	r.gather(&r.food)
	if r.plan.Meals == NoMeals {
		clear(r.food.owed)
	}
	wanted := slices.Clone(r.food.owed)
	for _, c := range []*course{&r.water, &r.food} {
		for again := true; again; {
			again = !r.serve(c) && r.gather(c)
		}
	}
	for i, c := range r.diners {
		if !c.Today.Supped {
			countDay(&c.HalfDays, r.plan.Half && wanted[i] > 0 && r.food.owed[i] == 0)
		}
	}
}

func (r *run) dusk() {
	delay := r.House.Delay(r.party.Characters...)
	r.passed.Hexes += delay.Hexes
	if delay.OneHexOnly {
		r.passed.OneHexDays++
	}
	if r.trouble.full {
		r.passed.FullDays++
	}
	for _, c := range r.party.Characters {
		if c.Today.Supped = c.Today.Supped || c.Present(); r.party.OneOfSeveral {
			c.turnDay(r.Day, r.Day+1)
		} else {
			c.Today, c.Lived = Workday{}, nil
		}
	}
	r.fillSkinsIfWet()
	r.passed.CourseEnded = r.travel(delay)
	r.Day++
	r.passed.Days++
	r.passed.Spoiled += r.party.Larder.spoil(r.Day, r.House.Spoilage)
	r.party.Larder = slices.DeleteFunc(r.party.Larder, func(b Batch) bool { return b.Rations == 0 })
}

func (r *run) fillSkinsIfWet() {
	if r.Skins != nil && r.waterIsFree() {
		r.Skins.Capacity = r.House.Water * r.House.Mouths(r.party.Characters)
		r.Skins.Fill()
	}
}

func (r *run) stop() Stop {
	rule := r.plan.Stop
	if rule == "" && r.plan.Gathers() {
		rule = AtTrouble
	}
	switch {
	case rule == "", rule == NeverStop:
	case r.trouble.encounter:
		return ForEncounter
	case r.passed.Poisoning:
		return ForIllness
	case r.trouble.full:
		return ForRoom
	case r.trouble.mild && rule == AtTrouble:
		return ForIllness
	case r.trouble.thirst:
		return ForThirst
	case r.trouble.hunger:
		return ForHunger
	}
	if r.effort > maxEffort {
		return ForLength
	}
	return ""
}
