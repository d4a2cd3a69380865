package spelling

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"forager/rules"
)

// everyday gives the built-in terrain that is nearest to each common word for
// land, and open water for the words for that.
var everyday = sync.OnceValue(func() map[rules.Key]rules.Terrain {
	meant := map[rules.Key]rules.Terrain{}
	for terrain, words := range map[rules.Terrain]string{
		"woodland":      "forest wood woodland taiga",
		"fields":        "field plain grassland farmland meadow prairie pasture countryside",
		"hills":         "hill foothill highland upland",
		"swamp":         "swamp marsh marshland bog fen wetland mire",
		"high-mountain": "mountain peak volcano",
		"coast":         "coast coastal coastline beach shore",
		"riverbank":     "river",
		"jungle":        "jungle rainforest",
		"scrubland":     "scrub shrubland brushland steppe savanna savannah badland heath heathland moor moorland",
		"desert":        "desert dune wasteland",
		"glacier":       "glacier ice arctic",
		"caverns":       "cave cavern underdark underground dungeon",
		rules.OpenWater: "sea ocean lake underwater",
	} {
		for word := range strings.FieldsSeq(words) {
			plural := word + "s"
			if strings.HasSuffix(word, "sh") || strings.HasSuffix(word, "ch") || strings.HasSuffix(word, "o") {
				plural = word + "es"
			}
			meant[rules.Key(word)], meant[rules.Key(plural)] = terrain, terrain
		}
	}
	meant["trees"] = "woodland"
	return meant
})

// Everyday finds the built-in terrain, or open water, that a whole word stands for.
func Everyday(word rules.Key) (rules.Terrain, bool) {
	terrain, found := everyday()[word]
	return terrain, found
}

// Terrain finds the built-in terrain that an everyday word stands for, or the
// first three letters or more of one.
func Terrain(typed string) (rules.Terrain, bool) {
	key := rules.Name(typed).Key()
	for _, word := range slices.Sorted(maps.Keys(everyday())) {
		if terrain := everyday()[word]; len(key) >= 3 && strings.HasPrefix(string(word), string(key)) && terrain != rules.OpenWater {
			return terrain, true
		}
	}
	return "", false
}

// BuiltIn is the built-in terrain whose own name has this key, or empty.
func BuiltIn(name rules.Key) rules.Terrain { return builtIn()[name] }

var builtIn = sync.OnceValue(func() map[rules.Key]rules.Terrain {
	terrains := map[rules.Key]rules.Terrain{}
	for _, terrain := range rules.Terrains() {
		terrains[rules.Name(terrain).Key()] = terrain
	}
	return terrains
})
