package commands

import (
	"slices"

	"forager/bot/internal/mapfile"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

var (
	setHexOption     = hexOption("The hex, as in 0412, or its label").Required()
	hexTerrainOption = nameOption("terrain", "Its terrain, or water").Completed(suggestTerrain)
	hexRegionOption  = newNameOption("region", "The region that it is in, or none").Completed(route.Among(regionNames))
	hexLabelOption   = newNameOption("label", "What is there, or none")
	seenOption       = route.Switch("seen", "Whether players know it, and its label")
)

func mapSetCommand() route.Command {
	return route.Command{
		Path:        "map set",
		Description: "Change one hex, or add it",
		Example:     "hex:0412 label:Old Mill seen:true",
		Topic:       mapTopic,
		Params:      []route.Parameter{setHexOption, hexTerrainOption, hexRegionOption, hexLabelOption, seenOption},
		Action:      route.Action{Who: route.GMs, Needs: aMap, Writes: true, Private: true, Run: setHex},
	}
}

func setHex(c *route.Call) (*reply.Draft, error) {
	a := atlas(c)
	at, err := newGazetteer(c).find(setHexOption.Of(c))
	if err != nil {
		return nil, err
	}
	tile, exists := a.Tile(at)
	if typed, given := hexTerrainOption.Given(c); given {
		var known bool
		if tile.Terrain, known = mapfile.Terrain(string(typed), ownTerrains(c)); !known {
			return nil, noTerrain(c, string(typed))
		}
	}
	switch tile.At = at; {
	case tile.Terrain == "":
		return nil, reply.Refusef("%s, so give it a `terrain` to add it.", barrierAt(a, at))
	case !exists && c.Ledger.TileCount() >= mapfile.MaxHexes:
		return nil, reply.Refusef("The map has reached the limit of %s.", text.Count(mapfile.MaxHexes, "hex"))
	}
	hexRegionOption.Into(c, &tile.Region)
	hexLabelOption.Into(c, &tile.Label)
	for _, name := range []*rules.Name{&tile.Region, &tile.Label} {
		*name = text.If(name.Key() != "none", *name)
	}
	stranded := changeMap(c, func() { c.Ledger.SaveTile(tile) })
	if seen, given := seenOption.Given(c); seen {
		a.See(at, rules.Known)
	} else if given && slices.ContainsFunc(c.Ledger.Parties(), func(l *storage.Ledger) bool { return l.Tile != nil && l.Tile.At == at }) {
		return nil, reply.Refusef("A party is in %s, and sees it. Move the party first.", at)
	} else if given {
		c.Ledger.Hide(at)
	}

	d := reply.New(reply.Neutral, "Hex %s %s", at, text.IfElse(exists, "changes", "is added")).Event(tileLine(tile))
	d.Event(map[rules.Sight]text.Text{rules.Unseen: "Players have not seen it.", rules.Glimpsed: "Players know only its terrain.", rules.Known: "Players know it, and any label."}[a.Sight(at)])
	addHexFacts(d.Event(stranded...), &tile)
	return d, nil
}
