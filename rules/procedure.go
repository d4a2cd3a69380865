package rules

import (
	"cmp"
	"slices"
)

// A Procedure is a way for foraging to find its rations. What follows a find is
// the same in all of them.
type Procedure string

// The procedures.
const (
	SimpleProcedure       Procedure = "simple"
	WildcraftingProcedure Procedure = "wildcrafting"
	FifthProcedure        Procedure = "5e"
	BXProcedure           Procedure = "bx"
)

// Procedures lists the procedures, the default first.
func Procedures() []Procedure {
	return []Procedure{SimpleProcedure, WildcraftingProcedure, FifthProcedure, BXProcedure}
}

// Timed reports whether foraging takes time. If not, it is one try a day.
func (p Procedure) Timed() bool { return p != FifthProcedure && p != BXProcedure }

// A finder is the workings of a Procedure.
type finder interface {
	// try makes one attempt, and brings in what it finds.
	try(s *Scene, g gatherer, search *Search, a Attempt) (Foraged, error)
	// after is a day's totals after the shortest attempt that can be made.
	after(s *Scene, day Workday, search *Search) Workday
}

func (s *Scene) procedure() Procedure { return cmp.Or(s.House.Procedure, SimpleProcedure) }

// ProcedureFor is the one that finds a quarry here. Only 5e's finds water, and
// none but the simple one finds game.
func (s *Scene) ProcedureFor(quarry Quarry) Procedure {
	if quarry == Forage || quarry == Water && s.procedure() == FifthProcedure {
		return s.procedure()
	}
	return SimpleProcedure
}

// bringsFood reports whether foraging for the quarry is the day's try for food.
func (s *Scene) bringsFood(quarry Quarry) bool {
	return quarry == Forage || s.ProcedureFor(quarry) != SimpleProcedure
}

func (s *Scene) finder(quarry Quarry) finder {
	switch s.ProcedureFor(quarry) {
	case WildcraftingProcedure:
		return wildcrafter{}
	case FifthProcedure:
		return survivalCheck{}
	case BXProcedure:
		return partyLuck{}
	default:
		return searcher{}
	}
}

// An Attempt is how a player goes about foraging. The zero Span is the
// procedure's usual one.
type Attempt struct {
	Span Span
	Roll *int // the player's own total, in place of the procedure's die
}

// checkFirstTry keeps a change of procedure from giving anyone a second try.
func (s *Scene) checkFirstTry(c *Character) error {
	switch procedure := s.procedure(); {
	case c.Today.Foraged == procedure:
		return nil
	case c.Today.Foraged != "":
		return &Obstacle{Cause: AlreadyTried}
	case s.ForagedToday != nil && slices.ContainsFunc(s.ForagedToday(), func(p Procedure) bool { return p == BXProcedure || procedure == BXProcedure }):
		return &Obstacle{Cause: PartyTried}
	}
	return nil
}

// untimed is what the procedures of one try a day have in common.
type untimed struct{}

func (untimed) after(_ *Scene, day Workday, _ *Search) Workday { return day }

func (untimed) check(c *Character, a Attempt, again Cause) error {
	switch {
	case a.Span != Span{} && a.Span != UntilFound() && !a.Span.marching:
		return &Obstacle{Cause: TakesNoTime}
	case c.Today.Foraged != "":
		return &Obstacle{Cause: again}
	}
	return nil
}

// rollOrOwn is the die, or the player's own total in its place.
func (s *Scene) rollOrOwn(c *Character, die Die, a Attempt) Roll {
	if a.Roll != nil {
		return Roll{By: c.Name, Die: die, Face: *a.Roll, ByHand: true}
	}
	return s.Dice.roll(c.Name, die)
}

// rollYield is at least 1.
func (s *Scene) rollYield(c *Character, of Name, wis int) int {
	roll := s.Dice.roll(c.Name, YieldDie)
	roll.For = of
	roll.add(wis, "Wis")
	s.show(roll)
	return max(1, roll.Total())
}

// MostBatches is how many batches one attempt could bring.
func (s *Scene) MostBatches(quarry Quarry, a Attempt) int {
	switch {
	case !s.bringsFood(quarry):
		return 0
	case s.procedure() == WildcraftingProcedure:
		return MaxNodes
	case a.Span.marching:
		return int(s.House.Workday / Turn)
	}
	return 1
}
