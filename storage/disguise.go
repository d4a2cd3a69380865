package storage

import (
	"crypto/rand"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"forager/rules"
)

// mentionMark stands on both sides of a user's id in the journal's text.
const mentionMark = "\x04"

// A disguise rewrites text so that it no longer tells of one person. Their id and
// each of their names gets an alias of its own, so what differed still does.
type disguise struct {
	id      string
	tagged  *regexp.Regexp // the id in a mention, or in the key of a press
	named   *regexp.Regexp // any name, as whole words; nil if none is known
	keys    []rules.Key
	aliases map[string]string
}

func newDisguise(user rules.UserID, names []string) *disguise {
	d := &disguise{id: string(user), aliases: map[string]string{}}
	d.tagged = regexp.MustCompile(`(@|` + mentionMark + `)` + regexp.QuoteMeta(d.id) + `\b`)
	d.keys = []rules.Key{rules.Name(user).Key()}
	var patterns []string
	for _, name := range slices.SortedFunc(slices.Values(names), func(a, b string) int { return len(b) - len(a) }) {
		patterns, d.keys = append(patterns, regexp.QuoteMeta(name)), append(d.keys, rules.Name(name).Key())
	}
	if patterns != nil {
		d.named = regexp.MustCompile(`(?i)(?:^|[^\pL\pN])(` + strings.Join(patterns, "|") + `)(?:$|[^\pL\pN])`)
	}
	return d
}

// alias is random, so it cannot be worked back to what it stands for.
func (d *disguise) alias(of string) string {
	of = strings.ToLower(of)
	if d.aliases[of] == "" {
		d.aliases[of] = "Stranger " + rand.Text()[:5]
	}
	return d.aliases[of]
}

func (d *disguise) withoutID(value string) string {
	if value == d.id {
		return d.alias(d.id)
	}
	return d.tagged.ReplaceAllString(value, "${1}"+d.alias(d.id))
}

// withoutNames removes the id too.
func (d *disguise) withoutNames(words string) string {
	var out strings.Builder
	for d.named != nil {
		at := d.named.FindStringSubmatchIndex(words)
		if at == nil {
			break
		}
		out.WriteString(words[:at[2]] + d.alias(words[at[2]:at[3]]))
		words = words[at[3]:]
	}
	return d.withoutID(out.String() + words)
}

// renamed is withoutNames for a name, which must stay short enough to be one.
func (d *disguise) renamed(name string) string {
	if changed := d.withoutNames(name); changed == name || utf8.RuneCountInString(changed) <= rules.MaxName {
		return changed
	}
	return d.alias(name)
}

// betrays reports whether an undo step may hold the id or a name, however that
// is quoted, or folded into a key.
func (d *disguise) betrays(step string) bool {
	var statements []string
	if json.Unmarshal([]byte(step), &statements) != nil {
		return true
	}
	folded := string(rules.Name(strings.Join(statements, ";")).Key())
	return slices.ContainsFunc(d.keys, func(key rules.Key) bool { return strings.Contains(folded, string(key)) })
}
