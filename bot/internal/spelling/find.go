package spelling

import (
	"slices"

	"forager/rules"
)

// Find finds the name that was typed, however it was cased, accented or spaced.
func Find[S, T ~string](names []S, typed T) (S, bool) {
	key := rules.Name(typed).Key()
	if at := slices.IndexFunc(names, func(name S) bool { return rules.Name(name).Key() == key }); at >= 0 {
		return names[at], true
	}
	return "", false
}
