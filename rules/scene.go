package rules

import "slices"

// A Scene is where and when the party acts, and under which rules.
type Scene struct {
	House  HouseRules
	Day    Day
	Region Region
	Camp   *Camp  // nil while passing through
	Foods  []Food // the terrain's table
	Skins  *Skins // nil unless water is counted
	Atlas  *Atlas // nil unless the party may move on a map
	Dice   *Dice

	// RecallFoods, if set, fills in Foods when a food is first drawn.
	RecallFoods func() []Food
	// ForagedToday, if set, lists the procedures by which the party has tried for food.
	ForagedToday func() []Procedure

	foraged, whole *deck // made from Foods on first use
	homes          map[homeQuestion]bool
	keys           map[Terrain]Key
}

type homeQuestion struct {
	homes   *Terrain // the first
	count   int
	terrain Terrain
}

// atHome remembers its answer for a character of many homes, since a run of days
// asks again and again.
func (s *Scene) atHome(c *Character) bool {
	if len(c.Homes) < 2 {
		return c.atHome(s.Region.Terrain())
	}
	question := homeQuestion{&c.Homes[0], len(c.Homes), s.Region.Terrain()}
	if _, asked := s.homes[question]; !asked {
		if s.homes == nil {
			s.homes, s.keys = map[homeQuestion]bool{}, map[Terrain]Key{}
		}
		here := s.key(question.terrain)
		s.homes[question] = slices.ContainsFunc(c.Homes, func(home Terrain) bool { return s.key(home) == here })
	}
	return s.homes[question]
}

func (s *Scene) key(t Terrain) Key {
	if s.keys[t] == "" {
		s.keys[t] = Name(t).Key()
	}
	return s.keys[t]
}

// success is what a d6 must reach for something to happen, in every rule.
const success = 5

// A deck is foods ready to be drawn by weight.
type deck struct {
	foods []Food
	shape shape
}

func newDeck(foods []Food, admits func(Kind) bool) *deck {
	d := &deck{foods: make([]Food, 0, len(foods)), shape: shape{1, make([]int, 0, len(foods))}}
	total := 0
	for _, food := range foods {
		if admits(food.Kind) {
			total += food.Weight
			d.foods, d.shape.cumulative = append(d.foods, food), append(d.shape.cumulative, total)
		}
	}
	return d
}

func (s *Scene) foods() []Food {
	if s.Foods == nil && s.RecallFoods != nil {
		s.Foods = s.RecallFoods()
	}
	return s.Foods
}

func (s *Scene) foragedDeck() *deck {
	if s.foraged == nil {
		s.foraged = newDeck(s.foods(), Kind.Foraged)
	}
	return s.foraged
}

func (s *Scene) wholeDeck() *deck {
	if s.whole == nil {
		s.whole = newDeck(s.foods(), func(Kind) bool { return true })
	}
	return s.whole
}

func (s *Scene) drawFood(by Name, from *deck) Food {
	roll := s.Dice.draw(by, FoodDie, from.shape)
	food := from.foods[roll.Face-1]
	roll.For = food.Name
	s.Dice.seen.keep(roll)
	return food
}

// show records a roll that the table sees.
func (s *Scene) show(roll Roll) { s.Dice.seen.keep(roll) }

// hide records a roll that only open rolls would show.
func (s *Scene) hide(roll Roll) {
	if s.House.OpenRolls {
		s.show(roll)
		return
	}
	s.Dice.hidden.keep(roll)
}

// Lesson is knowledge gained here and now.
func (s *Scene) Lesson(how Learning) Lesson {
	return Lesson{How: how, Region: s.Region.Name, Day: s.Day}
}
