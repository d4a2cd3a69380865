package bot

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// An audience is who may use an action.
type audience int

const (
	anyone audience = iota
	gms
	gmsAndManagers // whoever has Manage Server too, so that no campaign is left without a GM
)

// A need is what must exist before an action can run.
type need int

const (
	aRegion need = iota
	aCamp
	aCampaign
	orStartsCampaign // where there is none, its caller becomes the GM of a new one
	nothing
)

// enter finds the campaign that the request belongs to, and checks that the
// caller may do this there, now.
func (c *call) enter(tx *storage.Tx) error {
	if c.action.writes {
		if recorded, _ := tx.Recorded(c.req.ID); recorded {
			return errRepeat
		}
	}
	c.tx, c.Ledger = tx, tx.Ledger(c.req.Place.Channel)
	if c.Ledger == nil && c.req.Place.Parent != "" {
		c.Ledger = tx.Ledger(c.req.Place.Parent)
	}
	if c.Ledger != nil {
		c.began = c.Day
	}
	for _, check := range []func() error{c.checkPress, c.checkCaller, c.checkNeed} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) checkCaller() error {
	switch who := c.action.who; {
	case c.Ledger == nil:
	case who == gms && !c.isGM():
		return c.onlyGMs("do that")
	case who == gmsAndManagers && !c.caller.ManagesServer && !c.isGM():
		return c.onlyGMs("do that, apart from people who have Manage Server")
	case who == anyone && c.action.writes && c.outOfSight() && !c.isGM():
		return refusef("This private thread shares its channel's campaign, so only a GM can change things here. Play in the channel, where the table can see.")
	}
	return nil
}

func (c *call) checkNeed() error {
	switch needs := c.action.needs; {
	case needs >= orStartsCampaign:
	case c.Ledger == nil:
		return refusef("There is no campaign here yet. Whoever will be the GM starts one with `/region set biome:lush risk:low`.")
	case needs != aCampaign && c.Region.ID == 0:
		return refusef("The party is nowhere yet. A GM puts it somewhere with `/region set biome:lush risk:low`.")
	case needs == aCamp && c.Camp == 0:
		return errNoCamp()
	}
	return nil
}

func errNoCamp() error {
	return refusef("The party has no camp, and only a camp has areas. A GM makes one with `/camp make`.")
}

func (c *call) isGM() bool {
	return c.GMRole != "" && slices.Contains(c.caller.Roles, c.GMRole) || slices.Contains(c.GMs(), c.caller.ID)
}

func (c *call) onlyGMs(deed string) error {
	return refusef("Only a GM can %s. Ask %s.", text.Markup(deed), text.Series(c.mentionGMs(), "or"))
}

func (c *call) mentionGMs() []Text { return mentions(c.GMRole, c.GMs()) }

func mentions(role storage.RoleID, users []rules.UserID) (all []Text) {
	if role != "" {
		all = append(all, RoleMention.In(string(role)))
	}
	return append(all, slice.Map(users, mention)...)
}

func mention(user rules.UserID) Text { return UserMention.In(string(user)) }

// borrowing reports whether this is a thread that plays in its channel's campaign.
func (c *call) borrowing() bool { return c.Ledger != nil && c.Channel != c.req.Place.Channel }

func (c *call) outOfSight() bool { return c.borrowing() && c.req.Place.PrivateThread }

func (c *call) startCampaign() error {
	place := c.req.Place
	if place.Guild != "" && c.tx.CampaignsIn(place.Guild) >= limit.Campaigns {
		return refusef("This server has reached the limit of %s. Free one with `/campaign delete`.", text.Count(limit.Campaigns, "campaign"))
	}
	c.Ledger = c.tx.StartCampaign(place.Guild, place.Channel, c.caller.ID)
	c.began = c.Day
	return nil
}
