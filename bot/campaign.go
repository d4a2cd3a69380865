package bot

import "forager/bot/internal/text"

const confirmDelete verb = "delete"

const ignoreToKeep = "Nothing changes unless you confirm"

func campaignStartCommand() command {
	return command{
		path:        "campaign start",
		description: "Give this thread a campaign of its own",
		details:     "A thread otherwise plays in its channel's campaign. For that campaign's GMs, and whoever has Manage Server; the caller becomes the new one's GM.",
		topic:       refereeing,
		action: action{who: gmsAndManagers, needs: nothing, writes: true, run: func(c *call) (*draft, error) {
			switch {
			case c.Ledger != nil && !c.borrowing():
				return nil, refusef("There is already a campaign here. For another, type this in a thread; to begin again, use `/campaign delete`.")
			case c.req.Place.Parent == "":
				return nil, refusef("This is for threads. In a channel, `/region set biome:lush risk:low` starts the campaign.")
			}
			if err := c.startCampaign(); err != nil {
				return nil, err
			}
			c.MakeFinal()
			d := titledf(Good, "A new campaign begins").tellf("GM: %s", mention(c.caller.ID))
			return d.asidef("Say where the party is with `/region set biome:lush risk:low`."), nil
		}},
	}
}

func campaignDeleteCommand() command {
	return command{
		path:        "campaign delete",
		description: "Delete the campaign and every trace of it",
		details:     "It asks first, and cannot be undone.",
		topic:       refereeing,
		action: action{who: gms, needs: aCampaign, private: true, run: func(c *call) (*draft, error) {
			d := titledf(Caution, "Delete %s?", c.whichCampaign())
			d.asidef("Its %s, %s and log all go, **for good**. `/campaign export` keeps a copy.", text.Count(len(c.Characters()), "character"), text.Count(len(c.Regions()), "region"))
			d.Footer = ignoreToKeep
			return d.offering(c.offer(Harm, "Confirm", confirmDelete)), nil
		}},
		buttons: map[verb]action{confirmDelete: {who: gms, needs: aCampaign, writes: true, private: true, run: func(c *call) (*draft, error) {
			c.Delete()
			d := titledf(Neutral, "The campaign is deleted").asidef("Forager has kept nothing of it.")
			d.announcement = titledf(Neutral, "%s deleted the campaign", c.caller.Name)
			if parent := c.req.Place.Parent; parent != "" && c.tx.Ledger(parent) != nil {
				d.announcement.asidef("This thread now plays in its channel's campaign. `/campaign start` gives it another of its own.")
			} else {
				d.announcement.asidef("`/region set` starts a new one.")
			}
			d.unrecorded = true
			return d, nil
		}}},
	}
}

func (c *call) whichCampaign() string {
	return pick(c.borrowing(), "the campaign of this thread's channel", "this campaign")
}
