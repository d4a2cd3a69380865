package rules

import "fmt"

// A Haul is what one find or harvest brings back.
type Haul struct {
	Batches   []Batch
	Encounter string // a prompt for the GM, if something met the forager
}

// Rations is all the food in the haul.
func (h Haul) Rations() int { return Larder(h.Batches).Rations() }

// Doubts are the reasons, all of them public, not to trust what a character
// gathers of foods that they do not know.
type Doubts struct {
	Outsider   bool
	RanksShort int
}

// Doubts gives those that the house rules count, for this character here.
func (s *Scene) Doubts(c *Character) Doubts {
	d := Doubts{Outsider: s.House.OutsiderRoll && !s.atHome(c)}
	if s.House.RankCheck {
		d.RanksShort = c.Rank.short(s.Region.Risk)
	}
	return d
}

func (s *Scene) batchOf(food Food, rations int) Batch {
	return Batch{Food: food.Name, Kind: food.Kind, Rations: rations, Label: Safe, Day: s.Day}
}

// bringIn decides the safety of what a character gathered. The label comes
// from the doubts alone, so it says nothing of the dice.
func (s *Scene) bringIn(c *Character, batches ...Batch) Haul {
	doubts := s.Doubts(c)
	haul := Haul{Batches: batches}
	if doubts == (Doubts{}) {
		return haul
	}
	var tainted bool
	if doubts.RanksShort > 0 {
		haul.Encounter, tainted = s.rankCheck(c, doubts.RanksShort)
	}
	for i := range batches {
		batch := &batches[i]
		if !batch.Kind.Foraged() || c.Lore.Of(batch.Food).Safe {
			continue
		}
		batch.Label = Untested
		if doubts.Outsider || tainted {
			batch.Danger = s.dangerRoll(c, batch.Food, tainted)
		}
	}
	return haul
}

func (s *Scene) rankCheck(c *Character, short int) (encounter string, tainted bool) {
	check := s.Dice.roll(c.Name, RankDie)
	check.add(short-1, fmt.Sprintf("for %d ranks short", short))
	s.hide(check)
	if check.Total() < success {
		return "", false
	}
	mishap := s.Dice.roll(c.Name, MishapDie)
	s.hide(mishap)
	if mishap.Face > 3 {
		return "", true
	}
	return choose(s.Dice, c.Name, EncounterDie, builtIn().encounters[s.Region.builtInTerrain()]), false
}

// taint is what a failed rank check adds to the danger roll.
const taint = 2

func (s *Scene) dangerRoll(c *Character, food Name, tainted bool) Secret {
	roll := s.Dice.roll(c.Name, DangerDie)
	roll.For = food
	if s.House.OpenRolls {
		s.show(roll) // the bare die: its modifiers stay secret even now
	}
	roll.add(s.Region.Danger.value, "region")
	roll.add(c.Danger, "forager")
	roll.add(-s.House.modifier(max(c.Int, c.Wis)), "Int or Wis")
	if tainted {
		roll.add(taint, "tainted")
	}
	s.Dice.hidden.keep(roll)
	return Conceal(roll.Total())
}

// A Hazard is what a batch really is.
type Hazard string

// The hazards. A batch that is not Sound is a lookalike of its food.
const (
	Sound     Hazard = "sound"
	Mild      Hazard = "mild"
	Poisonous Hazard = "poisonous"
)

// HazardOf reads a danger roll's total.
func HazardOf(total int) Hazard {
	switch {
	case total < success:
		return Sound
	case total < success+2:
		return Mild
	}
	return Poisonous
}
