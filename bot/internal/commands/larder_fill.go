package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
)

func larderFillCommand() route.Command {
	return route.Command{
		Path:        "larder fill",
		Description: "Fill the skins with safe water",
		Details:     "As at a well. Any doubtful water is poured out.",
		Topic:       waterTopic,
		Action: route.Action{Who: route.GMs, Needs: skins, Writes: true, Run: func(c *route.Call) (*reply.Draft, error) {
			skins := c.Ledger.Skins()
			skins.Fill()
			c.Ledger.SaveSkins(skins)
			d := reply.New(reply.Good, "The skins are filled").Event(waterSummary(c.Ledger.House, skins)...)
			d.Facts.Water = drinks(skins)
			return d, nil
		}},
	}
}
