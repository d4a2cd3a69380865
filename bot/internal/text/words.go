package text

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"forager/bot/internal/slice"
	"forager/rules"
)

// If is the words if the condition holds, and otherwise empty.
func If[S ~string](condition bool, words S) S { return IfElse(condition, words, "") }

// IfElse chooses between two wordings.
func IfElse[S ~string](condition bool, ifSo, ifNot S) S {
	if condition {
		return ifSo
	}
	return ifNot
}

// Plural chooses the word that agrees with n.
func Plural(n int, one, many string) string { return IfElse(n == 1, one, many) }

// Number writes "1,200" and "−3".
func Number[N ~int](n N) string {
	digits := strconv.Itoa(int(max(n, -n)))
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return If(n < 0, "−") + digits
}

// Signed writes "+2" and "−2".
func Signed(n int) string { return If(n > 0, "+") + Number(n) }

// Percent writes a share of 1 as "33%".
func Percent(share float64) string {
	return IfElse(share < 0.005, "under 1", strconv.FormatFloat(100*share, 'f', 0, 64)) + "%"
}

// Count writes "1 hex" and "2 hexes".
func Count(n int, noun string) string {
	ending := IfElse(strings.HasSuffix(noun, "x") || strings.HasSuffix(noun, "ch"), "es", "s")
	return Number(n) + " " + noun + If(n != 1, ending)
}

// Article writes "a hare" and "an ibex".
func Article(noun rules.Name) string {
	return IfElse(strings.IndexAny(string(noun.Key()), "aeiou") == 0, "an ", "a ") + string(noun)
}

// Join is strings.Join for any kind of string.
func Join[S ~string](items []S, separator string) S {
	return S(strings.Join(slice.Map(items, func(item S) string { return string(item) }), separator))
}

// Dotted joins the parts that are not empty, as in "Wren · 2 h left".
func Dotted[S ~string](parts ...S) S {
	return Join(slice.Filter(parts, func(part S) bool { return part != "" }), " · ")
}

// List writes "a, b and c".
func List[S ~string](items []S, conjunction string) S {
	if last := len(items) - 1; last > 0 {
		return Join(items[:last], ", ") + S(" "+conjunction+" ") + items[last]
	}
	return Join(items, "")
}

// LongestSeries keeps a line of names well within a page.
const LongestSeries = 12

// Series is a List that is cut short if it is long: "a, b and 20 more".
func Series[S ~string](items []S, conjunction string) S {
	return List(Few(items, LongestSeries), conjunction)
}

// Few is at most so many items, of which the last may count the rest.
func Few[S ~string](items []S, most int) []S {
	if len(items) <= most {
		return items
	}
	return append(slices.Clone(items[:most-1]), S(Number(len(items)-most+1)+" more"))
}

// Tally writes repeats as "fig tree ×2".
func Tally[S ~string](items []S) []S {
	times := map[S]int{}
	for _, item := range items {
		times[item]++
	}
	return slice.Map(slice.Distinct(items), func(item S) S { return item + S(If(times[item] > 1, " ×"+Number(times[item]))) })
}

// Clip cuts words to at most so many characters, the last of them "…".
func Clip(words string, most int) string {
	if utf8.RuneCountInString(words) <= most {
		return words
	}
	return strings.TrimSpace(string([]rune(words)[:most-1])) + "…"
}

// Quote repeats what was typed, at a length that fits a message.
func Quote[S ~string](typed S) string { return "“" + Excerpt(string(typed)) + "”" }

// Excerpt is what was typed, as one line no longer than a name.
func Excerpt(typed string) string { return Clip(rules.OneLine(typed), rules.MaxName) }

// OfError is an error's words, which may quote a user's file, as one safe line.
func OfError(err error) string { return Clip(rules.OneLine(err.Error()), pageLength/2) }
