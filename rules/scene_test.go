package rules

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/big"
	"os"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// TestMain seeds the properties; -rapid.seed=0 explores new cases.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// The test table, in the order that a hand-rolled food die counts it.
var (
	berries   = Food{Name: "Berries", Kind: Plant, Place: "berry patch", Weight: 4}
	caps      = Food{Name: "Caps", Kind: Fungus, Place: "mushroom grove", Weight: 2}
	grubs     = Food{Name: "Grubs", Kind: Bug, Place: "rotten log", Weight: 1}
	trout     = Food{Name: "Trout", Kind: Fish, Place: "fishing spot", Weight: 2}
	hare      = Food{Name: "Hare", Kind: Game, Place: "game track", Weight: 1}
	testFoods = []Food{berries, caps, grubs, trout, hare}
)

// land is a low-risk region on day 1, under the default rules.
func land(biome Biome) *Scene {
	return &Scene{
		House: DefaultHouseRules(), Day: 1, Foods: testFoods, Dice: NewChance(1).Dice(nil),
		Region: Region{Name: "Wilds", Biome: biome, Risk: LowRisk},
	}
}

// camped is dense woodland with a new camp whose own area has 3 to 7 nodes of
// berries. So has every area, until other dice are set.
func camped(nodes int) *Scene {
	s := land(Average)
	s.Region.ChosenDensity = "dense"
	s.rolling(Hand{NodesDie: 4 + nodes, FoodDie: 1}).MakeCamp("Door")
	return s
}

// rolling sets dice by hand for all that follows, and clears the record.
func (s *Scene) rolling(hand Hand) *Scene {
	s.Dice = NewChance(1).Dice(hand)
	return s
}

func outsider() *Character { return NewCharacter("Ada", "") }

// native is at home everywhere.
func native() *Character {
	c := NewCharacter("Bo", "")
	c.Homes = Terrains()
	return c
}

func ranked(rank Rank, c *Character) *Character {
	c.Rank = rank
	return c
}

func knowing(food Food, c *Character) *Character {
	c.Lore.Learn(food.Name, Lesson{How: Granted})
	return c
}

// find forages with a new die, until a find or nightfall.
func (s *Scene) find(c *Character) Foraged {
	return must(s.Forage(c, &Search{Quarry: Forage}, UntilFound()))
}

// reap is a harvest in the named area by someone who has the whole day.
func (s *Scene) reap(c *Character, area string, plan HarvestPlan) (Harvested, error) {
	c.Today, plan.Area = Workday{}, new(at(area))
	return s.Harvest(c, plan)
}

// leave sets the whole rations that stand in an area today.
func (s *Scene) leave(area string, rations int) *Scene {
	a := s.Camp.Areas[at(area)]
	a.Stock, a.AsOf = Stock(rations)*365, s.Day
	return s
}

func at(label string) AreaID {
	id, ok := ParseArea(label)
	if !ok {
		panic("no area " + label)
	}
	return id
}

func lasting(typed string) Span {
	span, ok := ParseSpan(typed)
	if !ok {
		panic("no span " + typed)
	}
	return span
}

// causeOf is the obstacle that a method of Scene met, if any.
func causeOf[T any](_ T, err error) Cause {
	if obstacle, ok := errors.AsType[*Obstacle](err); ok {
		return obstacle.Cause
	}
	return ""
}

func hazard(b Batch) Hazard {
	total, _ := b.Danger.Reveal()
	return HazardOf(total)
}

func diceIn(r Record) (dice []Die) {
	for _, roll := range r.Rolls {
		dice = append(dice, roll.Die)
	}
	return dice
}

// falls lists a hand for each way that these six-sided dice can fall.
func falls(dice ...Die) []Hand {
	if len(dice) == 0 {
		return []Hand{{}}
	}
	var hands []Hand
	for face := 1; face <= 6; face++ {
		for _, hand := range falls(dice[1:]...) {
			hand[dice[0]] = face
			hands = append(hands, hand)
		}
	}
	return hands
}

// chances is the share of equally likely hands that gives each result.
func chances[T comparable](hands []Hand, play func(Hand) T) map[T]string {
	counts := map[T]int64{}
	for _, hand := range hands {
		counts[play(hand)]++
	}
	shares := map[T]string{}
	for result, n := range counts {
		shares[result] = big.NewRat(n, int64(len(hands))).RatString()
	}
	return shares
}

var comparing = gocmp.Options{
	cmpopts.EquateComparable(Secret{}, Span{}),
	cmpopts.EquateEmpty(),
	cmpopts.IgnoreUnexported(Camp{}),
	gocmp.Transformer("Lore", func(l Lore) (known []Knowledge) {
		for _, k := range l.byKey {
			if k.Safe || k.Tasted {
				known = append(known, *k)
			}
		}
		return slices.SortedFunc(slices.Values(known), func(a, b Knowledge) int { return cmp.Compare(a.Food, b.Food) })
	}),
}

type failer interface {
	Helper()
	Errorf(format string, args ...any)
}

func same[T any](t failer, got, want T, what ...any) {
	t.Helper()
	if diff := gocmp.Diff(want, got, comparing); diff != "" {
		t.Errorf("%s(-want +got):\n%s", fmt.Sprintln(what...), diff)
	}
}
