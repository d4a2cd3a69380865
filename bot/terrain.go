package bot

import (
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var terrainOption = nameOption("terrain", "The kind of land, which picks the foods").completed(among(familiarTerrains))

// terrains lists the built-in terrains, then any that the campaign has added.
// One of those lasts while it has foods, or a region or a home names it.
func terrains(c *call) []rules.Terrain {
	if c.Ledger == nil {
		return rules.Terrains()
	}
	return slice.Distinct(slices.Concat(rules.Terrains(), c.OwnTerrains(), c.terrainsInUse(true)))
}

// familiarTerrains leaves out, for a player, added ones that might give away
// where the GM means to take them.
func familiarTerrains(c *call) []rules.Terrain {
	if c.Ledger == nil || c.isGM() {
		return terrains(c)
	}
	return slice.Distinct(append(rules.Terrains(), c.terrainsInUse(false)...))
}

func (c *call) terrainsInUse(preparedToo bool) (used []rules.Terrain) {
	for _, r := range c.Regions() {
		if r.Visited || preparedToo {
			used = append(used, r.Terrain())
		}
	}
	for _, ch := range c.Characters() {
		used = append(used, ch.Homes...)
	}
	return used
}

func isBuiltIn(terrain rules.Terrain) bool { return slices.Contains(rules.Terrains(), terrain) }

// terrainGiven is the terrain option's value, which must exist, or else empty.
func (c *call) terrainGiven() (rules.Terrain, error) {
	if typed, given := terrainOption.given(c); given {
		if terrain, found := named(terrains(c), typed); found {
			return terrain, nil
		}
		return "", c.noTerrain(string(typed))
	}
	return "", nil
}

func (c *call) noTerrain(typed string) error {
	r := refusef("There is no terrain called %s. %s", text.Quote(typed), guess(familiarTerrains(c), typed, text.Format("`/foods import` can add one.")))
	r.asidef("The built-in ones are %s.", text.Join(rules.Terrains(), ", "))
	return r
}
