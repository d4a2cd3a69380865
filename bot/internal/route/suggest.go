package route

import (
	"context"
	"strings"

	"forager/bot/internal/slice"
	"forager/rules"
	"forager/storage"
)

// A Suggestion is one way to complete an option, in at most 100 characters.
type Suggestion struct{ Label, Value string }

// A Completer suggests values for an option that is being typed.
type Completer func(c *Call, typed string) []Suggestion

const maxSuggestions = 25

// Among completes from a list of names.
func Among[S ~string](names func(*Call) []S) Completer {
	return func(c *Call, typed string) []Suggestion {
		return Matching(slice.Map(names(c), func(name S) Suggestion { return Suggestion{string(name), string(name)} }), typed)
	}
}

// Matching keeps the values that begin with what was typed, then those that
// contain it, each once.
func Matching(all []Suggestion, typed string) []Suggestion {
	var begin, contain []Suggestion
	part, seen := string(rules.Name(typed).Key()), map[rules.Key]bool{}
	for _, s := range all {
		key := rules.Name(s.Value).Key()
		switch {
		case seen[key]:
		case strings.HasPrefix(string(key), part):
			begin = append(begin, s)
		case strings.Contains(string(key), part):
			contain = append(contain, s)
		}
		if seen[key] = true; len(begin) == maxSuggestions {
			break
		}
	}
	return append(begin, slice.Head(contain, maxSuggestions-len(begin))...)
}

// Suggest completes the named option of an unfinished command.
func (r *Router) Suggest(ctx context.Context, req Request, option string) (suggestions []Suggestion) {
	c, err := r.newCall(req)
	if err != nil || c.Pressed() {
		return nil
	}
	p := c.Command.param(option)
	if p == nil || p.completer() == nil {
		return nil
	}
	err = r.store.View(ctx, func(tx *storage.Tx) error {
		if c.enter(tx) == nil {
			suggestions = p.completer()(c, c.typed[option])
		}
		return nil
	})
	if err != nil && ctx.Err() == nil {
		r.log.Error("cannot suggest", "command", req.Command, "option", option, "error", err)
	}
	return suggestions
}
