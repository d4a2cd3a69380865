package route

import (
	"cmp"
	"errors"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/text"
	"forager/storage"
)

// An Audience is who may use an action.
type Audience int

// The audiences.
const (
	Anyone Audience = iota
	GMs
	GMsAndManagers // whoever has Manage Server too, so that no campaign is left without a GM
)

var errRepeat = errors.New("the request was applied before")

// enter finds the campaign that the request belongs to, and checks that the
// caller may do this there, now.
func (c *Call) enter(tx *storage.Tx) error {
	if c.action.Writes {
		if recorded, _ := tx.Recorded(c.Request.ID); recorded {
			return errRepeat
		}
	}
	c.Tx = tx
	c.Ledger = c.ledgerHere()
	if err := c.reachTarget(); err != nil {
		return err
	}
	if c.Ledger != nil {
		c.began = c.Ledger.Day
	}
	if err := cmp.Or(c.checkPress(), c.checkCaller()); err != nil || c.action.Needs == nil {
		return err
	}
	return c.action.Needs(c)
}

// ledgerHere is the channel's campaign or, for a thread that has none, its parent's.
func (c *Call) ledgerHere() *storage.Ledger {
	place := c.Request.Place
	if l := c.Tx.Ledger(place.Channel); l != nil || place.Parent == "" {
		return l
	}
	return c.Tx.Ledger(place.Parent)
}

// StartCampaign gives the channel a campaign, with the caller as its GM.
func (c *Call) StartCampaign() {
	c.Enter(c.Tx.StartCampaign(c.Request.Place.Guild, c.Request.Place.Channel, c.Caller.ID))
}

// Enter makes the call one of this party's, whose journal will have it.
func (c *Call) Enter(l *storage.Ledger) { c.Ledger, c.began = l, l.Day }

func (c *Call) checkCaller() error {
	switch who := c.action.Who; {
	case c.Ledger == nil:
	case who == GMs && !c.IsGM():
		return c.OnlyGMs("do that")
	case who == GMsAndManagers && !c.Caller.ManagesServer && !c.IsGM():
		return c.OnlyGMs("do that, apart from people who have Manage Server")
	case who == Anyone && c.action.Writes && c.HiddenFromTable() && !c.IsGM():
		return reply.Refusef("This private thread shares its channel's campaign, so only a GM can change things here. Play in the channel, where the table can see.")
	}
	return nil
}

// IsGM reports whether the caller is one of the campaign's GMs.
func (c *Call) IsGM() bool {
	role := c.Ledger.GMRole
	return role != "" && slices.Contains(c.Caller.Roles, role) || slices.Contains(c.Ledger.GMs(), c.Caller.ID)
}

// OnlyGMs refuses a player. The deed may use text.Markup.
func (c *Call) OnlyGMs(deed string) error {
	return reply.Refusef("Only a GM can %s. Ask %s.", text.Markup(deed), text.Series(c.MentionGMs(), "or"))
}

// MentionGMs names the campaign's GMs.
func (c *Call) MentionGMs() []text.Text {
	return text.Mentions(string(c.Ledger.GMRole), c.Ledger.GMs())
}

// InParentsCampaign reports whether this is a thread that plays in its channel's campaign.
func (c *Call) InParentsCampaign() bool {
	return c.Ledger != nil && c.Ledger.Channel != c.Request.Place.Channel
}

// HiddenFromTable reports whether that thread is also private.
func (c *Call) HiddenFromTable() bool { return c.InParentsCampaign() && c.Request.Place.PrivateThread }
