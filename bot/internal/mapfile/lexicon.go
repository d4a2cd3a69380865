package mapfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

// A rank says which of a hex's words gives its terrain: the first of the highest.
type rank int

const (
	unknown  rank = iota
	building      // which stands on any land
	colour
	feature // a lake or a cave, which may be a part of other land
	cover   // what grows or lies on land
	land
	highGround
	chosen // a word that only the GM or the campaign knows
)

// A sense is what a word means. A building or a colour may have no terrain.
type sense struct {
	terrain rules.Terrain
	rank    rank
}

func senseOf(t rules.Terrain) sense {
	return sense{t, cmp.Or(map[rules.Terrain]rank{"hills": highGround, "high-mountain": highGround, rules.OpenWater: feature, "caverns": feature}[t], land)}
}

// signs are what maps draw or paint on land, as against the names of land.
var signs = sync.OnceValue(func() map[rules.Key]sense {
	known := map[rules.Key]sense{}
	for s, words := range map[sense]string{
		{"", building}:                "thorp hamlet village town largetown city keep tower castle fort shrine temple ruin house port law chaos",
		{"", colour}:                  "white black grey gray green blue red yellow brown bluegreen rock poisoned",
		{"fields", colour}:            "soil",
		{"desert", colour}:            "sand dust",
		{rules.OpenWater, colour}:     "water openwater ocean",
		{"woodland", cover}:           "tree fir pine conifer grove",
		{"fields", cover}:             "grass farm clear grazing",
		{"scrubland", cover}:          "bush brush shrub",
		{"desert", land}:              "lava",
		{"desert", cover}:             "waste barren oasis",
		{"tundra", feature}:           "snow",
		{"glacier", land}:             "snowfield icefield",
		{"coast", feature}:            "island",
		{"hills", highGround}:         "cliff crag ridge",
		{"high-mountain", highGround}: "alpine",
	} {
		for word := range strings.FieldsSeq(words) {
			known[rules.Key(word)] = s
			if s.rank == colour {
				known[rules.Key("light"+word)], known[rules.Key("dark"+word)] = s, s
			}
		}
	}
	for _, t := range rules.Terrains() {
		known[rules.Name(t).Key()] = senseOf(t)
	}
	return known
})

// A lexicon has the words of one campaign, and remembers the phrases that it has read.
type lexicon struct {
	given  map[rules.Key]rules.Terrain
	senses map[string]sense
}

func newLexicon(own []rules.Terrain, meanings map[rules.Key]rules.Terrain) lexicon {
	l := lexicon{map[rules.Key]rules.Terrain{}, map[string]sense{}}
	for _, t := range own {
		l.given[rules.Name(t).Key()] = t
	}
	maps.Copy(l.given, meanings)
	return l
}

// exactly looks a key up. A word that is given a new meaning keeps its rank.
func (l lexicon) exactly(key rules.Key) sense {
	s, known := signs()[key]
	if t, everyday := spelling.Everyday(key); everyday && !known {
		s = senseOf(t)
	}
	if t, given := l.given[key]; given {
		return sense{t, cmp.Or(s.rank, chosen)}
	}
	return s
}

// word also knows "firs", "Forested" and "swamp2". A numbered cliff is one side
// of a hex in Text Mapper, and no terrain.
func (l lexicon) word(key rules.Key) sense {
	for _, ending := range []string{"", "s", "es", "ed", "y", "ous", "2"} {
		if stem, cut := strings.CutSuffix(string(key), ending); cut && key != "cliff2" {
			if s := l.exactly(rules.Key(stem)); s.rank != unknown {
				return s
			}
		}
	}
	return sense{}
}

// phrase reads "fir-hill" or "Sandy Desert" as a whole, or else by its words and their pairs.
func (l lexicon) phrase(phrase string) sense {
	best, remembered := l.senses[phrase]
	if remembered {
		return best
	}
	if best = l.word(rules.Name(phrase).Key()); best.rank == unknown {
		words := strings.FieldsFunc(text.Excerpt(phrase), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
		keys := append(slice.Map(words, func(word string) rules.Key { return rules.Name(word).Key() }), "")
		for i := 0; i < len(words); i++ {
			s := l.word(keys[i] + keys[i+1])
			if s.rank != unknown {
				i++
			} else {
				s = l.word(keys[i])
			}
			if s.terrain != "" && s.rank > best.rank {
				best = s
			}
		}
	}
	l.senses[phrase] = best
	return best
}

// A reading is what all of a hex's words come to.
type reading struct {
	sense
	mixed   bool     // they named several terrains
	unknown []string // if they named none
}

const maxPhrases = 20 // of one hex

func (l lexicon) read(phrases []string) (r reading) {
	phrases = slice.Head(phrases, maxPhrases)
	for _, phrase := range phrases {
		if s := l.phrase(phrase); s.terrain != "" {
			r.mixed = r.mixed || min(r.rank, s.rank) > colour && s.terrain != r.terrain
			if s.rank > r.rank {
				r.sense = s
			}
		}
	}
	if r.rank == unknown && len(phrases) > 0 {
		// A meaning for the land serves the GM better than one for what stands on it.
		if bare := slices.DeleteFunc(slices.Clone(phrases), func(p string) bool { return l.phrase(p).rank == building }); len(bare) > 0 {
			phrases = bare
		}
		r.unknown = slice.Distinct(slice.Map(phrases, text.Excerpt))
	}
	return r
}
