package route

import (
	"fmt"
	"iter"

	"forager/bot/internal/reply"
	"forager/bot/internal/text"
)

// The buttons of a paged command run it again.
type pageArgs struct {
	Page    int // from 0
	Subject int64
}

func (c *Command) pageVerb() Verb[pageArgs] { return Verb[pageArgs](c.Path) }

// PageSubject is what Page was told, when one of its buttons is pressed.
func (c *Call) PageSubject() int64 { return c.Command.pageVerb().args(c).Subject }

// Page fills the draft with the page that was asked for, or the last if the list
// has shrunk. It reads no further into the list than it must. The subject says
// whose list it is, where the command has several.
func (c *Call) Page(d *reply.Draft, paragraphs iter.Seq[text.Text], subject int64) *reply.Draft {
	turn := c.Command.pageVerb()
	wanted, at, more := max(0, turn.args(c).Page), -1, false
	for page := range text.Pages(paragraphs) {
		if more = at >= wanted; more {
			break
		}
		at, d.Lines = at+1, page
	}
	if at > 0 {
		d.Offer(turn.Button(c, reply.Neutral, "Previous page", pageArgs{at - 1, subject}))
	}
	if more {
		d.Offer(turn.Button(c, reply.Neutral, "Next page", pageArgs{at + 1, subject}))
	}
	if at > 0 || more {
		d.Footer = text.Dotted(d.Footer, fmt.Sprintf("Page %d", at+1))
	}
	return d
}
