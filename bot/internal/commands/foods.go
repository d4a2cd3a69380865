package commands

import (
	"slices"

	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/rules"
)

// foodTables is the table in force for each terrain. A campaign's own terrain
// that has none gets one with no foods.
func foodTables(c *route.Call, terrains ...rules.Terrain) []rules.Table {
	return slice.Map(terrains, func(terrain rules.Terrain) rules.Table {
		if own := c.Ledger.OwnFoods(terrain); own != nil {
			return rules.Table{Terrain: terrain, Foods: own}
		}
		return rules.Table{Terrain: terrain, Foods: terrain.Foods()}
	})
}

// allFoods is all that the campaign has heard of: in the party's terrain, in the
// others, and in the larder.
func allFoods(c *route.Call) (foods []rules.Food) {
	for _, table := range foodTables(c, slice.Distinct(slices.Insert(terrains(c), 0, terrainHere(c)))...) {
		foods = append(foods, table.Foods...)
	}
	return append(foods, slice.Map(c.Ledger.Larder(), func(b rules.Batch) rules.Food { return rules.Food{Name: b.Food, Kind: b.Kind} })...)
}

func foodNames(c *route.Call) []rules.Name {
	return slice.Map(allFoods(c), func(f rules.Food) rules.Name { return f.Name })
}

// foodNamed has no Kind if the food is new to the campaign.
func foodNamed(c *route.Call, name rules.Name) rules.Food {
	foods, key := allFoods(c), name.Key()
	if at := slices.IndexFunc(foods, func(f rules.Food) bool { return f.Name.Key() == key }); at >= 0 {
		return foods[at]
	}
	return rules.Food{Name: name}
}
