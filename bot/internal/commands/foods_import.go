package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"forager/bot/internal/foodfile"
	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

var importTerrainOption = newNameOption("terrain", "For rows that name none. A new name makes a new terrain. Default: the party's").Completed(suggestTerrain)

func foodsImportCommand() route.Command {
	return route.Command{
		Path:        "foods import",
		Description: "Replace food tables with your own",
		Details:     "It takes CSV, a Markdown table or a list of names, up to 1 MiB. Only a name is needed; `/foods export` gives a template with every column.",
		Example:     "file:herbs.csv terrain:swamp",
		Topic:       foodTopic,
		Params:      []route.Parameter{route.File("A CSV file, a Markdown table or a list of names"), importTerrainOption},
		Action:      route.Action{Who: route.GMs, Needs: aCampaign, Writes: true, Private: true, Prepare: readFoods},
	}
}

func readFoods(c *route.Call) (route.SlowWork, error) {
	typed := importTerrainOption.Of(c)
	fallback := foodfile.Fallback{Terrain: cmp.Or(rules.Terrain(typed), terrainHere(c)), Typed: typed != ""}
	if _, reserved := spelling.Find([]string{"none", "all", "any"}, typed); reserved || strings.Contains(string(typed), ",") {
		return nil, reply.Refusef("`terrain` takes one name, with no comma. For several terrains, give the file a terrain column.")
	}
	return func(ctx context.Context) (route.Handler, error) {
		data, err := c.Download(ctx, foodfile.MaxBytes>>20, "Remove the columns that you do not need, or split it by terrain.")
		if err != nil {
			return nil, err
		}
		sheet, err := foodfile.Read(data, fallback)
		if err != nil {
			return nil, reply.Refusef("%s Nothing was imported.", text.OfError(err))
		}
		return func(c *route.Call) (*reply.Draft, error) { return importFoods(c, sheet) }, nil
	}, nil
}

func importFoods(c *route.Call, sheet foodfile.Sheet) (*reply.Draft, error) {
	known, read := terrainsByKey(c), 0
	var tables []string
	var warnings []text.Text
	for _, table := range sheet.Tables {
		old := known[rules.Name(table.Terrain).Key()]
		table.Terrain = cmp.Or(old, table.Terrain)
		read += len(table.Foods)
		tables = append(tables, fmt.Sprintf("%s (%s%s)", table.Terrain, text.Count(len(table.Foods), "food"), text.If(old == "", ", a new terrain")))
		if meant, near := spelling.Nearest(string(table.Terrain), rules.Terrains()); near && old == "" {
			warnings = append(warnings, text.Format("**%s** is a new terrain. If you meant %s, `/undo` and rename it.", table.Terrain, meant))
		}
		if !slices.ContainsFunc(table.Foods, func(f rules.Food) bool { return f.Kind.Foraged() }) {
			warnings = append(warnings, text.Format("**%s** has no plant, fungus or bug, so `/forage` cannot be used there.", table.Terrain))
		}
		if slices.Equal(table.Foods, table.Terrain.Foods()) {
			table.Foods = nil // as it came in an export: still the built-in table
		}
		c.Ledger.SaveTable(table)
	}
	if total := c.Ledger.OwnFoodCount(); total > limit.Foods {
		return nil, reply.Refusef("That would make %s, and the limit is %s. Import fewer, or free some with `/foods reset`.", text.Count(total, "food"), text.Number(limit.Foods))
	}

	d := reply.New(reply.Good, "Read %s", text.Count(read, "food")).Eventf("**Tables:** %s", text.Series(tables, "and"))
	d.Eventf("**First:** %s", text.Join(slice.Map(slice.Head(sheet.Tables[0].Foods, 3), func(f rules.Food) rules.Name { return f.Name }), "; "))
	d.Note(slice.Head(warnings, text.LongestSeries)...)
	columns := slice.Map(sheet.Columns, func(col foodfile.Column) string { return text.Quote(col.Header) + " → " + col.Use })
	for some := range slices.Chunk(columns, text.LongestSeries) {
		d.Eventf("**Columns:** %s", text.Join(some, "; "))
	}
	d.Event(slice.Map(sheet.Notes, text.Plain.In)...).Notef("Check it with `/foods list`. `/undo` takes it back.")
	d.Facts.Foods = read
	return d, nil
}
