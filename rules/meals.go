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
// bought, then untested, each oldest first. A party that lives off the land
// keeps the bought for last.
type menu struct {
	meals   Meals
	batches []*Batch
}

func (m Meals) menu(larder Larder, offTheLand bool) menu {
	var safe, bought, untested []*Batch
	for i := range larder {
		switch b := &larder[i]; {
		case !m.serves(b):
		case b.Label == Untested:
			untested = append(untested, b)
		case b.Bought:
			bought = append(bought, b)
		default:
			safe = append(safe, b)
		}
	}
	if offTheLand {
		return menu{m, append(append(safe, untested...), bought...)}
	}
	return menu{m, append(append(safe, bought...), untested...)}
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
