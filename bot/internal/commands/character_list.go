package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

func characterListCommand() route.Command {
	return route.Command{
		Path:        "character list",
		Description: "See the party's characters",
		Topic:       characters,
		Action: route.Action{Needs: aCampaign, Paged: true, Run: func(c *route.Call) (*reply.Draft, error) {
			lines := slice.Map(c.Ledger.Characters(), func(ch *rules.Character) text.Text { return text.Dotted(bold(ch.Name), sheet(ch)) })
			if len(lines) == 0 {
				return noCharacter(c), nil
			}
			return c.Page(reply.New(reply.Neutral, "The party: %s", text.Count(len(lines), "character")), slices.Values(lines), 0), nil
		}},
	}
}
