// Package spelling guesses what a mistyped name was meant to be.
package spelling

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"forager/rules"
)

// Nearest finds the name that typed is a slip for: the one that it differs from
// by fewest letters, if those are few, or else a short or long form of it.
func Nearest[S ~string](typed string, names []S) (nearest S, found bool) {
	key := string(rules.Name(typed).Key())
	letters := []rune(key)
	allowed := 1 + min(len(letters), rules.MaxName)/6
	var part S
	for _, name := range names {
		other := string(rules.Name(name).Key())
		if n := slips(letters, other, allowed); n <= allowed {
			nearest, found, allowed = name, true, n-1
		}
		if part == "" && len(key) >= 3 && len(other) >= 3 && (strings.Contains(other, key) || strings.HasPrefix(key, other)) {
			part = name
		}
	}
	if found {
		return nearest, true
	}
	return part, part != ""
}

// In a longName, seeking swaps is slow, and enough slips are allowed to count
// each swap as two.
const longName = 24

// slips counts the letters added, dropped, changed or swapped between typed and
// name. Past most, it only says that there are more.
func slips(typed []rune, name string, most int) int {
	if len(typed) > len(name)+most {
		return most + 1
	}
	edits := levenshtein.ComputeDistance(string(typed), name)
	if edits > 2*most || len(typed) > longName {
		return edits
	}
	// Levenshtein takes a swap for two edits. So undo each swap that saves two,
	// and then any that saves one, since neighbouring swaps hide each other's gain.
	swaps := 0
	for _, saving := range []int{2, 1} {
		for i := range len(typed) - 1 {
			pair := []rune{typed[i+1], typed[i]}
			if !strings.Contains(name, string(pair)) {
				continue
			}
			swapped := slices.Concat(typed[:i], pair, typed[i+2:])
			if left := levenshtein.ComputeDistance(string(swapped), name); left <= edits-saving {
				typed, edits, swaps = swapped, left, swaps+1
			}
		}
	}
	return edits + swaps
}
