package commands

import (
	"cmp"
	"slices"
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

var terrainOption = nameOption("terrain", "The kind of land, which picks the foods").Completed(suggestTerrain)

// suggestTerrain knows everyday words too: "forest" is woodland before it is deep-forest.
func suggestTerrain(c *route.Call, typed string) []route.Suggestion {
	suggestions := route.Among(familiarTerrains)(c, typed)
	if meant, found := spelling.Terrain(typed); found {
		begins := func(s route.Suggestion) bool {
			return strings.HasPrefix(string(rules.Name(s.Value).Key()), string(rules.Name(typed).Key()))
		}
		at := len(slice.Filter(suggestions, begins))
		suggestions = slices.Insert(suggestions, at, route.Suggestion{Label: string(meant), Value: string(meant)})
	}
	return slice.Head(slice.Distinct(suggestions), route.MaxSuggestions)
}

// terrains lists the built-in terrains, then any that the campaign has added.
// One of those lasts while it has foods, or a region or a home names it.
func terrains(c *route.Call) []rules.Terrain {
	if c.Ledger == nil {
		return rules.Terrains()
	}
	return slice.Distinct(slices.Concat(rules.Terrains(), c.Ledger.OwnTerrains(), terrainsInUse(c, true)))
}

func terrainsByKey(c *route.Call) map[rules.Key]rules.Terrain {
	byKey := map[rules.Key]rules.Terrain{}
	for _, terrain := range terrains(c) {
		byKey[rules.Name(terrain).Key()] = terrain
	}
	return byKey
}

// familiarTerrains leaves out, for a player, added ones that might give away
// where the GM means to take them.
func familiarTerrains(c *route.Call) []rules.Terrain {
	if c.Ledger == nil || c.IsGM() {
		return terrains(c)
	}
	return slice.Distinct(append(rules.Terrains(), terrainsInUse(c, false)...))
}

// terrainsInUse has, without secrets, neither prepared regions nor any that
// another party may be in.
func terrainsInUse(c *route.Call, secretsToo bool) (used []rules.Terrain) {
	l := c.Ledger
	for _, r := range l.Regions() {
		if secretsToo || r.Visited && (!l.Split || r.ID == l.Region.ID) {
			used = append(used, r.Terrain())
		}
	}
	for _, ch := range l.Characters() {
		used = append(used, ch.Homes...)
	}
	if secretsToo {
		for _, ch := range l.Elsewhere() {
			used = append(used, ch.Homes...)
		}
	}
	return used
}

// terrainHere is empty while the party is nowhere.
func terrainHere(c *route.Call) rules.Terrain {
	if c.Ledger.Region.ID == 0 {
		return ""
	}
	return c.Ledger.Region.Terrain()
}

// terrainGiven is the terrain option's value, which must exist, or else empty.
func terrainGiven(c *route.Call) (rules.Terrain, error) {
	typed, given := terrainOption.Given(c)
	if !given {
		return "", nil
	} else if terrain, found := spelling.Find(terrains(c), typed); found {
		return terrain, nil
	}
	return "", noTerrain(c, string(typed))
}

func noTerrain(c *route.Call, typed string) error {
	meant, _ := spelling.Terrain(typed)
	r := reply.Refusef("There is no terrain called %s. %s", text.Quote(typed), didYouMean(familiarTerrains(c), cmp.Or(string(meant), typed), "`/foods import` can add one."))
	r.Notef("The built-in ones are %s.", text.Join(rules.Terrains(), ", "))
	return r
}
