package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
)

func larderShowCommand() route.Command {
	return route.Command{
		Path:        "larder show",
		Description: "See the party's food",
		Topic:       eating,
		Action: route.Action{Needs: aCampaign, Paged: true, Run: func(c *route.Call) (*reply.Draft, error) {
			larder := c.Ledger.Larder()
			lines := []text.Text{larderSummary(larder, mouths(c))}
			lines = append(lines, waterSummary(c.Ledger.House, c.Ledger.Skins())...)
			for _, p := range larder.Piles() {
				lines = append(lines, foodLine(p.Food, p.Rations, p.Label))
			}
			d := reply.New(reply.Neutral, "The larder")
			if keeps := c.Ledger.House.Spoilage; keeps > 0 {
				d.Footer = "Gathered food and meat keep for " + text.Count(keeps, "day")
			}
			d.Facts.Rations = new(larder.Rations())
			return c.Page(d, slices.Values(lines), 0), nil
		}},
	}
}
