package spelling

import (
	"maps"
	"slices"
	"strings"

	"forager/rules"
)

// everyday gives the built-in terrain that is nearest to each common word for land.
var everyday = func() map[rules.Key]rules.Terrain {
	meant := map[rules.Key]rules.Terrain{}
	for terrain, words := range map[rules.Terrain]string{
		"woodland": "forest forests wood woods trees", "fields": "plains plain grassland farmland meadow prairie",
		"swamp": "marsh bog fen wetland", "high-mountain": "mountains mountain peaks", "coast": "beach shore",
		"riverbank": "river", "jungle": "rainforest", "scrubland": "steppe savanna badlands heath",
		"glacier": "ice arctic", "caverns": "caves cave underdark dungeon",
	} {
		for word := range strings.FieldsSeq(words) {
			meant[rules.Key(word)] = terrain
		}
	}
	return meant
}()

// Terrain finds the built-in terrain that an everyday word stands for, or the
// first three letters or more of one.
func Terrain(typed string) (rules.Terrain, bool) {
	key := rules.Name(typed).Key()
	for _, word := range slices.Sorted(maps.Keys(everyday)) {
		if len(key) >= 3 && strings.HasPrefix(string(word), string(key)) {
			return everyday[word], true
		}
	}
	return "", false
}
