package rules

import (
	"slices"
	"strings"
)

// Trapping is the time it takes to set and watch traps.
const Trapping = 4 * Hour

const traps = 3

// The modifiers of an Edge.
const (
	homeEdge     = +1
	hardLandEdge = -2
	thinningEdge = -1
	strippedEdge = -2
)

// Rations is the meat on one animal of this size.
func (q Quarry) Rations() int { return [...]int{1, 2, 12, 40}[slices.Index(GameSizes(), q)] }

// Trappable reports whether game of this size can be caught in a trap.
func (q Quarry) Trappable() bool { return slices.Contains(GameSizes()[:2], q) }

// Hunt begins or continues the character's search for game. What it finds is
// left in search.Animal, until it is caught or the search begins anew.
func (s *Scene) Hunt(c *Character, search *Search, span Span) (Searched, error) {
	searched, _, err := s.search(c, search, span)
	if searched.Found {
		search.Animal = choose(s.Dice, c.Name, AnimalDie, builtIn().animals[s.Region.builtInTerrain()][search.Quarry])
	}
	return searched, err
}

func (s *Scene) edge(c *Character, quarry Quarry) Edge {
	if quarry == Forage || quarry == Water {
		return Edge{}
	}
	edge := Edge{Land: hardLandEdge * max(0, s.step(quarry)-longestStep)}
	if s.atHome(c) {
		edge.Home = homeEdge
	}
	if s.Camp != nil {
		edge.Wary = map[Condition]int{Thinning: thinningEdge, PickedOver: thinningEdge, Stripped: strippedEdge}[s.View(0).Condition]
	}
	return edge
}

// Trap sets traps for the trappable game that the search found. It returns how
// many animals they caught, and their meat.
func (s *Scene) Trap(c *Character, search *Search) (animals int, meat Batch, err error) {
	if search.Animal == "" || !search.Quarry.Trappable() {
		return 0, Batch{}, &Obstacle{Cause: NothingToTrap}
	}
	if s.House.Daylight(c) < Trapping {
		return 0, Batch{}, &Obstacle{Cause: NoDaylight, Need: Trapping}
	}
	c.Today.Ordinary += Trapping
	for range traps {
		roll := s.Dice.roll(c.Name, TrapDie)
		s.show(roll)
		if roll.Face >= success {
			animals++
		}
	}
	if animals == 0 {
		return 0, Batch{}, nil
	}
	return animals, s.Catch(search, animals), nil
}

// Catch ends the search, and returns the meat of that many of its animal.
func (s *Scene) Catch(search *Search, animals int) Batch {
	initial, rest := []rune(search.Animal)[:1], []rune(search.Animal)[1:]
	meat := Food{Name: Name(strings.ToUpper(string(initial)) + string(rest) + " meat"), Kind: Game}
	*search = Search{Quarry: search.Quarry}
	return s.batchOf(meat, animals*search.Quarry.Rations())
}
