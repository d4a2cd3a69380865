package commands

import (
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
)

func regionRemoveCommand() route.Command {
	return route.Command{
		Path:        "region remove",
		Description: "Remove a region and its camps",
		Example:     "name:The Blight",
		Topic:       regions,
		Params:      []route.Parameter{namedRegionOption},
		Action: route.Action{Who: route.GMs, Needs: aCampaign, Writes: true, Private: true, Run: func(c *route.Call) (*reply.Draft, error) {
			name := namedRegionOption.Of(c)
			region, exists := c.Ledger.RegionNamed(name)
			if !exists {
				return nil, reply.Refusef("There is no region called %s. %s", text.Quote(name), didYouMean(regionNames(c), name, "`/region list` shows them."))
			} else if who := occupants(c, region); who != "" {
				return nil, reply.Refusef("%s in **%s**. Move %s elsewhere with `/region set` first.", who, region.Name, text.IfElse(strings.HasSuffix(who, " are"), "them", "it"))
			}
			d := reply.New(reply.Neutral, "%s is removed", region.Name)
			if camps := c.Ledger.Camps(region.ID); camps != nil {
				d.Eventf("With it went %s.", text.Count(len(camps), "camp"))
			}
			c.Ledger.RemoveRegion(region.ID)
			return d.Notef("`/undo` brings it back."), nil
		}},
	}
}
