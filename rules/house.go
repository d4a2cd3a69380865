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
	Abilities         Abilities
	Meals             Meals // the standing answer about untested food; empty is AskMeals
	Workday           Minutes
	Followers         int
	Spoilage          int // days that gathered food and meat keep; 0 is for ever
}

// DefaultHouseRules are those of a new campaign.
func DefaultHouseRules() HouseRules {
	return HouseRules{Abilities: classic, Meals: AskMeals, Workday: 8 * Hour}.With(combined)
}

// A Preset plays one of the two posts alone, or both.
type Preset string

const (
	combined     Preset = "combined"
	simple       Preset = "simple"
	wildcrafting Preset = "wildcrafting"
)

// Presets lists the presets, the default first.
func Presets() []Preset { return []Preset{combined, simple, wildcrafting} }

// With sets the preset's four switches and leaves the rest.
func (h HouseRules) With(p Preset) HouseRules {
	h.OutsiderRoll, h.Movement = p != wildcrafting, p != wildcrafting
	h.RankCheck, h.Depletion = p != simple, p != simple
	return h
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
		worst = worst.worse(c.Today.delay())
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
	return h.Followers + len(Present(characters))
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
