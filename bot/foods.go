package bot

import (
	"cmp"
	"slices"

	"forager/bot/internal/foodfile"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

func foodsListCommand() command {
	return command{
		path:        "foods list",
		description: "See a terrain's foods",
		example:     "terrain:swamp",
		topic:       ownFoods,
		options:     []parameter{terrainOption.described("Which terrain. Default: the party's")},
		action:      action{needs: aCampaign, private: true, paged: true, run: listFoods},
	}
}

func listFoods(c *call) (*draft, error) {
	terrain, err := c.terrainGiven()
	if err != nil {
		return nil, err
	}
	if c.pressed() {
		all := terrains(c)
		at := slices.IndexFunc(all, func(t rules.Terrain) bool { return fingerprint(t) == c.subject() })
		if at < 0 {
			return nil, c.stale("that table is gone")
		}
		terrain = all[at]
	}
	if terrain = cmp.Or(terrain, c.terrainHere()); terrain == "" {
		return nil, refusef("The party is nowhere yet, so name a `terrain`.")
	}

	foods, total := c.table(terrain).Foods, 0
	if foods == nil {
		return titledf(Neutral, "%s has no table", terrain).asidef("Its regions have the foods of their biome, until `/foods import` gives it some."), nil
	}
	for _, food := range foods {
		total += food.Weight
	}
	lines := slice.Map(foods, func(f rules.Food) Text {
		share := text.Percent(float64(f.Weight) / float64(total))
		return text.Dotted(Bold.In(string(f.Name)), text.Format("%s, %s", f.Kind, share), Text(f.Place), pick(f.Note == "", "", Italic.In(f.Note)))
	})
	d := titledf(Neutral, "%s: %s", nameFor(terrain), text.Count(len(foods), "food"))
	d.Footer = pick(slices.Contains(c.OwnTerrains(), terrain), "The campaign's own table", "The built-in table")
	d.facts.Foods = len(foods)
	return c.page(d, slices.Values(lines), fingerprint(terrain)), nil
}

func (c *call) terrainHere() rules.Terrain {
	if c.Region.ID == 0 {
		return ""
	}
	return c.Region.Terrain()
}

func foodsExportCommand() command {
	return command{
		path:        "foods export",
		description: "Get the food tables as a CSV file",
		details:     "It imports back unchanged, so it is also the template.",
		topic:       ownFoods,
		options:     []parameter{terrainOption.described("Only this terrain. Default: all")},
		action:      action{who: gms, needs: aCampaign, private: true, run: exportFoods},
	}
}

func exportFoods(c *call) (*draft, error) {
	only, err := c.terrainGiven()
	if err != nil {
		return nil, err
	}
	tables := slice.Map(pick(only == "", terrains(c), []rules.Terrain{only}), c.table)
	tables = slices.DeleteFunc(tables, func(t rules.Table) bool { return t.Foods == nil })
	if len(tables) == 0 {
		return nil, refusef("**%s** has no table of its own. Leave out `terrain` to get all the others.", only)
	}
	d := titledf(Neutral, "%s", pick(only == "", text.Count(len(tables), "food table"), "The foods of "+string(only)))
	d.asidef("Edit it in a spreadsheet, save it as CSV UTF-8, and send it back with `/foods import`.")
	d.attach = func() (File, error) {
		data := foodfile.Write(tables)
		if len(data) > foodfile.MaxBytes {
			d.asidef("It is larger than the 1 MiB that an import takes, so send it back in parts: one `terrain` at a time, or without its notes.")
		}
		return File{Name: "foods.csv", Data: data}, nil
	}
	return d, nil
}

func foodsResetCommand() command {
	return command{
		path:        "foods reset",
		description: "Go back to the built-in foods",
		details:     "Characters keep what they know, and the larder keeps its food.",
		example:     "terrain:swamp",
		topic:       ownFoods,
		options:     []parameter{terrainOption.described("Only this terrain. Default: all")},
		action:      action{who: gms, needs: aCampaign, writes: true, private: true, run: resetFoods},
	}
}

func resetFoods(c *call) (*draft, error) {
	only, err := c.terrainGiven()
	if err != nil {
		return nil, err
	}
	own := slices.DeleteFunc(c.OwnTerrains(), func(t rules.Terrain) bool { return only != "" && t != only })
	if len(own) == 0 {
		return nil, ask(titledf(Neutral, "Nothing to reset").asidef("The built-in foods are already in use%s.", pick(only == "", "", " for "+only)))
	}
	for _, terrain := range own {
		c.SaveTable(rules.Table{Terrain: terrain})
	}
	d := titledf(Neutral, "The built-in foods are back").tellf("Your own %s for %s %s removed.", pick(len(own) == 1, "table", "tables"), text.Series(own, "and"), pick(len(own) == 1, "is", "are"))
	for _, r := range c.Regions() {
		if terrain := r.Terrain(); !isBuiltIn(terrain) && slices.Contains(own, terrain) {
			d.asidef("**%s** now has the foods of %s.", r.Name, r.Biome.Terrain())
		}
	}
	return d.asidef("`/undo` takes this back."), nil
}
