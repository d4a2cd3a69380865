package bot

import (
	"context"
	"errors"
	"slices"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// named finds the name that was typed, however it was cased, accented or spaced.
func named[S, T ~string](names []S, typed T) (S, bool) {
	key := rules.Name(typed).Key()
	if at := slices.IndexFunc(names, func(name S) bool { return rules.Name(name).Key() == key }); at >= 0 {
		return names[at], true
	}
	return "", false
}

// guess is the way forward from a name that matched nothing: the one that was
// probably meant, or else the advice.
func guess[S, T ~string](names []S, typed T, advice Text) Text {
	if meant, found := spelling.Nearest(string(typed), names); found {
		return text.Format("Did you mean **%s**?", meant)
	}
	return advice
}

// A completer suggests values for an option that is being typed.
type completer func(c *call, typed string) []Suggestion

const maxSuggestions = 25

// among completes from a list of names.
func among[S ~string](names func(*call) []S) completer {
	return func(c *call, typed string) []Suggestion {
		return matching(slice.Map(names(c), func(name S) Suggestion { return Suggestion{string(name), string(name)} }), typed)
	}
}

// matching keeps the values that begin with what was typed, then those that
// contain it, each once.
func matching(all []Suggestion, typed string) []Suggestion {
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
	return append(begin, contain[:min(len(contain), maxSuggestions-len(begin))]...)
}

// Suggest completes the named option of an unfinished command, with at most 25
// values. Someone who may not use the command gets none.
func (b *Bot) Suggest(ctx context.Context, req Request, option string) (suggestions []Suggestion) {
	c, err := b.newCall(req)
	if err != nil || c.pressed() || c.command.option(option) == nil {
		return nil
	}
	err = b.store.View(ctx, func(tx *storage.Tx) error {
		if err := c.enter(tx); err != nil {
			return err
		}
		suggestions = c.command.option(option).suggest(c, c.typed[option])
		return nil
	})
	if _, refused := errors.AsType[*refusal](err); err != nil && !refused && ctx.Err() == nil {
		b.log.Error("cannot suggest", "command", req.Command, "option", option, "error", err)
	}
	return suggestions
}
