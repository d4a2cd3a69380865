package commands

import (
	"cmp"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

func foodsListCommand() route.Command {
	return route.Command{
		Path:        "foods list",
		Description: "See a terrain's foods",
		Example:     "terrain:swamp",
		Topic:       foodTopic,
		Params:      []route.Parameter{terrainOption.Described("Which terrain. Default: the party's")},
		Action:      route.Action{Needs: aCampaign, Private: true, Paged: true, Run: listFoods},
	}
}

func listFoods(c *route.Call) (*reply.Draft, error) {
	terrain, err := terrainGiven(c)
	if err != nil {
		return nil, err
	}
	if c.Pressed() {
		all := terrains(c)
		at := slices.IndexFunc(all, func(t rules.Terrain) bool { return int64(route.FingerprintOf(t)) == c.PageSubject() })
		if at < 0 {
			return nil, c.Stale("that table is gone")
		}
		terrain = all[at]
	}
	if terrain = cmp.Or(terrain, terrainHere(c)); terrain == "" {
		return nil, reply.Refusef("The party is nowhere yet, so name a `terrain`.")
	}

	foods, total := foodTables(c, terrain)[0].Foods, 0
	if foods == nil {
		return reply.New(reply.Neutral, "%s has no table", terrain).Notef("Its regions have the foods of their biome, until `/foods import` gives it some."), nil
	}
	for _, food := range foods {
		total += food.Weight
	}
	lines := slice.Map(foods, func(f rules.Food) text.Text {
		share := text.Percent(float64(f.Weight) / float64(total))
		return text.Dotted(bold(f.Name), text.Format("%s, %s", f.Kind, share), text.Text(f.Place), text.If(f.Note != "", text.Italic.In(f.Note)))
	})
	d := reply.New(reply.Neutral, "%s: %s", terrain.Name(), text.Count(len(foods), "food"))
	d.Footer = text.IfElse(slices.Contains(c.Ledger.OwnTerrains(), terrain), "The campaign's own table", "The built-in table")
	d.Facts.Foods = len(foods)
	return c.Page(d, slices.Values(lines), int64(route.FingerprintOf(terrain))), nil
}
