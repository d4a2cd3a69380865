package commands

import (
	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
)

// What must exist before a command can run.

func aCampaign(c *route.Call) error {
	if c.Ledger == nil {
		return reply.Refusef("There is no campaign here yet. Whoever will be the GM starts one with `/region set biome:lush risk:low`.")
	}
	return nil
}

func aRegion(c *route.Call) error {
	if err := aCampaign(c); err != nil || c.Ledger.Region.ID != 0 {
		return err
	}
	return reply.Refusef("The party is nowhere yet. A GM puts it somewhere with `/region set biome:lush risk:low`.")
}

func aCamp(c *route.Call) error {
	if err := aRegion(c); err != nil || c.Ledger.Camp != 0 {
		return err
	}
	return reply.Refusef("The party has no camp, and only a camp has areas. A GM makes one with `/camp make`.")
}

// startingCampaign runs the handler in a new campaign if there is none.
func startingCampaign(run route.Handler) route.Handler {
	return func(c *route.Call) (*reply.Draft, error) {
		if c.Ledger == nil {
			if err := startCampaign(c); err != nil {
				return nil, err
			}
		}
		return run(c)
	}
}

func startCampaign(c *route.Call) error {
	if guild := c.Request.Place.Guild; guild != "" && c.Tx.CampaignsIn(guild) >= limit.Campaigns {
		return reply.Refusef("This server has reached the limit of %s. Whoever has Manage Server can find an unused one with `/campaign list`, and free it with `/campaign delete`.", text.Count(limit.Campaigns, "campaign"))
	}
	c.StartCampaign()
	return nil
}
