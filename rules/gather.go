package rules

import (
	"math"
	"slices"
	"sync"
)

// The planner: who goes out on a day that runs itself, and for what.

// gather sends the party out as the plan says, and reports whether anyone went.
// It may be called again the same day, for whatever time and hands are left.
func (r *run) gather() bool {
	if !r.plan.Gathers() {
		return false
	}
	// Bought rations are the reserve, so they do not count as gathered.
	need, before := r.unfed()-r.party.Larder.count(func(b *Batch) bool { return r.plan.Meals.serves(b) && !b.Bought }), r.trips
	if need <= 0 && r.plan.Forage != FreeTime {
		return false
	}
	switch gatherers := r.gatherers(); {
	case r.plan.Harvest:
		r.harvestFor(need, gatherers)
	case r.plan.Forage == UntilFed:
		r.forageFor(need, gatherers)
	default:
		for _, g := range gatherers {
			r.forageWithin(r.House.Delay(g.Character), g, math.MaxInt)
		}
	}
	return r.trips > before
}

// A gatherer is someone who may be sent out, and which foods are worth their taking.
type gatherer struct {
	*Character
	doubts Doubts
	takes  choosiness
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
func (r *run) gatherers() (gatherers []gatherer) {
	takesAll := r.plan.Meals == RiskyMeals || r.plan.Forage == FreeTime && !r.depletes()
	anyServable := sync.OnceValue(func() bool {
		from := r.foragedDeck()
		if r.plan.Harvest {
			from = r.wholeDeck()
		}
		r.effort += len(from.foods) / 4
		return slices.ContainsFunc(from.foods, r.servable)
	})
	for _, c := range r.diners {
		switch doubts := r.Doubts(c); {
		case c.Idle, r.plan.Harvest && c.Today.Harvested:
		case takesAll, doubts == Doubts{}:
			gatherers = append(gatherers, gatherer{c, doubts, nil})
		case anyServable():
			gatherers = append(gatherers, gatherer{c, doubts, r.servable})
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
	if !food.Kind.Foraged() || r.company.knows(food.Name) {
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

func (r *run) harvestFor(need int, gatherers []gatherer) {
	for sent, g := range gatherers {
		if need <= 0 || !r.hasRoom(MaxNodes) {
			return
		}
		// One who cannot go today is passed over, since another may.
		if harvest, err := r.harvest(g, r.planToFeed(g, need, len(gatherers)-sent)); err == nil {
			need -= r.stow(g.Character, harvest.Haul)
			r.trips, r.effort = r.trips+1, r.effort+effortOfHarvest
		}
	}
}

// forageFor has everyone use the time that costs no more travel than is lost
// already, and only then gives up the least travel that lets anyone go on.
func (r *run) forageFor(need int, gatherers []gatherer) {
	for allowed := r.House.Delay(r.diners...); need > 0 && gatherers != nil; {
		var next []gatherer
		var least Delay
		for _, g := range gatherers {
			var wanted *Delay
			if need, wanted = r.forageWithin(allowed, g, need); wanted != nil {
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
func (r *run) forageWithin(allowed Delay, g gatherer, need int) (left int, wanted *Delay) {
	for search := r.party.search(g.Character, Forage); need > 0; {
		if delay := r.delayAfter(g.Character, search, 1); !delay.within(allowed) {
			return need, &delay
		}
		if !r.hasRoom(1) {
			break
		}
		foraged, err := r.forage(g, search, OnePeriod())
		if err != nil {
			break
		}
		need -= r.stow(g.Character, foraged.Haul)
		r.trips, r.effort = r.trips+1, r.effort+effortOfSearch
	}
	return need, nil
}
