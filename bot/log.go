package bot

import (
	"slices"
	"strings"

	"forager/bot/internal/text"
	"forager/storage"
)

func logCommand() command {
	return command{
		path:        "log",
		description: "See what happened, newest first, with every die",
		details:     "Only GMs see secret dice and private changes, which are marked 🔒.",
		topic:       refereeing,
		action:      action{needs: aCampaign, private: true, paged: true, run: showLog},
	}
}

func showLog(c *call) (*draft, error) {
	entries := pick(c.isGM(), c.FullJournal(), c.PublicJournal())
	paragraphs := func(yield func(Text) bool) {
		for e := range entries {
			for part := range pages(slices.Values(entryLines(e))) {
				if !yield(text.Join(part, "\n") + "\n") {
					return
				}
			}
		}
	}
	d := c.page(titledf(Neutral, "The log"), paragraphs, 0)
	if d.lines == nil {
		d.asidef("Nothing has happened yet.")
	}
	return d, nil
}

const lock = "🔒 "

func entryLines(e storage.Entry) []Text {
	lines := []Text{text.Format("%s**%s**%s", pick(e.Private, lock, ""), e.Headline, pick(e.Undone, " (undone)", "")), text.Format("__Day %s, /%s by %s__", text.Number(e.Day), e.Command, e.UserName)}
	for line := range strings.Lines(e.Story) {
		lines = append(lines, Text(strings.TrimSuffix(line, "\n")))
	}
	for line := range strings.Lines(e.Secrets) {
		lines = append(lines, Text(lock+strings.TrimSuffix(line, "\n")))
	}
	return lines
}
