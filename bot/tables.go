package bot

import (
	"slices"

	"forager/bot/internal/slice"
	"forager/rules"
)

// tables is every table in force, the party's own terrain first.
func (c *call) tables() []rules.Table {
	all := terrains(c)
	if c.Region.ID != 0 {
		if at := slices.Index(all, c.Region.Terrain()); at > 0 {
			all = slices.Concat(all[at:at+1], all[:at], all[at+1:])
		}
	}
	return slice.Map(all, c.table)
}

func (c *call) table(terrain rules.Terrain) rules.Table {
	if own := c.OwnFoods(terrain); own != nil {
		return rules.Table{Terrain: terrain, Foods: own}
	}
	return rules.Table{Terrain: terrain, Foods: terrain.Foods()}
}

// foods is all that the campaign has heard of: in its tables, then its larder.
func (c *call) foods() (foods []rules.Food) {
	for _, table := range c.tables() {
		foods = append(foods, table.Foods...)
	}
	return append(foods, slice.Map(c.Larder(), func(b rules.Batch) rules.Food { return rules.Food{Name: b.Food, Kind: b.Kind} })...)
}

func foodNames(c *call) []rules.Name {
	return slice.Map(c.foods(), func(f rules.Food) rules.Name { return f.Name })
}

// foodNamed has no Kind if the food is new to the campaign.
func (c *call) foodNamed(name rules.Name) rules.Food {
	foods, key := c.foods(), name.Key()
	if at := slices.IndexFunc(foods, func(f rules.Food) bool { return f.Name.Key() == key }); at >= 0 {
		return foods[at]
	}
	return rules.Food{Name: name}
}
