package bot

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/storage"
)

// A verb names what a button does. Buttons outlive the program that offered
// them, so a verb never changes its meaning or its arguments.
type verb string

// A press is what a ButtonID says: "verb:campaign:offer:argument:…".
type press struct {
	verb     verb
	campaign storage.CampaignID // 0 where there was none
	offer    storage.RequestID  // the request whose reply had the button
	args     []int64
}

func (p press) id() ButtonID {
	id := fmt.Appendf(nil, "%s:%d:%s", p.verb, p.campaign, p.offer)
	for _, arg := range p.args {
		id = strconv.AppendInt(append(id, ':'), arg, 10)
	}
	return ButtonID(id)
}

// parsePress gives the zero press for anything that id would not have written.
func parsePress(id ButtonID) press {
	parts := strings.Split(string(id), ":")
	if len(parts) < 3 {
		return press{}
	}
	number := func(digits string) int64 {
		n, _ := strconv.ParseInt(digits, 10, 64) // a bad one is not written back the same
		return n
	}
	p := press{verb(parts[0]), storage.CampaignID(number(parts[1])), storage.RequestID(parts[2]), slice.Map(parts[3:], number)}
	if p.id() != id {
		return press{}
	}
	return p
}

// arg is 0 past the last argument, and so for a typed command.
func (p press) arg(i int) int64 {
	if i >= len(p.args) {
		return 0
	}
	return p.args[i]
}

// fingerprint stands for a name that might not fit in a button. It is never negative.
func fingerprint[S ~string](name S) int64 { return int64(crc32.ChecksumIEEE([]byte(name))) }

func (c *call) pressed() bool { return c.press.verb != "" }

func (c *call) campaignID() storage.CampaignID {
	if c.Ledger == nil {
		return 0
	}
	return c.ID
}

// offer makes a button for this call's reply.
func (c *call) offer(tone Tone, label string, v verb, args ...int64) Button {
	return Button{Label: text.Clip(label, maxLabel), ID: press{v, c.campaignID(), c.req.ID, args}.id(), Tone: tone}
}

const maxLabel = 80

// pressKey is the same for every click that should count as one.
func (c *call) pressKey() storage.PressKey {
	if c.action.personal {
		return storage.PressKey(string(c.req.Button) + "@" + string(c.caller.ID))
	}
	return storage.PressKey(c.req.Button)
}

// checkPress refuses what no button may do. Whether its own search, batch or
// day is still there is for its handler to say.
func (c *call) checkPress() error {
	if !c.pressed() {
		return nil
	}
	if c.press.campaign != c.campaignID() {
		return c.stale("it belongs to another campaign, or to one that was deleted")
	}
	if _, undone := c.tx.Recorded(c.press.offer); undone {
		return c.stale("what offered it was undone")
	}
	if c.action.writes && c.tx.Pressed(c.pressKey()) {
		return refusef("That button has already done its work. To do it again, type `/%s`.", c.command.path)
	}
	return nil
}

func (c *call) stale(reason Text) error {
	return refusef("That button no longer applies: %s. Type `/%s` instead.", reason, c.command.path)
}
