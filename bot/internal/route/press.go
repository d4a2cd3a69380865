package route

import (
	"fmt"
	"strconv"
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/storage"
)

// A press is what a button's id says: "verb:campaign:offer:argument:…".
type press struct {
	verb     string
	campaign storage.CampaignID // 0 where there was none
	offer    storage.RequestID  // the request whose reply had the button
	args     []int64
	personal bool // no part of the id: see OnceEach
}

func (p press) id() string {
	const longest = 100
	id := fmt.Appendf(make([]byte, 0, longest), "%s:%d:%s", p.verb, p.campaign, p.offer)
	for _, arg := range p.args {
		id = strconv.AppendInt(append(id, ':'), arg, 10)
	}
	return string(id)
}

// parsePress gives the zero press for anything that id would not have written.
func parsePress(id string) press {
	if strings.Count(id, ":") < 2 {
		return press{}
	}
	parts := strings.Split(id, ":")
	number := func(digits string) int64 {
		n, _ := strconv.ParseInt(digits, 10, 64) // a bad one is not written back the same
		return n
	}
	p := press{parts[0], storage.CampaignID(number(parts[1])), storage.RequestID(parts[2]), slice.Map(parts[3:], number), false}
	if p.id() != id {
		return press{}
	}
	return p
}

// Pressed reports whether the call comes from a button.
func (c *Call) Pressed() bool { return c.press.verb != "" }

func (c *Call) campaignID() storage.CampaignID {
	if c.Ledger == nil {
		return 0
	}
	return c.Ledger.ID
}

// OnceEach has this press use the button up for the presser only, not for all.
func (c *Call) OnceEach() { c.press.personal = true }

// pressKey is the same for every click that should count as one.
func (c *Call) pressKey(personal bool) storage.PressKey {
	return storage.PressKey(c.Request.Button + text.If(personal, "@"+string(c.Caller.ID)))
}

// checkPress refuses what no button may do. Whether what it was offered for is
// still there is for its handler to say.
func (c *Call) checkPress() error {
	if !c.Pressed() {
		return nil
	}
	if c.press.campaign != c.campaignID() {
		return c.Stale("it belongs to another campaign, or to one that was deleted")
	}
	if _, undone := c.Tx.Recorded(c.press.offer); undone {
		return c.Stale("what offered it was undone")
	}
	if c.action.Writes && (c.Tx.Pressed(c.pressKey(false)) || c.Tx.Pressed(c.pressKey(true))) {
		return reply.Refusef("That button has already done its work. To do it again, type `/%s`.", c.Command.Path)
	}
	return nil
}

// Stale refuses a button whose occasion has passed.
func (c *Call) Stale(reason text.Text) error {
	return reply.Refusef("That button no longer applies: %s. Type `/%s` instead.", reason, c.Command.Path)
}
