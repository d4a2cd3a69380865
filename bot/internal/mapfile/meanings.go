package mapfile

import (
	"strings"

	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

// Terrain reads one terrain as it was typed: a built-in one, one of the
// campaign's own, an everyday word, or water.
func Terrain(typed string, own []rules.Terrain) (rules.Terrain, bool) {
	s := newLexicon(own, nil).word(rules.Name(rules.OneLine(typed)).Key())
	return s.terrain, s.terrain != ""
}

// ParseMeanings reads "ash=desert, bog=swamp". An error is to be shown as it stands.
func ParseMeanings(typed string, own []rules.Terrain) (map[rules.Key]rules.Terrain, error) {
	meanings := map[rules.Key]rules.Terrain{}
	for pair := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
		if pair = rules.OneLine(pair); pair == "" {
			continue
		}
		word, meant, _ := strings.Cut(pair, text.IfElse(strings.Contains(pair, "="), "=", ":"))
		word, meant = strings.Trim(word, ` "“”`), strings.Trim(meant, ` "“”>`)
		key := rules.Name(word).Key()
		terrain, known := Terrain(meant, own)
		switch earlier, again := meanings[key]; {
		case key == "" || meant == "" || strings.Contains(meant, "="):
			return nil, refusef("%s is not a word and its terrain. Write them as in “ash=desert, bog=swamp”.", text.Quote(pair))
		case !known:
			nearest, near := spelling.Nearest(meant, append(append(rules.Terrains(), rules.OpenWater), own...))
			return nil, refusef("There is no terrain called %s. %s", text.Quote(meant),
				text.IfElse(near, "Did you mean "+text.Quote(nearest)+"?", "The built-in ones are "+string(text.Join(rules.Terrains(), ", "))+" and water."))
		case again && earlier != terrain:
			return nil, refusef("%s is given two terrains, %s and %s. Keep one.", text.Quote(word), earlier, terrain)
		}
		meanings[key] = terrain
	}
	return meanings, nil
}
