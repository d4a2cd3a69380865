package commands

import (
	"cmp"
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

var campNameOption = nameOption("name", "The camp's name. One used before in this region returns there").Completed(route.Among(campsHere))

func campsHere(c *route.Call) []rules.Name {
	if c.Ledger.Tile != nil { // the hex decides
		return nil
	}
	return campNames(c, c.Ledger.Region)
}

func campNames(c *route.Call, r rules.Region) []rules.Name {
	return slice.Map(c.Ledger.Camps(r.ID), func(camp rules.Camp) rules.Name { return camp.Name })
}

func campMakeCommand() route.Command {
	return route.Command{
		Path:        "camp make",
		Description: "Make camp, or return to an old one",
		Details:     "From now on the land within 9 miles is remembered. Open searches end.",
		Example:     "name:Dungeon Door",
		Topic:       camping,
		Params:      []route.Parameter{campNameOption},
		Action:      route.Action{Who: route.GMs, Needs: aRegion, Writes: true, Run: makeCamp},
	}
}

func makeCamp(c *route.Call) (*reply.Draft, error) {
	l, name := c.Ledger, campNameOption.Of(c)
	if l.Tile != nil {
		name = campOfHex(c, name)
	} else if name == "" {
		return nil, reply.Refusef("`/camp make` needs `name`, as in `%s`.", c.Command.Usage())
	}
	s, camps := l.Scene(c.Dice), l.Camps(l.Region.ID)
	at := slices.IndexFunc(camps, func(camp rules.Camp) bool { return camp.Name.Key() == name.Key() })
	var d *reply.Draft
	switch _, badName := newName("name", name); {
	case at >= 0 && camps[at].ID == l.Camp:
		return nil, reply.Refusef("The party is already camped at **%s**. `/camp map` shows its land.", l.CampName)
	case at >= 0:
		s.Camp = l.OpenCamp(camps[at].ID, camps[at].Name)
		d = reply.New(reply.Good, "The party returns to %s", s.Camp.Name)
	case badName != nil:
		return nil, badName
	case l.CampCount() >= limit.Camps:
		return nil, reply.Refusef("The campaign has reached the limit of %s. Return to one, or remove a region and its camps with `/region remove`.", text.Count(limit.Camps, "camp"))
	default:
		d = reply.New(reply.Good, "The party makes camp at %s", name)
		if meant, near := spelling.Nearest(string(name), campsHere(c)); near {
			d.Notef("This is new land. If you meant **%s**, `/undo` takes this back.", meant)
		}
		s.MakeCamp(name)
		l.SaveLand(s)
	}
	describeArea(d, s, 0).Note(diceOf(c, "")...)
	move(c, d, rules.Whereabouts{Region: l.Region, Camp: s.Camp.ID, CampName: s.Camp.Name})
	if j := l.Journey(); l.Tile != nil {
		l.PlaceCamp(s.Camp, l.Region.ID, j.At)
		if typed := campNameOption.Of(c); typed != "" && typed.Key() != s.Camp.Name.Key() {
			d.Notef("On a map, each hex has one camp, and each camp one hex. This one's is **%s**.", s.Camp.Name)
		}
		if j.Halt() {
			d.Eventf("The party gives up its course.")
		}
		l.SaveJourney(j)
	}
	return d.Notef("`/harvest` works the land around, and `/camp map` shows it."), nil
}

// campOfHex names the camp that the party's hex has or, if it has none, is to have.
// That may be one of the region's that was made with no map.
func campOfHex(c *route.Call, typed rules.Name) rules.Name {
	l := c.Ledger
	placed := l.MapCamps()
	if camp, made := placed[l.Tile.At]; made {
		settleCamp(l, &camp, l.Region, l.Tile.At)
		return camp.Name
	}
	hasHex := map[rules.CampID]bool{}
	for _, camp := range placed {
		hasHex[camp.ID] = true
	}
	taken := slice.Filter(l.Camps(l.Region.ID), func(camp rules.Camp) bool { return typed == "" || hasHex[camp.ID] })
	seen, _ := atlas(c).Seen(l.Tile.At)
	return freeCampName(cmp.Or(typed, seen.Label, rules.Name("Camp "+l.Tile.At.String())), taken)
}

// settleCamp keeps a camp in its hex's region, which a change to the map may alter.
func settleCamp(l *storage.Ledger, camp *rules.Camp, region rules.Region, at rules.Coord) {
	camp.Name = freeCampName(camp.Name, slice.Filter(l.Camps(region.ID), func(other rules.Camp) bool { return other.ID != camp.ID }))
	l.PlaceCamp(camp, region.ID, at)
}

func freeCampName(wanted rules.Name, taken []rules.Camp) rules.Name {
	return freeName(wanted, func(name rules.Name) bool {
		return slices.ContainsFunc(taken, func(camp rules.Camp) bool { return camp.Name.Key() == name.Key() })
	})
}
