package commands

import (
	"slices"
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/storage"
)

func logCommand() route.Command {
	return route.Command{
		Path:        "log",
		Description: "See what happened, newest first, with every die",
		Details:     "Only GMs see secret dice and private changes, which are marked 🔒.",
		Topic:       refereeing,
		Action:      route.Action{Needs: aCampaign, Private: true, Paged: true, Run: showLog},
	}
}

func showLog(c *route.Call) (*reply.Draft, error) {
	entries := c.Ledger.PublicJournal()
	if c.IsGM() {
		entries = c.Ledger.FullJournal()
	}
	paragraphs := func(yield func(text.Text) bool) {
		for e := range entries {
			for part := range text.Pages(slices.Values(entryLines(e))) {
				if !yield(text.Join(part, "\n") + "\n") {
					return
				}
			}
		}
	}
	d := c.Page(reply.New(reply.Neutral, "The log"), paragraphs, 0)
	if d.Lines == nil {
		d.Notef("Nothing has happened yet.")
	}
	return d, nil
}

func entryLines(e storage.Entry) []text.Text {
	const lock = "🔒 "
	lines := []text.Text{
		text.Format("%s**%s**%s", text.If(e.Private, lock), e.Headline, text.If(e.Undone, " (undone)")),
		text.Format("__Day %s, /%s by %s__", text.Number(e.Day), e.Command, e.UserName),
	}
	for line := range strings.Lines(e.Story) {
		lines = append(lines, text.Text(strings.TrimSuffix(line, "\n")))
	}
	for line := range strings.Lines(e.Secrets) {
		lines = append(lines, text.Text(lock+strings.TrimSuffix(line, "\n")))
	}
	return lines
}
