package rules

import "slices"

// A course is one day's food, or one day's water, in the serving.
type course struct {
	quarry   Quarry // what finds more of it
	store    *Larder
	meals    Meals
	owed     []int // to each diner, and last to the followers
	poisoned []int // of what is owed, that which must now be safe
	halved   bool  // each ration does for two that are owed
	spare    bool  // the other half of the last one is still to give
}

func (r *run) newCourse(quarry Quarry, store *Larder, meals Meals, owedTo func(*Character) int) course {
	owed := make([]int, 0, len(r.diners)+1)
	for _, c := range r.diners {
		owed = append(owed, owedTo(c))
	}
	return course{quarry: quarry, store: store, meals: meals, owed: append(owed, r.House.Followers), poisoned: make([]int, len(owed)+1)}
}

// wanting is how much more must be gathered. Bought rations are the reserve, so
// they do not count.
func (c *course) wanting() int {
	owed := 0
	for i, n := range c.owed {
		owed += n - c.poisoned[i]
	}
	if c.halved && c.spare {
		owed /= 2
	} else if c.halved {
		owed = (owed + 1) / 2
	}
	return owed - c.store.count(func(b *Batch) bool { return c.meals.serves(b) && !b.Bought })
}

// serve gives each diner what they are owed, then the followers, and reports
// whether it went round. Poison does not count, and whoever has had it takes only
// what is safe, once the others have tasted.
func (r *run) serve(c *course) bool {
	wentRound := r.serveFrom(c, c.meals, func(diner int) bool { return c.owed[diner] > c.poisoned[diner] })
	if slices.Max(c.poisoned) > 0 {
		r.serveFrom(c, SafeMeals, func(diner int) bool { return c.poisoned[diner] > 0 && c.owed[diner] > 0 })
	}
	return wentRound
}

func (r *run) serveFrom(c *course, meals Meals, waits func(diner int) bool) bool {
	offTheLand := r.plan.Harvest || r.plan.Forage == UntilFed
	menu := meals.menu(*c.store, offTheLand)
	for i := range c.owed {
		for waits(i) {
			var meal Meal
			if c.spare {
				c.spare = false
			} else if batch := menu.next(); batch != nil {
				meal = r.serveTo(i, batch)
				c.spare = c.halved && meal.Outcome != Poisoned
			} else {
				return false
			}
			switch {
			case meal.Outcome != Poisoned:
				c.owed[i]--
				c.poisoned[i] = min(c.poisoned[i], c.owed[i])
			case i < len(r.diners):
				c.poisoned[i] = c.owed[i]
			default:
				c.poisoned[i]++ // one follower of many
			}
			if meal.Learned && r.company.learn(meal.Food) && r.inspect(*c.store) {
				menu = meals.menu(*c.store, offTheLand)
			}
		}
	}
	return true
}

// serveTo is Eat, except that a safe batch is no first taste for a sensitive
// stomach: nobody falls ill, or learns, from a meal that they did not choose.
// None is spotted, since whoever could spot it has inspected it.
func (r *run) serveTo(diner int, batch *Batch) (meal Meal) {
	if diner < len(r.diners) && batch.Kind != Drink && r.diners[diner].Lore.asked[batch.Food] == nil {
		r.effort += effortOfRecall
	}
	switch {
	case diner == len(r.diners):
		meal = r.swallow("", batch, 0)
	case batch.Kind == Drink, batch.Label == Safe && r.sensitivity(r.diners[diner], batch) > 0:
		meal = r.swallow(r.diners[diner].Name, batch, 0)
	default:
		meal = r.Eat(r.diners[diner], batch)
	}
	if r.effort++; !meal.Drink {
		r.passed.Eaten++
	}
	if meal.Outcome != Fine || meal.Learned {
		r.passed.Meals = append(r.passed.Meals, meal)
		r.effort += effortOfLesson
	}
	r.trouble.mild = r.trouble.mild || meal.Outcome == Queasy
	r.passed.Poisoning = r.passed.Poisoning || meal.Outcome == Poisoned
	return meal
}

// inspect reports whether it found any batch sound.
func (r *run) inspect(batches Larder) bool {
	sound, thrownOut := r.company.inspect(batches)
	r.passed.ThrownOut += thrownOut.Rations()
	return sound != nil
}

// shortOf counts another day in a row for those whom the course left short, and
// ends the run of days for the rest.
func (r *run) shortOf(c *course, days func(*Character) *int, followersDays *int) (short []*Character, followers int) {
	for i, diner := range r.diners {
		if !diner.Today.Supped {
			countDay(days(diner), c.owed[i] > 0)
		}
	}
	followers = c.owed[len(r.diners)]
	countDay(followersDays, followers > 0)
	for _, ch := range r.party.Characters {
		if ch.Present() && !ch.Today.Supped && *days(ch) > 0 {
			short = append(short, ch)
		}
	}
	return short, followers
}

func countDay(inARow *int, another bool) {
	if *inARow++; !another {
		*inARow = 0
	}
}

// countWant sees who went without today.
func (r *run) countWant() {
	p := &r.passed
	p.Hungry, p.HungryFollowers = r.shortOf(&r.food, func(c *Character) *int { return &c.HungryDays }, &r.party.FollowersHungryDays)
	p.Thirsty, p.ThirstyFollowers = r.shortOf(&r.water, func(c *Character) *int { return &c.ThirstyDays }, &r.party.FollowersThirstyDays)
	if r.trouble.thirst = p.Thirsty != nil || p.ThirstyFollowers > 0; r.trouble.thirst {
		p.DryDays++
	}
	if r.trouble.hunger = p.Hungry != nil || p.HungryFollowers > 0; r.trouble.hunger {
		p.LeanDays++
		p.HungerBesideUntested = p.HungerBesideUntested || r.trouble.leftUntested || r.party.Larder.Oldest(func(b *Batch) bool { return b.Label == Untested }) != nil
	}
}
