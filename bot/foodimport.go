package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"forager/bot/internal/foodfile"
	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

func foodsImportCommand() command {
	return command{
		path:        "foods import",
		description: "Replace food tables with your own",
		details:     "It takes CSV, a Markdown table or a list of names, up to 1 MiB. Only a name is needed; `/foods export` gives a template with every column.",
		example:     "file:herbs.csv terrain:swamp",
		topic:       ownFoods,
		options: []parameter{
			fileOption("A CSV file, a Markdown table or a list of names"),
			terrainOption.described("For rows that name none. A new name makes a new terrain. Default: the party's"),
		},
		action: action{who: gms, needs: aCampaign, writes: true, private: true, prepare: readFoods},
	}
}

func readFoods(c *call) (chore, error) {
	fallback, typed := cmp.Or(rules.Terrain(terrainOption.of(c)), c.terrainHere()), terrainOption.of(c) != ""
	if _, reserved := named([]string{"none", "all", "any"}, terrainOption.of(c)); reserved || strings.Contains(string(fallback), ",") {
		return nil, refusef("`terrain` takes one name, with no comma. For several terrains, give the file a terrain column.")
	}
	return func(ctx context.Context) (handler, error) {
		data, err := c.download(ctx, foodfile.MaxBytes>>20, "Remove the columns that you do not need, or split it by terrain.")
		if err != nil {
			return nil, err
		}
		sheet, err := foodfile.Read(data, foodfile.Fallback{Terrain: fallback, Typed: typed})
		if err != nil {
			return nil, refusef("%s Nothing was imported.", text.OfError(err))
		}
		return func(c *call) (*draft, error) { return importFoods(c, sheet) }, nil
	}, nil
}

func importFoods(c *call, sheet foodfile.Sheet) (*draft, error) {
	known := map[rules.Key]rules.Terrain{}
	for _, terrain := range terrains(c) {
		known[rules.Name(terrain).Key()] = terrain
	}
	read := 0
	var tables []string
	var warnings []Text
	for _, table := range sheet.Tables {
		old := known[rules.Name(table.Terrain).Key()]
		table.Terrain = cmp.Or(old, table.Terrain)
		read += len(table.Foods)
		tables = append(tables, fmt.Sprintf("%s (%s%s)", table.Terrain, text.Count(len(table.Foods), "food"), pick(old == "", ", a new terrain", "")))
		if meant, near := spelling.Nearest(string(table.Terrain), rules.Terrains()); near && old == "" {
			warnings = append(warnings, text.Format("**%s** is a new terrain. If you meant %s, `/undo` and rename it.", table.Terrain, meant))
		}
		if !slices.ContainsFunc(table.Foods, func(f rules.Food) bool { return f.Kind.Foraged() }) {
			warnings = append(warnings, text.Format("**%s** has no plant, fungus or bug, so `/forage` cannot be used there.", table.Terrain))
		}
		if slices.Equal(table.Foods, table.Terrain.Foods()) {
			table.Foods = nil // as it came in an export: still the built-in table
		}
		c.SaveTable(table)
	}
	if total := c.OwnFoodCount(); total > limit.Foods {
		return nil, refusef("That would make %s, and the limit is %s. Import fewer, or free some with `/foods reset`.", text.Count(total, "food"), text.Number(limit.Foods))
	}

	d := titledf(Good, "Read %s", text.Count(read, "food")).tellf("**Tables:** %s", text.Series(tables, "and"))
	first := sheet.Tables[0].Foods
	d.tellf("**First:** %s", text.Join(slice.Map(first[:min(len(first), 3)], func(f rules.Food) rules.Name { return f.Name }), "; "))
	d.aside(warnings[:min(len(warnings), text.LongestSeries)]...)
	if len(sheet.Columns) > 0 {
		columns := slice.Map(sheet.Columns, func(col foodfile.Column) string { return text.Quote(col.Header) + " → " + col.Use })
		for some := range slices.Chunk(columns, text.LongestSeries) {
			d.tellf("**Columns:** %s", text.Join(some, "; "))
		}
	}
	d.tell(slice.Map(sheet.Notes, Plain.In)...).asidef("Check it with `/foods list`. `/undo` takes it back.")
	d.facts.Foods = read
	return d, nil
}
