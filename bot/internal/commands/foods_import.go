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
	"forager/bot/internal/tablefile"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	importTerrainOption = newNameOption("terrain", "For rows that name none: a terrain, a new name to make one, or all. Default: the party's").Completed(suggestTerrain)
	nameColumnOption    = columnOption("name-column", "The column of names: its header, number or letter")
	terrainColumnOption = columnOption("terrain-column", "The column of terrains: its header, number or letter; or headings, or none")
	oddsColumnOption    = columnOption("odds-column", "The column of rolls, weights or rarities: its header, number or letter, or none")
)

func columnOption(name, description string) route.Param[foodfile.Choice] {
	return route.Text(name, description, func(typed string) (foodfile.Choice, error) { return foodfile.Choice(typed), nil })
}

func foodsImportCommand() route.Command {
	return route.Command{
		Path:        "foods import",
		Description: "Replace food tables with your own",
		Details: "It takes CSV, an Excel workbook, Markdown, a list of names or a Foundry VTT RollTable, up to 1 MiB. " +
			"Only a name is needed; `/foods export` gives a template with every column. Name a column only to mend a wrong guess.",
		Example: "file:herbs.csv terrain:swamp",
		Topic:   foodTopic,
		Params: []route.Parameter{
			route.File("CSV, an .xlsx workbook, Markdown, a list of names or a RollTable"),
			importTerrainOption, nameColumnOption, terrainColumnOption, oddsColumnOption,
		},
		Action: route.Action{Who: route.GMs, Needs: aCampaign, Writes: true, Private: true, Prepare: readFoods},
	}
}

func readFoods(c *route.Call) (route.SlowWork, error) {
	options := foodfile.Options{
		Here: terrainHere(c), Known: terrains(c),
		Name: nameColumnOption.Of(c), Terrain: terrainColumnOption.Of(c), Odds: oddsColumnOption.Of(c),
	}
	switch typed := importTerrainOption.Of(c); {
	case strings.Contains(string(typed), ","):
		return nil, reply.Refusef("`terrain` takes one name, with no comma, or `all`. For several terrains, give the file a terrain column.")
	case typed.Key() == "none":
		return nil, reply.Refusef("Every food needs a terrain, so `terrain` takes one name, or `all`. To ignore the file's terrains, give `terrain-column:none`.")
	case foodfile.IsAnywhere(string(typed)):
		options.Typed = options.Known
	case typed != "":
		options.Typed = []rules.Terrain{rules.Terrain(typed)}
	}
	return func(ctx context.Context) (route.Handler, error) {
		data, err := c.Download(ctx, foodfile.MaxBytes>>20, "Remove the columns that you do not need, or split it by terrain.")
		if err != nil {
			return nil, err
		}
		sheet, err := foodfile.Read(data, options)
		if err != nil {
			return nil, reply.Refusef("%s Nothing was imported.", text.OfError(err))
		}
		return func(c *route.Call) (*reply.Draft, error) { return importFoods(c, sheet) }, nil
	}, nil
}

func importFoods(c *route.Call, sheet foodfile.Sheet) (*reply.Draft, error) {
	known, read := terrainsByKey(c), 0
	var replaced, created []string
	var warnings []text.Text
	first := sheet.Tables[0]
	alike := len(sheet.Tables) > examples && !slices.ContainsFunc(sheet.Tables, func(t rules.Table) bool { return !slices.Equal(t.Foods, first.Foods) })
	for i, table := range sheet.Tables {
		old := known[rules.Name(table.Terrain).Key()]
		table.Terrain = cmp.Or(old, table.Terrain)
		read += len(table.Foods)
		if entry := string(table.Terrain) + text.If(!alike, " ("+text.Count(len(table.Foods), "food")+")"); old != "" {
			replaced = append(replaced, entry)
		} else if created = append(created, entry); len(warnings) < examples {
			if meant, near := likelyTerrain(string(table.Terrain), slice.Head(sheet.Tables[:i], itemsInALine)); near {
				warnings = append(warnings, text.Format("If you meant %s by **%s**, `/undo` and rename it.", meant, table.Terrain))
			}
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

	count := text.IfElse(alike, text.Count(len(first.Foods), "food")+" for each of "+text.Count(len(sheet.Tables), "terrain"), text.Count(read, "food"))
	d := reply.New(reply.Good, "Read %s", count).Eventf("**First:** %s", firstFoods(sheet.Tables))
	var rest []text.Text // of long lists, which must not push the notes off the page
	list := func(label string, items []string) {
		for i, some := range slices.Collect(slices.Chunk(items, itemsInALine)) {
			if i == 0 {
				d.Eventf("**%s:** %s", label, text.Join(some, "; "))
			} else {
				rest = append(rest, text.Format("**%s, continued:** %s", label, text.Join(some, "; ")))
			}
		}
	}
	list(text.Plural(len(replaced), "Table replaced", "Tables replaced"), replaced)
	list(text.Plural(len(created), "New terrain", "New terrains"), created)
	list("Columns", sheet.Columns)
	list("Ignored", sheet.Ignored)
	list("Left out", omissions(sheet.LeftOut))
	list("Assumed", sheet.Assumed)
	d.Event(slice.Map(sheet.Notes, text.Plain.In)...).Note(slice.Head(warnings, text.LongestSeries)...).Event(rest...)
	d.Notef("Check it with `/foods list`. `/undo` takes it back%s.",
		text.If(sheet.Ignored != nil, text.Markup(", and `name-column`, `terrain-column` or `odds-column` mends a wrong guess")))
	d.Facts.Foods = read
	return d, nil
}

const (
	examples     = 3  // of the foods, and of the lines left out
	itemsInALine = 15 // so that the built-in terrains take one
)

// likelyTerrain is what a new name may be another word for, or a slip for.
func likelyTerrain(name string, earlier []rules.Table) (rules.Terrain, bool) {
	if meant, known := spelling.Terrain(name); known {
		return meant, true
	}
	if meant, near := spelling.Nearest(name, rules.Terrains()); near {
		return meant, true
	}
	for _, table := range earlier { // "forrest" beside "forest"
		if meant, known := spelling.Terrain(string(table.Terrain)); known {
			if _, near := spelling.Nearest(name, []rules.Terrain{table.Terrain}); near {
				return meant, true
			}
		}
	}
	return "", false
}

// firstFoods goes on to later tables if the first is short, and shows each food once.
func firstFoods(tables []rules.Table) string {
	var shown []string
	seen := map[rules.Name]bool{}
	for _, table := range slice.Head(tables, examples) {
		total := 0
		for _, f := range table.Foods {
			total += f.Weight
		}
		for _, f := range slice.Head(table.Foods, examples-len(shown)) {
			if !seen[f.Name] {
				shown, seen[f.Name] = append(shown, fmt.Sprintf("%s (%s, %s)", f.Name, f.Kind, text.Percent(float64(f.Weight)/float64(total)))), true
			}
		}
	}
	return text.Join(shown, "; ")
}

// omissions quotes the first lines that were left out, and numbers the others.
func omissions(all []foodfile.Omission) []string {
	items := slice.Map(slice.Head(all, examples), func(o foodfile.Omission) string { return fmt.Sprint(o.At, ", ", o.What) })
	if len(all) > examples {
		items = append(items, tablefile.Positions(slice.Map(all[examples:], func(o foodfile.Omission) tablefile.Position { return o.At })))
	}
	return items
}
