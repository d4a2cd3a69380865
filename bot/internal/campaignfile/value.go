package campaignfile

import (
	"errors"
	"slices"
	"strconv"
	"unicode/utf8"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// These check one field each. Those that take a pointer also tidy its text, as
// a typed command would.

func keyOf[S ~string](name S) rules.Key { return rules.Name(name).Key() }

func length[S ~string](words S) int { return utf8.RuneCountInString(string(words)) }

func within[N ~int](p place, field string, n N, r rules.Range[N]) {
	switch {
	case r.Holds(n):
	case r.Least == r.Most:
		p.refuse(field, "is %d, but here it must be %d.", n, r.Least)
	default:
		p.refuse(field, "is %d, but must be from %d to %d.", n, r.Least, r.Most)
	}
}

func withinIfGiven(p place, field string, n *int, r rules.Range[int]) {
	if n != nil {
		within(p, field, *n, r)
	}
}

func between[N ~int](p place, field string, n, least, most N) {
	within(p, field, n, rules.Range[N]{Least: least, Most: most})
}

func among(p place, field string, n int, values []int) {
	if !slices.Contains(values, n) {
		p.refuse(field, "is %d, but must be %s.", n, text.List(slice.Map(values, strconv.Itoa), "or"))
	}
}

func oneOf[S ~string](p place, field string, word *S, choices []S) {
	if slices.Contains(choices, *word) {
		return
	}
	if i := slices.IndexFunc(choices, func(choice S) bool { return keyOf(choice) == keyOf(*word) }); i >= 0 {
		*word = choices[i]
		return
	}
	p.refuse(field, "is %s, but must be %s.", text.Quote(*word), text.List(choices, "or"))
}

func name[S ~string](p place, field string, typed *S) {
	parsed, err := rules.ParseName(string(*typed))
	if err != nil && !errors.Is(err, rules.ErrBlankName) { // format 1 could hold those
		p.refuse(field, "is %s, a name that %v.", text.Quote(*typed), err)
	}
	*typed = S(parsed)
}

func optionalName(p place, field string, typed *rules.Name) {
	if *typed != "" {
		name(p, field, typed)
	}
}

func line[S ~string](p place, field string, words *S, most int) {
	if *words = S(rules.OneLine(string(*words))); length(*words) > most {
		p.refuse(field, "is %s, which has %d characters, and the limit is %d.", text.Quote(*words), length(*words), most)
	}
}

// user takes more than snowflakes, since at a terminal a name is the id.
func user(p place, field string, id *rules.UserID) {
	if line(p, field, id, rules.MaxName); *id == "" {
		p.refuse(field, "is empty, but must be a user's id.")
	}
}

// A roster is the names met so far in one list.
type roster map[rules.Key]bool

func unique[S ~string](p place, field string, name S, met roster) {
	uniqueBy(p, field, name, keyOf(name), met)
}

func uniqueBy[S ~string](p place, field string, words S, key rules.Key, met roster) {
	if met[key] {
		p.refuse(field, "is %s, the same as an earlier entry of that list. Each may appear only once.", text.Quote(words))
	}
	met[key] = true
}
