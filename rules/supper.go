package rules

// Meals says what the party eats when a day ends.
type Meals string

// The choices of meals.
const (
	SafeMeals  Meals = "safe"
	RiskyMeals Meals = "risky" // untested food too, once the safe is gone
	NoMeals    Meals = "none"  // fed elsewhere, as in town
	AskMeals   Meals = "ask"   // safe, but a GM is asked if that means hunger
)

// AllMeals lists the choices for a day, the default first.
func AllMeals() []Meals { return []Meals{SafeMeals, RiskyMeals, NoMeals} }

// StandingMeals lists the choices for the house rule, the default first.
func StandingMeals() []Meals { return []Meals{AskMeals, SafeMeals, RiskyMeals} }

func (m Meals) serves(b *Batch) bool {
	return b.Rations > 0 && (b.Label == Safe || b.Label == Untested && m == RiskyMeals)
}

// A menu is the batches in the order they are served: safe gathered food, then
// bought, then untested, each oldest first.
type menu struct {
	meals   Meals
	batches []*Batch
}

func (m Meals) menu(larder Larder) menu {
	var courses [3][]*Batch
	for i := range larder {
		switch b := &larder[i]; {
		case !m.serves(b):
		case b.Label == Untested:
			courses[2] = append(courses[2], b)
		case b.Bought:
			courses[1] = append(courses[1], b)
		default:
			courses[0] = append(courses[0], b)
		}
	}
	return menu{m, append(append(courses[0], courses[1]...), courses[2]...)}
}

// next passes over batches that have run out or turned suspect.
func (m *menu) next() *Batch {
	for ; len(m.batches) > 0; m.batches = m.batches[1:] {
		if m.meals.serves(m.batches[0]) {
			return m.batches[0]
		}
	}
	return nil
}

// inspect reports whether it found any batch sound.
func (r *run) inspect(batches Larder) bool {
	sound, thrownOut := r.company.inspect(batches)
	r.passed.ThrownOut += thrownOut.Rations()
	return sound != nil
}

// serve feeds each character who has not eaten, then each follower, and reports
// whether the food went round. Poison is no meal, so its eater is served again.
func (r *run) serve() bool {
	menu := r.plan.Meals.menu(r.party.Larder)
	for _, c := range r.diners {
		for !c.Today.Fed {
			if menu.next() == nil {
				return false
			}
			meal := r.serveTo(c, menu.next())
			if r.note(meal); meal.Learned && r.company.learn(meal.Food) && r.inspect(r.party.Larder) {
				menu = r.plan.Meals.menu(r.party.Larder)
			}
		}
	}
	for r.followersFed < r.House.Followers {
		if menu.next() == nil {
			return false
		}
		meal := r.swallow("", menu.next(), 0)
		if r.note(meal); meal.Outcome != Poisoned {
			r.followersFed++
		}
	}
	return true
}

// serveTo is Eat, except that a safe batch is no first taste for a sensitive
// stomach: nobody falls ill, or learns, from a meal that they did not choose.
func (s *Scene) serveTo(c *Character, batch *Batch) Meal {
	if batch.Label == Safe && s.sensitivity(c, batch) > 0 {
		c.Today.Fed = true
		return s.swallow(c.Name, batch, 0)
	}
	return s.Eat(c, batch)
}

// note takes a meal that was eaten. None is spotted, since whoever could spot it
// has inspected it.
func (r *run) note(meal Meal) {
	r.passed.Eaten++
	r.effort++
	if meal.Outcome != Fine || meal.Learned {
		r.passed.Meals = append(r.passed.Meals, meal)
		r.effort += effortOfLesson
	}
	r.trouble.mild = r.trouble.mild || meal.Outcome == Queasy
	r.passed.Poisoning = r.passed.Poisoning || meal.Outcome == Poisoned
}

// unfed is how many rations today's meals still take.
func (r *run) unfed() int {
	rations := r.House.Followers - r.followersFed
	for _, c := range r.diners {
		if !c.Today.Fed {
			rations++
		}
	}
	return rations
}

// countHunger reports whether anyone went without today.
func (r *run) countHunger() bool {
	fedElsewhere := r.plan.Meals == NoMeals
	r.passed.Hungry, r.passed.HungryFollowers = r.passed.Hungry[:0], 0
	for _, c := range r.party.Characters {
		switch {
		case !c.Present():
		case c.Today.Fed || fedElsewhere:
			c.HungryDays = 0
		default:
			c.HungryDays++
			r.passed.Hungry = append(r.passed.Hungry, c)
		}
	}
	if r.party.FollowersHungryDays++; fedElsewhere || r.followersFed == r.House.Followers {
		r.party.FollowersHungryDays = 0
	} else {
		r.passed.HungryFollowers = r.House.Followers - r.followersFed
	}
	if len(r.passed.Hungry)+r.passed.HungryFollowers == 0 {
		return false
	}
	r.passed.LeanDays++
	if r.trouble.leftUntested || r.party.Larder.Oldest(func(b *Batch) bool { return b.Label == Untested }) != nil {
		r.passed.HungerBesideUntested = true
	}
	return true
}
