package standin

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// What Discord's apps do that its API does not tell.

var commandMention = regexp.MustCompile(`(\\?)</([^:>]+):(\d+)>`)

// review lists what Discord accepts, but some reader would be shown badly.
func (s *Server) review(m Message) {
	if m.Content == "" {
		s.recordViolation("a message with no content is blank to a reader who has link previews off: %.40q", m.Text())
	}
	if strings.Contains(m.Title, `\`) {
		s.recordViolation("some clients show the backslash in an embed's title: %.40q", m.Title)
	}
	if m.Image != "" && !slices.ContainsFunc(m.Files, func(f File) bool { return f.Name == m.Image && f.Description != "" }) {
		s.recordViolation("the picture %s has no description", m.Image)
	}
	for _, text := range []string{m.Content, m.Description} {
		if !strings.Contains(text, "</") {
			continue
		}
		for _, match := range commandMention.FindAllStringSubmatch(text, -1) {
			if escaped := match[1] != ""; !escaped && !s.runs(match[2], match[3]) {
				s.recordViolation("a click on %s would run nothing", match[0])
			}
		}
	}
}

func (s *Server) runs(path, id string) bool {
	first, second, grouped := strings.Cut(path, " ")
	for _, commands := range s.commands {
		if command, _ := find(commands, first); command.ID == id {
			_, found := find(command.Options, second)
			return found || !grouped && !command.isGroup()
		}
	}
	return false
}

// Pick sends an unfinished command with the first suggestion for its last option.
// Like a client in which the line was then edited, it sends the label, not the value.
func (s *Server) Pick(ctx context.Context, seat Seat, line string) (*Interaction, error) {
	choices, err := s.Complete(ctx, seat, line)
	if err != nil || len(choices) == 0 {
		return nil, cmp.Or(err, errors.New("nothing was suggested"))
	}
	return s.Type(seat, line[:strings.LastIndexByte(line, ':')+1]+choices[0].Name)
}
