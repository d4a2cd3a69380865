package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
)

const confirmDelete route.Verb[struct{}] = "delete"

func campaignDeleteCommand() route.Command {
	return route.Command{
		Path:        "campaign delete",
		Description: "Delete the campaign and every trace of it",
		Details:     "It asks first, and cannot be undone.",
		Topic:       refereeing,
		Action:      route.Action{Who: route.GMs, Needs: aCampaign, Private: true, Run: offerDelete},
		Buttons:     []route.Binding{confirmDelete.Runs(deleteCampaign)},
	}
}

func offerDelete(c *route.Call) (*reply.Draft, error) {
	d := reply.New(reply.Caution, "Delete %s?", whichCampaign(c))
	d.Notef("Its %s, %s and log all go, **for good**. `/campaign export` keeps a copy.",
		text.Count(len(c.Ledger.Characters()), "character"), text.Count(len(c.Ledger.Regions()), "region"))
	d.Footer = ignoreToKeep
	return d.Offer(confirmDelete.Button(c, reply.Harm, "Confirm", struct{}{})), nil
}

func deleteCampaign(c *route.Call, _ struct{}) (*reply.Draft, error) {
	c.Ledger.Delete()
	d := reply.New(reply.Neutral, "The campaign is deleted").Notef("Forager has kept nothing of it.")
	d.Unrecorded, d.Announcement = true, reply.New(reply.Neutral, "%s deleted the campaign", c.Caller.Name)
	if parent := c.Request.Place.Parent; parent != "" && c.Tx.Ledger(parent) != nil {
		d.Announcement.Notef("This thread now plays in its channel's campaign. `/campaign start` gives it another of its own.")
	} else {
		d.Announcement.Notef("`/region set` starts a new one.")
	}
	return d, nil
}
