package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	unveilOption = route.Switch("all", "GM: show it in private, with nothing hidden").Secret()
	centreOption = hexOption("The hex or place to look around. Default: the party's")
)

func mapShowCommand() route.Command {
	return route.Command{
		Path:        "map show",
		Description: "See the map around the party",
		Details:     "Players see the hexes where a party has been, and their neighbours' terrain.",
		Topic:       mapTopic,
		Params:      []route.Parameter{unveilOption, centreOption},
		Action:      route.Action{Needs: aMap, MayBePrivate: true, Run: showMap},
	}
}

func showMap(c *route.Call) (*reply.Draft, error) {
	a, secrets := atlas(c), unveilOption.Of(c)
	if secrets && !c.IsGM() {
		return nil, c.OnlyGMs("see the whole map")
	}
	var centre rules.Coord
	typed, given := centreOption.Given(c)
	switch j := c.Ledger.Journey(); {
	case given:
		var err error
		if centre, err = newGazetteer(c).find(typed); err != nil {
			return nil, err
		}
	case j == nil && !secrets:
		return nil, errNotOnMap()
	default:
		centre = wholeMapCentre(c.Ledger)
	}

	tile, shown := a.Seen(centre)
	d := reply.New(reply.Neutral, "The map around %s", placeName(a, centre))
	if secrets {
		tile, shown = a.Tile(centre)
	}
	switch {
	case shown:
		d.Note(tileLine(tile))
		addHexFacts(d, &tile)
	case given && secrets:
		return nil, reply.Refusef("%s. `/map set` can add it.", barrierAt(a, centre))
	case given && c.IsGM():
		// The table would see this reply, so a GM is shown what they ask for in private.
		if tile, shown = a.Tile(centre); !shown {
			return nil, reply.Refusef("%s. `/map set` can add it.", barrierAt(a, centre))
		}
		d.Note(tileLine(tile)).Notef("The players have not seen it.").Private, secrets = true, true
		addHexFacts(d, &tile)
	case given:
		return nil, reply.Refusef("Nobody has seen hex %s.", centre)
	}
	d.Note(journeyLine(c)...)
	attachMap(c, d, centre, secrets)
	return d, nil
}

func errNotOnMap() error {
	return reply.Refusef("The party is not on the map. A GM puts it there with `/travel`, giving a hex and `now:true`.")
}

// tileLine has whatever the tile holds, so players' must come from Atlas.Seen.
func tileLine(t rules.Tile) text.Text {
	return text.Dotted(bold(t.At.String()), text.Text(t.Terrain), text.Text(t.Label), text.If(t.Region != "", text.Format("in %s", t.Region)),
		text.If(t.Risk != "", text.Format("%s risk", t.Risk)), dangerOf(rules.Region{Danger: t.Danger}))
}
