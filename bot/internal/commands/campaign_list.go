package commands

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

func campaignListCommand() route.Command {
	return route.Command{
		Path:        "campaign list",
		Description: "See the server's campaigns, even those whose channel is gone",
		Details:     "Whoever has Manage Server sees them all, and a GM their own. `/campaign export` and `/campaign delete` take one's number, in any channel.",
		Topic:       refereeing,
		Action:      route.Action{Private: true, Paged: true, Run: listCampaigns},
	}
}

func listCampaigns(c *route.Call) (*reply.Draft, error) {
	lines := slice.Map(c.Overseen(), campaignLine)
	switch {
	case c.Request.Place.Guild == "":
		return nil, reply.Refusef("This is for servers. A direct message has one campaign at most, and `/status` shows it.")
	case len(lines) == 0 && c.Caller.ManagesServer:
		return reply.New(reply.Neutral, "This server has no campaign"), nil
	case len(lines) == 0:
		return nil, reply.Refusef("You are the GM of no campaign in this server. Whoever has Manage Server can list them all.")
	}
	d := reply.New(reply.Neutral, "%s in this server", text.Count(len(lines), "campaign")+text.If(!c.Caller.ManagesServer, " of yours"))
	d.Footer = "/campaign export and /campaign delete take a campaign's number"
	return c.Page(d, slices.Values(lines), 0), nil
}

func campaignLine(l *storage.Ledger) text.Text {
	return text.Dotted(bold(campaignNumber(l)), channelOf(l), text.Text(campaignDetails(l)))
}

func campaignNumber(l *storage.Ledger) string { return strconv.FormatInt(int64(l.ID), 10) }

func channelOf(l *storage.Ledger) text.Text { return text.ChannelMention.In(string(l.Channel)) }

// campaignDetails tells campaigns apart by what their players can see too.
func campaignDetails(l *storage.Ledger) string {
	return text.Dotted(text.IfElse(l.Split, "several parties", string(l.Region.Name)), "day "+text.Number(l.Day), "last used "+l.LastUsed.Format(time.DateOnly))
}

var campaignOption = route.Text("campaign", "Its number in /campaign list. Default: this channel's", func(typed string) (storage.CampaignID, error) {
	id, err := strconv.ParseInt(typed, 10, 64)
	if err != nil || id < 1 {
		return 0, reply.Refusef("There is no campaign %s. Give its number from `/campaign list`.", text.Quote(typed))
	}
	return storage.CampaignID(id), nil
}).Completed(func(c *route.Call, typed string) []route.Suggestion {
	var numbered, named []route.Suggestion
	for _, l := range c.Overseen() {
		s := route.Suggestion{Label: text.Dotted(campaignNumber(l), campaignDetails(l)), Value: campaignNumber(l)}
		if strings.HasPrefix(s.Value, typed) {
			numbered = append(numbered, s)
		} else if strings.Contains(string(l.Region.Name.Key()), string(rules.Name(typed).Key())) {
			named = append(named, s)
		}
	}
	return append(numbered, named...)
})
