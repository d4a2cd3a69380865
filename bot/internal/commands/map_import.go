package commands

import (
	"context"
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/mapfile"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	meaningsOption = route.Text("terrains", "What unknown words mean, as in ash=desert, bog=swamp", asTyped).Long(limit.HomesLength)
	layoutOption   = route.Choice("layout", "Which columns stand half a hex lower. Default: the even ones", rules.Layouts())
)

func mapImportCommand() route.Command {
	return route.Command{
		Path:        "map import",
		Description: "Bring your hex map, or replace it",
		Details:     "It takes a Text Mapper file or a hex key (CSV, Markdown or .xlsx), up to 2 MiB and 20,000 hexes. What was explored, and every camp, stays where its hex does.",
		Example:     "file:map.txt terrains:ash=desert",
		Topic:       mapTopic,
		Params:      []route.Parameter{route.File("A Text Mapper file, or a table with a row for each hex"), meaningsOption, layoutOption},
		Action:      route.Action{Who: route.GMs, Writes: true, Private: true, Prepare: readMap},
	}
}

func ownTerrains(c *route.Call) []rules.Terrain {
	known := terrains(c)
	if c.Ledger != nil {
		known = slice.Distinct(append(known, c.Ledger.MapTerrains()...))
	}
	return slice.Filter(known, func(t rules.Terrain) bool { return !t.BuiltIn() })
}

func readMap(c *route.Call) (route.SlowWork, error) {
	options := mapfile.Options{Layout: layoutOption.Of(c), Own: ownTerrains(c)}
	var err error
	if typed, given := meaningsOption.Given(c); given {
		if options.Meanings, err = mapfile.ParseMeanings(typed, options.Own); err != nil {
			return nil, reply.Refusef("%s", text.OfError(err))
		}
	}
	return func(ctx context.Context) (route.Handler, error) {
		data, err := c.Download(ctx, mapfile.MaxBytes>>20, "Leave out the columns or the hexes that you do not need.")
		if err != nil {
			return nil, err
		}
		m, err := mapfile.Read(data, options)
		if err != nil {
			return nil, reply.Refusef("%s Nothing was imported.", text.OfError(err))
		}
		return startingCampaign(func(c *route.Call) (*reply.Draft, error) { return importMap(c, m), nil }), nil
	}, nil
}

func importMap(c *route.Call, m mapfile.Map) *reply.Draft {
	was := c.Ledger.MapLayout
	stranded := changeMap(c, func() { c.Ledger.SaveMap(m.Layout, m.Tiles) })
	d := reply.New(reply.Good, "The map has %s", text.Count(len(m.Tiles), "hex"))
	d.Eventf("%s", text.Join(text.Few(text.Tally(slice.Map(m.Tiles, func(t rules.Tile) rules.Terrain { return t.Terrain })), 2*text.LongestSeries), ", "))
	if m.Guessed > 0 {
		words := slice.Map(m.Unknown, func(w mapfile.Word) string { return text.Quote(w.Text) + " ×" + text.Number(w.Hexes) })
		d.Eventf("**%s** had no word for a terrain that Forager knows, and %s taken for fields%s", text.Count(m.Guessed, "hex"), text.Plural(m.Guessed, "was", "were"),
			text.IfElse(len(words) == 0, ".", ": "+text.Series(words, "and")+"."))
		if d.Tone = reply.Caution; len(words) > 0 {
			d.Notef("To mend that, import it again with `terrains:%s=swamp`, or whatever each means.", text.Excerpt(m.Unknown[0].Text))
		}
	}
	d.Event(slice.Map(m.Notes, text.Plain.In)...)
	centre := wholeMapCentre(c.Ledger)
	if d.Event(stranded...); was != "" {
		d.Notef("It replaces the old map, and any `/map set`. `/undo` brings that back.")
	}
	if land := slice.Filter(m.Tiles, func(t rules.Tile) bool { return t.Terrain != rules.OpenWater }); c.Ledger.Journey() == nil && len(land) > 0 {
		start := land[max(0, slices.IndexFunc(land, func(t rules.Tile) bool { return t.Label != "" }))]
		d.Notef("Put the party on it, as with `/travel to:%s now:true`. Players see only where it has been.", start.At)
	}
	attachMap(c, d, centre, true)
	d.Facts = reply.Facts{Hexes: len(m.Tiles), Guessed: &m.Guessed}
	return d
}
