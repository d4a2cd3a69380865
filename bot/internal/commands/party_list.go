package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/storage"
)

func partyListCommand() route.Command {
	return route.Command{
		Path:        "party list",
		Description: "See each party, with its members and its day",
		Details:     "GMs also see where each is, and its food.",
		Topic:       parties,
		Action:      route.Action{Needs: aCampaign, Private: true, Paged: true, Run: listParties},
	}
}

func listParties(c *route.Call) (*reply.Draft, error) {
	all, isGM := c.Ledger.Parties(), c.IsGM()
	entries := func(yield func(text.Text) bool) {
		for _, l := range all {
			channel := text.IfElse(l.Channel == "", "no channel", text.ChannelMention.In(string(l.Channel)))
			entry := text.Dotted(bold(l.PartyName), channel, partyRoll(l))
			if isGM {
				entry += "\n" + text.Dotted(text.Text(l.Region.Name), hexOf(l), text.Text(l.CampName), larderSummary(l.Larder(), l.House.Mouths(l.Characters())))
			}
			if !yield(entry) {
				return
			}
		}
	}
	d := reply.New(reply.Neutral, "%s %s", text.Number(len(all)), text.Plural(len(all), "party", "parties"))
	d.Footer = text.If(isGM, "/party start in another channel begins a party there, or moves one to it")
	return c.Page(d, entries, 0), nil
}

func hexOf(l *storage.Ledger) text.Text {
	if l.Tile == nil {
		return ""
	}
	return text.Text(l.Tile.At.String())
}
