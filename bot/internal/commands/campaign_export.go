package commands

import (
	"context"
	"slices"
	"time"

	"forager/bot/internal/campaignfile"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

const confirmExport route.Verb[struct{}] = "export"

// dormantDays is how long a campaign must lie unused before its secrets are no
// longer kept from a player who manages the server.
const dormantDays = 30

func campaignExportCommand() route.Command {
	return route.Command{
		Path:        "campaign export",
		Description: "Get the whole campaign as a file",
		Details: "It holds all but the log, secrets too. With `campaign` it works from any channel, and for whoever has Manage Server too. " +
			"The log then tells the table, and a manager who has a character must wait until nobody has played for " + text.Count(dormantDays, "day") + ".",
		Topic:   refereeing,
		Params:  []route.Parameter{campaignOption},
		Target:  campaignOption.Of,
		Action:  route.Action{Who: route.GMsAndManagers, Private: true, Run: exportCampaign},
		Bare:    &route.Action{Who: route.GMs, Needs: aCampaign, Private: true, Run: exportCampaign},
		Buttons: []route.Binding{confirmExport.Prepares(exportOnTheRecord)},
	}
}

func exportCampaign(c *route.Call) (*reply.Draft, error) {
	if c.IsGM() {
		return exported(campaignfile.Export(c.Ledger)), nil
	}
	d := reply.New(reply.Caution, "Export %s?", whichCampaign(c)).Note(campaignLine(c.Ledger))
	d.Notef("The file holds its secrets, and you are not its GM. Its log will tell the table that you took it.")
	return d.Offer(confirmExport.Button(c, reply.Good, "Confirm", struct{}{})), checkNotPlaying(c)
}

// checkNotPlaying keeps a manager from idly spoiling a game that they are playing
// in. They can remove their character first; the export is logged in any case.
func checkNotPlaying(c *route.Call) error {
	theirs := func(ch *rules.Character) bool { return ch.Owner == c.Caller.ID }
	if time.Since(c.Ledger.LastUsed) > dormantDays*24*time.Hour || !slices.ContainsFunc(c.Ledger.Characters(), theirs) {
		return nil
	}
	return reply.Refusef("You play in that campaign, and its file holds its secrets. Ask %s, who can export it from any channel, or wait until nobody has played for %s.",
		text.Series(c.MentionGMs(), "or"), text.Count(dormantDays, "day"))
}

// exportOnTheRecord makes the file before the transaction that tells the log, so
// that a large one holds nobody up.
func exportOnTheRecord(c *route.Call, _ storage.RequestID) (route.SlowWork, error) {
	if err := aCampaign(c); err != nil {
		return nil, err
	}
	file := campaignfile.Export(c.Ledger)
	return func(context.Context) (route.Handler, error) {
		return func(c *route.Call) (*reply.Draft, error) {
			c.Ledger.MakeFinal()
			d := exported(file)
			d.Announcement = reply.New(reply.Neutral, "%s exported a campaign", c.Caller.Name)
			d.Announcement.Eventf("The file holds the secrets of %s.", channelOf(c.Ledger))
			return d, nil
		}, nil
	}, checkNotPlaying(c)
}

func exported(file *campaignfile.File) *reply.Draft {
	d := reply.New(reply.Neutral, "The campaign's file").Note(fileSummary(file))
	d.Notef("It holds the secrets, so keep it from players. `/campaign import` restores it, here or anywhere.")
	d.Attach = func() (reply.File, error) {
		name, data, err := file.Encode()
		if err != nil {
			return reply.File{}, reply.Refusef("%s", text.OfError(err))
		}
		return reply.File{Name: name, Data: data}, nil
	}
	return d
}
