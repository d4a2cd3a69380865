package rules

import (
	"fmt"
	"slices"
	"strings"
)

// A Die is a roll's name, by which the log shows it and a Hand sets it.
type Die string

// The dice. The last four are draws from a list, whose face is the position.
const (
	SearchDie    Die = "search"
	BountyDie    Die = "bounty"
	RankDie      Die = "rank"
	MishapDie    Die = "mishap"
	DangerDie    Die = "danger"
	NodesDie     Die = "nodes"
	TrapDie      Die = "trap"
	CheckDie     Die = "check"
	LuckDie      Die = "luck"
	YieldDie     Die = "yield"
	FoodDie      Die = "food"
	AnimalDie    Die = "animal"
	EncounterDie Die = "encounter"
	SymptomDie   Die = "symptom"
)

// AllDice lists the dice.
func AllDice() []Die {
	return []Die{
		SearchDie, BountyDie, RankDie, MishapDie, DangerDie, NodesDie, TrapDie,
		FoodDie, AnimalDie, EncounterDie, SymptomDie, CheckDie, LuckDie, YieldDie,
	}
}

// A Hand holds dice that were rolled by hand, at the table. A face serves every
// roll of that name.
type Hand map[Die]int

// Check names the first die that does not exist or cannot show its face. How
// long a list is, is known only when it is drawn from: see Dice.Err.
func (h Hand) Check() error {
	for die := range h {
		if !slices.Contains(AllDice(), die) {
			var names []string
			for _, d := range AllDice() {
				names = append(names, string(d))
			}
			return fmt.Errorf("there is no die called %q; the dice are %s", die, strings.Join(names, ", "))
		}
	}
	for _, die := range AllDice() {
		face, set := h[die]
		shape, fixed := shapes[die]
		switch {
		case set && fixed && !shape.shows(face):
			return shape.cannotShow(die, face)
		case set && face < 1:
			return fmt.Errorf("%s counts from 1, so it cannot be %d", die, face)
		}
	}
	return nil
}

// A shape is the faces of a die and how likely each is.
type shape struct {
	lowest     int
	cumulative []int // running total of the faces' weights
}

var (
	d6     = evenShape(6)
	shapes = map[Die]shape{
		SearchDie: d6, RankDie: d6, MishapDie: d6, DangerDie: d6, TrapDie: d6, LuckDie: d6, YieldDie: d6,
		CheckDie:  evenShape(20),
		BountyDie: evenShape(3),
		NodesDie:  {2, []int{1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36}}, // 2d6
	}
)

func evenShape(sides int) shape {
	s := shape{lowest: 1, cumulative: make([]int, sides)}
	for i := range sides {
		s.cumulative[i] = i + 1
	}
	return s
}

func (s shape) highest() int        { return s.lowest + len(s.cumulative) - 1 }
func (s shape) total() int          { return s.cumulative[len(s.cumulative)-1] }
func (s shape) shows(face int) bool { return face >= s.lowest && face <= s.highest() }

func (s shape) cannotShow(die Die, face int) error {
	return fmt.Errorf("%s runs from %d to %d, so it cannot be %d", die, s.lowest, s.highest(), face)
}
