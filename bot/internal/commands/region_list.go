package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

func regionListCommand() route.Command {
	return route.Command{
		Path:        "region list",
		Description: "See every region, with its danger and camps",
		Topic:       regions,
		Action: route.Action{Who: route.GMs, Needs: aCampaign, Private: true, Paged: true, Run: func(c *route.Call) (*reply.Draft, error) {
			lines := slice.Map(c.Ledger.Regions(), func(r rules.Region) text.Text {
				camps := campNames(c, r)
				name := bold(r.Name) + text.If[text.Text](r.ID == c.Ledger.Region.ID, " (here)") + text.If[text.Text](!r.Visited, " (prepared)")
				return text.Dotted(name, regionLine(c, r), dangerOf(r), text.If(len(camps) > 0, text.Format("camps: %s", text.Series(camps, "and"))))
			})
			return c.Page(reply.New(reply.Neutral, "%s", text.Count(len(lines), "region")), slices.Values(lines), 0), nil
		}},
	}
}
