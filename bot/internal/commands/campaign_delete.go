package commands

import (
	"time"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/storage"
)

type deleteArgs struct {
	Offered int64 // Unix time; 0 in a button of a release that set no limit
}

const confirmDelete route.Verb[deleteArgs] = "delete"

func campaignDeleteCommand() route.Command {
	return route.Command{
		Path:        "campaign delete",
		Description: "Delete the campaign and every trace of it",
		Details:     "It asks first, and cannot be undone. With `campaign` it works from any channel, and for whoever has Manage Server too.",
		Topic:       refereeing,
		Params:      []route.Parameter{campaignOption},
		Target:      campaignOption.Of,
		Action:      route.Action{Who: route.GMsAndManagers, Private: true, Run: offerDelete},
		Bare:        &route.Action{Who: route.GMs, Needs: aCampaign, Private: true, Run: offerDelete},
		Buttons:     []route.Binding{confirmDelete.Runs(deleteCampaign)},
	}
}

func offerDelete(c *route.Call) (*reply.Draft, error) {
	d := reply.New(reply.Caution, "Delete %s?", whichCampaign(c))
	if c.Elsewhere() {
		d.Note(campaignLine(c.Ledger))
	}
	d.Notef("Its %s, %s and log all go, **for good**. `/campaign export` keeps a copy.",
		text.Count(len(c.Ledger.Characters())+len(c.Ledger.Elsewhere()), "character"), text.Count(len(c.Ledger.Regions()), "region"))
	noteEveryParty(c, d)
	d.Footer = ignoreToKeep
	return d.Offer(confirmDelete.Button(c, reply.Harm, "Confirm", deleteArgs{time.Now().Unix()})), nil
}

func deleteCampaign(c *route.Call, args deleteArgs) (*reply.Draft, error) {
	if err := aCampaign(c); err != nil {
		return nil, err
	}
	if args.Offered != 0 && time.Since(time.Unix(args.Offered, 0)) > storage.UploadLife {
		return nil, c.Stale(text.Format("the question stands for %.0f minutes", storage.UploadLife.Minutes()))
	}
	elsewhere := c.Elsewhere()
	c.Ledger.Delete()
	d := reply.New(reply.Neutral, "The campaign is deleted").Notef("Forager has kept nothing of it.")
	d.Unrecorded, d.Announcement = true, reply.New(reply.Neutral, "%s deleted %s", c.Caller.Name, text.IfElse(elsewhere, "another channel's campaign", "the campaign"))
	switch parent := c.Request.Place.Parent; {
	case elsewhere:
		d.Announcement.Notef("It was played in %s.", channelOf(c.Ledger))
	case parent != "" && c.Tx.Ledger(parent) != nil:
		d.Announcement.Notef("This thread now plays in its channel's campaign. `/campaign start` gives it another of its own.")
	default:
		d.Announcement.Notef("`/region set` starts a new one.")
	}
	return d, nil
}
