package bot

import (
	"context"
	"slices"

	"forager/bot/internal/campaignfile"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

const confirmImport verb = "import"

func campaignExportCommand() command {
	return command{
		path:        "campaign export",
		description: "Get the whole campaign as a file",
		details:     "It holds all but the log, secrets too.",
		topic:       refereeing,
		action: action{who: gms, needs: aCampaign, private: true, run: func(c *call) (*draft, error) {
			file := campaignfile.Export(c.Ledger)
			d := titledf(Neutral, "The campaign's file").aside(summary(file))
			d.asidef("It holds the secrets, so keep it from players. `/campaign import` restores it, here or anywhere.")
			d.attach = func() (File, error) {
				name, data, err := file.Encode()
				if err != nil {
					return File{}, refusef("%s", text.OfError(err))
				}
				return File{Name: name, Data: data}, nil
			}
			return d, nil
		}},
	}
}

func summary(file *campaignfile.File) Text {
	s := file.Summary()
	return Text(text.Dotted("Day "+text.Number(s.Day), text.Count(s.Characters, "character"), text.Count(s.Regions, "region"), text.Count(s.Camps, "camp"),
		text.Count(s.Rations, "ration"), pick(s.Foods > 0, text.Count(s.Foods, "food")+" of its own", "")))
}

func campaignImportCommand() command {
	return command{
		path:        "campaign import",
		description: "Replace the campaign with an exported one",
		details:     "It asks first, and cannot be undone. The log and the present GMs stay, and the file's GMs are added. Where there is no campaign, it starts one.",
		example:     "file:campaign.json",
		topic:       refereeing,
		options:     []parameter{fileOption("A file from /campaign export")},
		action:      action{who: gms, needs: nothing, writes: true, private: true, prepare: offerImport},
		buttons:     map[verb]action{confirmImport: {who: gms, needs: orStartsCampaign, writes: true, private: true, prepare: acceptImport}},
	}
}

func readCampaign(data []byte) (*campaignfile.File, error) {
	file, err := campaignfile.Read(data)
	if err != nil {
		return nil, refusef("%s Nothing was imported.", text.OfError(err))
	}
	return file, nil
}

// offerImport keeps the file in the database, so that Confirm works after a
// restart, and after Discord's link to the file has expired.
func offerImport(c *call) (chore, error) {
	return func(ctx context.Context) (handler, error) {
		data, err := c.download(ctx, campaignfile.MaxBytes>>20, "Send a file as /campaign export gave it.")
		if err != nil {
			return nil, err
		}
		file, err := readCampaign(data)
		return func(c *call) (*draft, error) {
			d := titledf(Caution, "Import this campaign?").aside(summary(file))
			channel := c.req.Place.Channel
			if c.Ledger != nil {
				channel = c.Channel
				d.asidef("It **replaces** %s, and cannot be undone. `/campaign export` keeps a copy.", c.whichCampaign())
			}
			if added := c.addedGMs(file.Summary()); added != nil && c.outOfSight() {
				return nil, refusef("That file would add GMs, which the table must see, and this thread is private. Import it in the channel.")
			} else if added != nil {
				d.asidef("It also makes a **GM** of %s.", text.Series(added, "and"))
			}
			c.tx.HoldUpload(channel, c.req.ID, c.caller.ID, data)
			d.Footer, d.unrecorded = ignoreToKeep, true
			return d.offering(c.offer(Harm, "Confirm", confirmImport)), nil
		}, err
	}, nil
}

func (c *call) addedGMs(file campaignfile.Summary) []Text {
	present, role := []rules.UserID{c.caller.ID}, storage.RoleID("")
	if c.Ledger != nil {
		present, role = c.GMs(), c.GMRole
	}
	return mentions(pick(role == "", file.GMRole, ""), slices.DeleteFunc(slices.Clone(file.GMs), func(u rules.UserID) bool { return slices.Contains(present, u) }))
}

func acceptImport(c *call) (chore, error) {
	data, held := c.tx.Upload(c.press.offer, c.caller.ID)
	if !held {
		return nil, c.stale(text.Format("a file waits %.0f minutes, for the person who sent it, or until another is sent", storage.UploadLife.Minutes()))
	}
	return func(context.Context) (handler, error) {
		file, err := readCampaign(data)
		return func(c *call) (*draft, error) {
			file.Restore(c.Ledger)
			c.tx.DropUpload(c.Channel)
			d := titledf(Good, "The campaign is imported").aside(summary(file))
			d.announcement = titledf(Neutral, "%s imported a campaign", c.caller.Name).tellf("It is day %s.", text.Number(c.Day))
			c.listGMs(d.announcement).asidef("`/status` shows where things stand.")
			return d, nil
		}, err
	}, nil
}
