package rules

import (
	"math"
	"slices"
	"sync"
)

// The planner: who goes out on a day that runs itself, and for what.

// gather sends the party out for a course as the plan says, and reports whether
// anyone went. It may be called again the same day, for the time and hands left.
func (r *run) gather(c *course) bool {
	if !r.plan.Gathers() {
		return false
	}
	need, before := c.wanting(), r.trips
	// A try that takes neither time nor land is always worth making.
	if free := r.plan.Forage == FreeTime || r.plan.Forage == UntilFed && !r.procedure().Timed() && !r.depletes(); free && c.quarry == Forage {
		need = math.MaxInt
	} else if need <= 0 {
		return false
	}
	harvests := r.plan.Harvest || r.procedure() == WildcraftingProcedure
	switch {
	case r.plan.Forage == FreeTime:
		for _, g := range r.gatherers(c, r.foragedDeck) {
			need, _ = r.forageWithin(r.House.Delay(g.Character), g, c, need)
		}
	case harvests && c.quarry == Forage:
		// In camp, what is left of the day after harvesting costs nothing to use.
		if need = r.harvestFor(need, r.gatherers(c, r.wholeDeck)); need > 0 && r.Camp != nil {
			r.forageFor(c, need)
		}
	default:
		r.forageFor(c, need)
	}
	return r.trips > before
}

// A gatherer is someone who may be sent out, and which foods are worth their taking.
type gatherer struct {
	*Character
	doubts Doubts
	takes  choosiness
	// sparing is set if they would give up travel for a choosy search, though the
	// bought rations cover the day. Then they go only in time that is free.
	sparing bool
}

// choosiness says whether to take a food. Nil takes everything.
type choosiness func(Food) bool

func (takes choosiness) among(foods []Food) []Food {
	if takes == nil {
		return foods
	}
	return slices.DeleteFunc(slices.Clone(foods), func(f Food) bool { return !takes(f) })
}

// gatherers lists the surest first. Nobody spends land or travel on food that
// will not be served; what comes free on the march is kept, whatever it is.
func (r *run) gatherers(wanted *course, from func() *deck) (gatherers []gatherer) {
	takesAll := r.plan.Meals == RiskyMeals || r.plan.Forage == FreeTime && !r.depletes()
	anyServable := sync.OnceValue(func() bool { return slices.ContainsFunc(from().foods, r.servable) })
	covered := sync.OnceValue(func() bool {
		return r.House.Movement && r.Camp == nil && wanted.store.count(func(b *Batch) bool { return b.Bought }) >= wanted.wanting()
	})
	for _, c := range r.diners {
		switch doubts := r.Doubts(c); {
		case c.Idle:
		case takesAll, doubts == Doubts{}:
			gatherers = append(gatherers, gatherer{Character: c, doubts: doubts})
		case wanted.quarry == Water, anyServable():
			gatherers = append(gatherers, gatherer{c, doubts, r.servable, covered()})
		}
	}
	slices.SortStableFunc(gatherers, func(a, b gatherer) int { return a.doubts.weight() - b.doubts.weight() })
	return gatherers
}

// weight orders foragers: a rank check can bring an encounter as well as bad
// food, so any shortfall in rank weighs more than being an outsider.
func (d Doubts) weight() int {
	if d.Outsider {
		return 2*d.RanksShort + 1
	}
	return 2 * d.RanksShort
}

// servable reports whether a food is safe whoever gathers it, or can be inspected.
func (r *run) servable(food Food) bool {
	if r.effort++; !food.Kind.Foraged() || r.company.knows(food.Name) {
		return true
	}
	r.trouble.leftUntested, r.passed.LeftUntested = true, true
	return false
}

func (r *run) hasRoom(batches int) bool {
	r.trouble.full = r.trouble.full || len(r.party.Larder)+batches > MaxBatches
	return !r.trouble.full
}

// stow inspects a haul, adds it to the larder, and returns how much of it will be served.
func (r *run) stow(c *Character, haul Haul) int {
	r.passed.Harvested += haul.Rations()
	if haul.Encounter != "" {
		r.trouble.encounter = true
		r.passed.Encounters = append(r.passed.Encounters, Encounter{c.Name, haul.Encounter, r.Day})
	}
	r.inspect(haul.Batches)
	r.party.Larder = append(r.party.Larder, haul.Batches...)
	return Larder(haul.Batches).count(r.plan.Meals.serves)
}

// harvestFor returns what is left of the need.
func (r *run) harvestFor(need int, gatherers []gatherer) int {
	gatherers = slices.DeleteFunc(gatherers, func(g gatherer) bool { return g.Today.Harvested || g.sparing })
	for sent, g := range gatherers {
		if need <= 0 || !r.hasRoom(MaxNodes) {
			break
		}
		wanted, hands := need, len(gatherers)-sent
		if hands == 1 && r.plan.Meals == RiskyMeals {
			// Nobody will be left to make up for a bad taste, which a third of doubtful food gives.
			wanted += r.party.Larder.count(func(b *Batch) bool { return b.Label == Untested }) / 2
		}
		// One who cannot go today is passed over, since another may.
		r.effort += effortOfHarvest
		if harvest, err := r.harvest(g, r.planToFeed(g, wanted, hands)); err == nil {
			need -= r.stow(g.Character, harvest.Haul)
			r.trips++
		}
	}
	return need
}

// forageFor has everyone use the time that costs no more travel than is lost
// already, and only then gives up the least travel that lets anyone go on.
func (r *run) forageFor(c *course, need int) {
	gatherers := r.gatherers(c, r.foragedDeck)
	for allowed := r.House.Delay(r.diners...); need > 0 && gatherers != nil; {
		var next []gatherer
		var least Delay
		for _, g := range gatherers {
			var wanted *Delay
			if need, wanted = r.forageWithin(allowed, g, c, need); wanted != nil && !g.sparing {
				if next == nil || wanted.within(least) {
					least = *wanted
				}
				next = append(next, g)
			}
		}
		allowed, gatherers = allowed.worse(least), next
	}
}

// forageWithin has one gatherer forage for a need, and returns what is left of
// it. If only the allowed delay stopped them, it gives the one that they would cause.
func (r *run) forageWithin(allowed Delay, g gatherer, c *course, need int) (left int, wanted *Delay) {
	attempt := Attempt{Span: Span{marching: r.plan.Forage == FreeTime}}
	for search := r.party.search(g.Character, c.quarry); need > 0; {
		if delay := r.delayAfter(g.Character, search); !delay.within(allowed) {
			return need, &delay
		}
		if most := r.MostBatches(c.quarry, Attempt{}); most > 0 && !r.hasRoom(most) {
			break
		}
		foraged, err := r.try(g, search, attempt)
		if err != nil {
			r.effort += effortOfFailure
			break
		}
		r.trips, r.effort = r.trips+1, r.effort+effortOfSearch
		if foraged.Water != nil {
			r.passed.Drawn += foraged.Water.Rations
		}
		if food := r.stow(g.Character, foraged.Haul); c.quarry == Forage {
			need -= food
		} else if foraged.Water != nil {
			need -= foraged.Water.Rations
		}
	}
	return need, nil
}
