package rules

// Limits on the house rules.
const (
	MinWorkday   = 4 * Hour
	MaxWorkday   = 16 * Hour
	MaxFollowers = 500
	MaxSpoilage  = MaxDays
)

// HouseRules are a campaign's choices among the rules.
type HouseRules struct {
	OutsiderRoll      bool
	Movement          bool
	RankCheck         bool
	Depletion         bool
	SensitiveStomachs bool
	OpenRolls         bool
	PlayersEndDay     bool
	LockedSheets      bool
	Procedure         Procedure // empty is SimpleProcedure
	Water             int       // days of it that the skins hold; at 0 it is not counted
	Abilities         Abilities
	Meals             Meals // the standing answer about untested food; empty is AskMeals
	Workday           Minutes
	Followers         int
	Spoilage          int // days that gathered food and meat keep; 0 is for ever
	Pace              int // hexes of travel in a day, on a map; 0 is UsualPace
}

// DefaultHouseRules are those of a new campaign.
func DefaultHouseRules() HouseRules {
	return HouseRules{Abilities: classic, Meals: AskMeals, Workday: 8 * Hour, Pace: UsualPace}.With(combined)
}

// A Preset plays one of the two posts alone, or both, or another game by its book.
type Preset string

const (
	combined     Preset = "combined"
	simple       Preset = "simple"
	wildcrafting Preset = "wildcrafting"
)

// Presets lists the presets, the default first.
func Presets() []Preset {
	return []Preset{combined, simple, wildcrafting, Preset(FifthProcedure), Preset(BXProcedure)}
}

// With sets the preset's procedure and switches, and leaves the rest.
func (h HouseRules) With(p Preset) HouseRules {
	if h.Procedure = Procedure(p); !h.Procedure.Timed() {
		h.Abilities, h.OutsiderRoll, h.RankCheck, h.Movement = Abilities(p), false, false, false
		return h
	}
	if p != wildcrafting {
		h.Procedure = SimpleProcedure
	}
	h.OutsiderRoll, h.Movement = p != wildcrafting, p != wildcrafting
	h.RankCheck, h.Depletion = p != simple, p != simple
	return h
}

// modifier goes by Abilities, except that 5e's procedure brings 5e's modifiers.
func (h HouseRules) modifier(score Score) int {
	if h.Procedure == FifthProcedure {
		return fifth.modifier(score)
	}
	return h.Abilities.modifier(score)
}

// Daylight is what the character has left of today's workday.
func (h HouseRules) Daylight(c *Character) Minutes { return max(0, h.Workday-c.Today.Spent()) }

// Delay is the travel lost today by these characters, who move at the pace of
// the slowest.
func (h HouseRules) Delay(characters ...*Character) Delay {
	var worst Delay
	if !h.Movement {
		return worst
	}
	for _, c := range characters {
		if !c.relivesToday() {
			worst = worst.worse(c.Today.delay())
		}
	}
	return worst
}

// UsualMeals is what is served when nobody says otherwise, and whether a GM is
// to be asked before that leaves anyone hungry beside untested food.
func (h HouseRules) UsualMeals() (meals Meals, ask bool) {
	if h.Meals == SafeMeals || h.Meals == RiskyMeals {
		return h.Meals, false
	}
	return SafeMeals, true
}

// Mouths is how many rations the party eats in a day.
func (h HouseRules) Mouths(characters []*Character) int {
	mouths := h.Followers
	for _, c := range Present(characters) {
		mouths += c.Appetite()
	}
	return mouths
}

// Abilities is a way of turning ability scores into modifiers.
type Abilities string

const (
	classic Abilities = "classic"
	bx      Abilities = "bx"
	fifth   Abilities = "5e"
)

// AllAbilities lists the ways, the default first.
func AllAbilities() []Abilities { return []Abilities{classic, bx, fifth} }

func (a Abilities) modifier(score Score) int {
	if a == fifth {
		return int(score)/2 - 5
	}
	modifier := -3
	for _, step := range [...]Score{4, 6, 9, 13, 16, 18} {
		if score >= step {
			modifier++
		}
	}
	if a == classic {
		return min(1, max(-1, modifier))
	}
	return modifier
}
