package rules

import "math/big"

// A Distribution is the exact chance of each result that can happen.
type Distribution[T comparable] map[T]*big.Rat

// Of is the chance of a result.
func (d Distribution[T]) Of(result T) *big.Rat {
	if d[result] == nil {
		return new(big.Rat)
	}
	return d[result]
}

// Mean is the average of a number.
func Mean(d Distribution[int]) *big.Rat {
	mean := new(big.Rat)
	for n, chance := range d {
		mean.Add(mean, new(big.Rat).Mul(big.NewRat(int64(n), 1), chance))
	}
	return mean
}

// Odds are a character's chances here, from what players may know: the
// region's danger is left out. They come from playing the rules themselves
// with every fall of the dice.
type Odds struct {
	Periods   map[Quarry]Distribution[int] // from now to a find
	Try       Distribution[int]            // rations from a day's one try; nil in the simple procedure
	Encounter Distribution[bool]           // in one find or harvest
	Meal      Distribution[Outcome]        // on eating their own find; nil if nothing can be foraged
	Harvest   Distribution[int]            // rations from a whole day's work
}

// Odds works out the chances of a character who has these searches.
func (s *Scene) Odds(c *Character, searches []Search) Odds {
	odds := Odds{Periods: map[Quarry]Distribution[int]{}}
	for _, quarry := range Quarries() {
		if s.ProcedureFor(quarry) != SimpleProcedure || quarry == Water && s.House.Water == 0 {
			continue
		}
		search := Search{Quarry: quarry}
		for _, begun := range searches {
			if begun.Quarry == quarry && begun.Open() {
				search = begun
			}
		}
		odds.Periods[quarry] = s.periodOdds(c, search)
	}

	// Dice that cannot change the result are pinned, to spare their branches.
	odds.Encounter = everyFall(s, c, Hand{EncounterDie: 1}, func(trial *Scene, c *Character) (bool, bool) {
		return trial.bringIn(c).Encounter != "", true
	})
	odds.Harvest = everyFall(s, c, Hand{FoodDie: 1, RankDie: 1, MishapDie: 6, DangerDie: 1}, func(trial *Scene, c *Character) (int, bool) {
		harvest, _ := trial.Harvest(c, HarvestPlan{}) // an obstacle is a harvest of nothing
		return harvest.Rations(), true
	})
	if s.procedure() != SimpleProcedure {
		odds.Try = everyFall(s, c, Hand{FoodDie: 1, RankDie: 1, MishapDie: 6, DangerDie: 1}, func(trial *Scene, c *Character) (int, bool) {
			foraged, _ := trial.Try(c, &Search{Quarry: Forage}, Attempt{}) // an obstacle is a find of nothing
			return foraged.Rations(), true
		})
	}
	if s.checkGround(c, Forage) == nil {
		deck := s.familiarities(c)
		odds.Meal = everyFall(s, c, Hand{EncounterDie: 1, SymptomDie: 1}, func(trial *Scene, c *Character) (Outcome, bool) {
			haul := trial.bringIn(c, trial.batchOf(trial.drawFood(c.Name, deck), 1))
			return trial.Eat(c, &haul.Batches[0]).Outcome, true
		})
	}
	return odds
}

// periodOdds rolls an open search's die afresh, and keeps the falls that agree
// with what the table has seen: no find so far.
func (s *Scene) periodOdds(c *Character, begun Search) Distribution[int] {
	hand := Hand{}
	if begun.Open() && s.House.OpenRolls {
		hand[SearchDie] = begun.Face.value
	}
	return everyFall(s, c, hand, func(trial *Scene, c *Character) (int, bool) {
		search := Search{Quarry: begun.Quarry}
		if begun.Open() {
			search.Face, search.Edge = Conceal(trial.Dice.roll(c.Name, SearchDie).Face), begun.Edge
		}
		for {
			c.Today = Workday{}
			if searched, _, _ := trial.search(c, &search, UntilFound()); searched.Found {
				return searched.Periods - begun.Periods, searched.Periods > begun.Periods
			}
		}
	})
}

// familiarities folds the foraged foods into one for each way that the
// character can know a food, which is all that a meal's outcome depends on.
func (s *Scene) familiarities(c *Character) *deck {
	var foods []Food
	index := map[Knowledge]int{}
	for _, food := range s.foragedDeck().foods {
		known := c.Lore.Of(food.Name)
		way := Knowledge{Safe: known.Safe, Tasted: known.Tasted}
		if at, seen := index[way]; seen {
			foods[at].Weight += food.Weight
		} else {
			index[way], foods = len(foods), append(foods, food)
		}
	}
	return newDeck(foods, Kind.Foraged)
}

// everyFall plays once for each way that the dice can fall, on copies of the
// scene and of the character, rested. Falls that play rejects are ruled out.
func everyFall[T comparable](s *Scene, c *Character, hand Hand, play func(*Scene, *Character) (T, bool)) Distribution[T] {
	s.wholeDeck() // made once, for all the copies
	results, total := Distribution[T]{}, new(big.Rat)
	for tree := (&diceTree{}); ; {
		trial, rested := s.trial(), *c
		trial.Dice = &Dice{source: tree, hand: hand}
		rested.Today, rested.Lore = Workday{}, c.Lore.scratch()
		if result, possible := play(trial, &rested); possible {
			chance := tree.chance()
			total.Add(total, chance)
			results[result] = chance.Add(chance, results.Of(result))
		}
		if !tree.advance() {
			break
		}
	}
	for _, chance := range results {
		chance.Quo(chance, total)
	}
	return results
}

// A diceTree is a source that walks every sequence of faces, depth first.
type diceTree struct {
	path  []fork
	depth int
}

type fork struct {
	shape shape
	taken int
}

func (t *diceTree) pick(_ Die, s shape) int {
	if t.depth == len(t.path) {
		t.path = append(t.path, fork{shape: s})
	}
	t.depth++
	return t.path[t.depth-1].taken
}

// chance is that of the path just walked.
func (t *diceTree) chance() *big.Rat {
	chance := big.NewRat(1, 1)
	for _, f := range t.path {
		weight := f.shape.cumulative[f.taken]
		if f.taken > 0 {
			weight -= f.shape.cumulative[f.taken-1]
		}
		chance.Mul(chance, big.NewRat(int64(weight), int64(f.shape.total())))
	}
	return chance
}

// advance turns to the next path, and reports whether there is one.
func (t *diceTree) advance() bool {
	t.depth = 0
	for ; len(t.path) > 0; t.path = t.path[:len(t.path)-1] {
		last := &t.path[len(t.path)-1]
		if last.taken++; last.taken < len(last.shape.cumulative) {
			return true
		}
	}
	return false
}
