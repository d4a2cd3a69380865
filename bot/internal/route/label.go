package route

import (
	"context"
	"slices"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/storage"
)

// Discord's clients send a suggestion's label in place of its value if the line
// was edited, pasted or carried to another channel after the choice.

// beforeDetail is what text.Dotted puts between the parts of a label.
const beforeDetail = " · "

// fitted clips the label's details, and never its value.
func (s Suggestion) fitted() Suggestion {
	if s.Label = text.Clip(s.Label, MaxTyped); !strings.HasPrefix(s.Label, s.Value+beforeDetail) {
		s.Label = s.Value
	}
	return s
}

// readLabels puts its value in place of each option that is a label.
func (r *Router) readLabels(ctx context.Context, c *Call) error {
	doubtful := slice.Filter(c.Command.Params, func(p Parameter) bool {
		return p.Spec().complete != nil && strings.Contains(c.typed[p.Spec().Name], beforeDetail)
	})
	if doubtful == nil {
		return nil
	}
	return r.store.View(ctx, func(tx *storage.Tx) error {
		if err := c.enterUnchecked(tx); err != nil {
			return err
		}
		for _, p := range doubtful {
			name := p.Spec().Name
			c.typed[name] = c.valueOf(c.typed[name], p.Spec().complete)
		}
		return nil
	})
}

// valueOf finds the suggestion that typed is the label of. The details may be out
// of date, and a name may have dots of its own, so it takes the best of those whose
// value typed begins with. Anything else, such as a new name, is left as it is.
func (c *Call) valueOf(typed string, complete Completer) string {
	parts := strings.Split(typed, beforeDetail)
	var labelled []Suggestion // the longest value first
	for n := min(len(parts), MaxTyped/len(beforeDetail)); n > 0; n-- {
		value := strings.Join(parts[:n], beforeDetail)
		for _, s := range complete(c, value) {
			if s.Value == value && (value == typed || s.Label != value) {
				labelled = append(labelled, s.fitted())
			}
		}
	}
	for _, suits := range []func(Suggestion) bool{
		func(s Suggestion) bool { return s.Value == typed || s.Label == typed },
		func(s Suggestion) bool { return strings.Count(s.Label, beforeDetail) == len(parts)-1 },
		func(Suggestion) bool { return true },
	} {
		if i := slices.IndexFunc(labelled, suits); i >= 0 {
			return labelled[i].Value
		}
	}
	return typed
}
