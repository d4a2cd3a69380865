package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

func foodsResetCommand() route.Command {
	return route.Command{
		Path:        "foods reset",
		Description: "Go back to the built-in foods",
		Details:     "Characters keep what they know, and the larder keeps its food.",
		Example:     "terrain:swamp",
		Topic:       foodTopic,
		Params:      []route.Parameter{terrainOption.Described("Only this terrain. Default: all")},
		Action:      route.Action{Who: route.GMs, Needs: aCampaign, Writes: true, Private: true, Run: resetFoods},
	}
}

func resetFoods(c *route.Call) (*reply.Draft, error) {
	only, err := terrainGiven(c)
	if err != nil {
		return nil, err
	}
	own := slice.Filter(c.Ledger.OwnTerrains(), func(t rules.Terrain) bool { return only == "" || t == only })
	if own == nil {
		return nil, reply.Ask(reply.New(reply.Neutral, "Nothing to reset").Notef("The built-in foods are already in use%s.", text.If(only != "", " for "+only)))
	}
	for _, terrain := range own {
		c.Ledger.SaveTable(rules.Table{Terrain: terrain})
	}
	d := reply.New(reply.Neutral, "The built-in foods are back")
	d.Eventf("Your own %s for %s %s removed.", text.Plural(len(own), "table", "tables"), text.Series(own, "and"), text.Plural(len(own), "is", "are"))
	for _, r := range c.Ledger.Regions() {
		if terrain := r.Terrain(); !terrain.BuiltIn() && slices.Contains(own, terrain) {
			d.Notef("**%s** now has the foods of %s.", r.Name, r.Biome.Terrain())
		}
	}
	return d.Notef("`/undo` takes this back."), nil
}
