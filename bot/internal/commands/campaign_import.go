package commands

import (
	"context"
	"slices"

	"forager/bot/internal/campaignfile"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

const confirmImport route.Verb[struct{}] = "import"

func campaignImportCommand() route.Command {
	return route.Command{
		Path:        "campaign import",
		Description: "Replace the campaign with an exported one",
		Details:     "It asks first, and cannot be undone. The log and the present GMs stay, and the file's GMs are added. Where there is no campaign, it starts one.",
		Example:     "file:campaign.json",
		Topic:       refereeing,
		Params:      []route.Parameter{route.File("A file from /campaign export")},
		Action:      route.Action{Who: route.GMs, Writes: true, Private: true, Prepare: receiveImport},
		Buttons:     []route.Binding{confirmImport.Prepares(acceptImport)},
	}
}

func readCampaign(data []byte) (*campaignfile.File, error) {
	file, err := campaignfile.Read(data)
	if err != nil {
		return nil, reply.Refusef("%s Nothing was imported.", text.OfError(err))
	}
	return file, nil
}

func receiveImport(c *route.Call) (route.SlowWork, error) {
	return func(ctx context.Context) (route.Handler, error) {
		data, err := c.Download(ctx, campaignfile.MaxBytes>>20, "Send a file as /campaign export gave it.")
		if err != nil {
			return nil, err
		}
		file, err := readCampaign(data)
		return func(c *route.Call) (*reply.Draft, error) { return offerImport(c, file, data) }, err
	}, nil
}

// offerImport keeps the file in the database, so that Confirm works after a
// restart, and after Discord's link to the file has expired.
func offerImport(c *route.Call, file *campaignfile.File, data []byte) (*reply.Draft, error) {
	d := reply.New(reply.Caution, "Import this campaign?").Note(fileSummary(file))
	channel := c.Request.Place.Channel
	if c.Ledger != nil {
		channel = c.Ledger.Channel
		d.Notef("It **replaces** %s, and cannot be undone. `/campaign export` keeps a copy.", whichCampaign(c))
		noteEveryParty(c, d)
	}
	noteParties(d, "The file's parties", file.Summary().Parties)
	if added := addedGMs(c, file.Summary()); added != nil && c.HiddenFromTable() {
		return nil, reply.Refusef("That file would add GMs, which the table must see, and this thread is private. Import it in the channel.")
	} else if added != nil {
		d.Notef("It also makes a **GM** of %s.", text.Series(added, "and"))
	}
	c.Tx.HoldUpload(channel, c.Request.ID, c.Caller.ID, data)
	d.Footer, d.Unrecorded = ignoreToKeep, true
	return d.Offer(confirmImport.Button(c, reply.Harm, "Confirm", struct{}{})), nil
}

func addedGMs(c *route.Call, file campaignfile.Summary) []text.Text {
	present, role := []rules.UserID{c.Caller.ID}, storage.RoleID("")
	if c.Ledger != nil {
		present, role = c.Ledger.GMs(), c.Ledger.GMRole
	}
	return text.Mentions(text.If(role == "", string(file.GMRole)), slice.Filter(file.GMs, func(u rules.UserID) bool { return !slices.Contains(present, u) }))
}

func acceptImport(c *route.Call, offer storage.RequestID) (route.SlowWork, error) {
	data, held := c.Tx.Upload(offer, c.Caller.ID)
	if !held {
		return nil, c.Stale(text.Format("a file waits %.0f minutes, for the person who sent it, or until another is sent", storage.UploadLife.Minutes()))
	}
	return func(ctx context.Context) (route.Handler, error) {
		file, err := readCampaign(data)
		if err != nil {
			return nil, err
		}
		filled, err := c.Stage(ctx, file.Fill)
		return startingCampaign(func(c *route.Call) (*reply.Draft, error) {
			here := c.Ledger.Channel
			file.Restore(c.Ledger, filled)
			c.Tx.DropUpload(here)
			d := reply.New(reply.Good, "The campaign is imported").Note(fileSummary(file))
			if c.Ledger.Channel != here {
				d.Notef("The file has no party of this channel's. Play goes on in %s.", channelOf(c.Ledger))
			}
			if unseated := slice.Filter(c.Ledger.Parties(), func(l *storage.Ledger) bool { return l.Channel == "" }); len(unseated) > 0 {
				noteParties(d, "With no channel yet", namesOfParties(unseated))
				d.Notef("To give a party a channel or thread, type `/party start` there with its name.")
			}
			d.Announcement = reply.New(reply.Neutral, "%s imported a campaign", c.Caller.Name).Eventf("It is day %s.", text.Number(c.Ledger.Day))
			listGMs(c, d.Announcement).Notef("`/status` shows where things stand.")
			return d, nil
		}), err
	}, nil
}
