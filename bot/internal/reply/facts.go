package reply

import (
	"slices"

	"forager/rules"
)

// Facts is what a reply says, for programs. docs/play.md lists it, and a key
// keeps its name and meaning for good.
type Facts struct {
	Character rules.Name `json:"character,omitzero"`

	Found     *bool          `json:"found,omitzero"`
	Minutes   *rules.Minutes `json:"minutes,omitzero"`
	Food      rules.Name     `json:"food,omitzero"`
	Animal    rules.Name     `json:"animal,omitzero"`
	Nodes     *int           `json:"nodes,omitzero"`
	Rations   *int           `json:"rations,omitzero"`
	Label     rules.Label    `json:"label,omitzero"`
	Encounter *bool          `json:"encounter,omitzero"`
	Area      string         `json:"area,omitzero"`
	Stock     *int           `json:"stock,omitzero"`

	Outcome rules.Outcome `json:"outcome,omitzero"`
	Learned *bool         `json:"learned,omitzero"`

	Party      rules.Name `json:"party,omitzero"`
	Day        rules.Day  `json:"day,omitzero"`
	HexesLost  *int       `json:"hexes_lost,omitzero"`
	OneHexOnly *bool      `json:"one_hex_only,omitzero"`
	Days       int        `json:"days,omitzero"`
	Gathered   *int       `json:"gathered,omitzero"`
	Hungry     *int       `json:"hungry,omitzero"`
	Water      *int       `json:"water,omitzero"`
	Thirsty    *int       `json:"thirsty,omitzero"`
	Stopped    string     `json:"stopped,omitzero"`
	Waiting    *int       `json:"waiting,omitzero"`
	Foods      int        `json:"foods,omitzero"`

	Hex     string        `json:"hex,omitzero"`
	Terrain rules.Terrain `json:"terrain,omitzero"`
	Hexes   int           `json:"hexes,omitzero"`
	Guessed *int          `json:"guessed,omitzero"`

	// Characters holds the facts of each one who acted in a group.
	Characters []Facts `json:"characters,omitzero"`
}

// Together sums up the facts of a group: amounts add up, time is the longest,
// the outcome is the gravest, and what is true of anyone is true.
func Together(each []Facts) Facts {
	all := Facts{Characters: each}
	outcomes := []rules.Outcome{rules.Fine, rules.Spotted, rules.Queasy, rules.Poisoned}
	add := func(a, b int) int { return a + b }
	either := func(a, b bool) bool { return a || b }
	for _, f := range each {
		if slices.Index(outcomes, f.Outcome) > slices.Index(outcomes, all.Outcome) {
			all.Outcome = f.Outcome
		}
		fold(&all.Found, f.Found, either)
		fold(&all.Encounter, f.Encounter, either)
		fold(&all.Learned, f.Learned, either)
		fold(&all.Nodes, f.Nodes, add)
		fold(&all.Rations, f.Rations, add)
		fold(&all.Minutes, f.Minutes, func(a, b rules.Minutes) rules.Minutes { return max(a, b) })
	}
	return all
}

func fold[T any](total **T, value *T, combine func(T, T) T) {
	switch {
	case value == nil:
	case *total == nil:
		*total = value
	default:
		*total = new(combine(**total, *value))
	}
}
