package commands

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

var campNameOption = nameOption("name", "The camp's name. One used before in this region returns there").Required().Completed(route.Among(campsHere))

func campsHere(c *route.Call) []rules.Name { return campNames(c, c.Ledger.Region) }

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
	return d.Notef("`/harvest` works the land around, and `/camp map` shows it."), nil
}
