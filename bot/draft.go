package bot

import (
	"fmt"
	"slices"
	"strings"

	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// A draft is a handler's reply, and what the journal will say of it.
type draft struct {
	Reply          // but for its Body, which the lines become
	lines   []Text // shown now
	story   []Text // those of the lines that the journal keeps
	remarks []Text // shown last, however many lines are cut
	secrets []Text // kept for GMs

	announcement *draft               // told to the table, and to the journal, in place of a private reply
	attach       func() (File, error) // run after the transaction, which must have changed nothing
	unrecorded   bool                 // the game is as it was, or gone
}

func titledf(tone Tone, format string, args ...any) *draft {
	return &draft{Reply: Reply{Title: fmt.Sprintf(format, args...), Tone: tone}}
}

// tellf adds a line that says what happened.
func (d *draft) tellf(format string, args ...any) *draft { return d.tell(text.Format(format, args...)) }

func (d *draft) tell(lines ...Text) *draft {
	d.story = append(d.story, lines...)
	return d.aside(lines...)
}

// asidef adds a line of advice or colour, which the journal does not keep.
func (d *draft) asidef(format string, args ...any) *draft {
	return d.aside(text.Format(format, args...))
}

func (d *draft) aside(lines ...Text) *draft {
	d.lines = append(d.lines, lines...)
	return d
}

func (d *draft) offering(buttons ...Button) *draft {
	d.Buttons = append(d.Buttons, buttons...)
	return d
}

// leading puts buttons ahead of those already offered.
func (d *draft) leading(buttons ...Button) *draft {
	d.Buttons = append(buttons, d.Buttons...)
	return d
}

func (d *draft) reply() Reply {
	shown := firstPage(d.lines)
	if cut := len(d.lines) - len(shown); cut > 0 {
		shown = append(shown, text.Format("… and %s more. `/log` has what happened in full.", text.Count(cut, "line")))
	}
	reply := d.Reply
	reply.Body = Text(strings.TrimSpace(string(text.Join(append(shown, d.remarks...), "\n"))))
	if d.announcement != nil {
		reply.Announcement = new(d.announcement.reply())
	}
	return reply
}

// entry completes the journal's entry with the story and every die.
func (d *draft) entry(e storage.Entry, dice *rules.Dice) storage.Entry {
	told := d
	if d.announcement != nil {
		told = d.announcement
	}
	story := slices.Concat(told.story, d.remarks, rollLines(dice.Seen()))
	if told.Footer != "" {
		story = append(story, Text(told.Footer))
	}
	e.Headline, e.Private = told.Title, told.Private
	e.Story = text.Unstyled(text.Join(story, "\n"))
	e.Secrets = text.Unstyled(text.Join(append(d.secrets, secretRolls(dice)...), "\n"))
	return e
}
