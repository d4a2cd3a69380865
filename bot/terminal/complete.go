package terminal

import (
	"context"
	"slices"
	"strings"

	"forager/bot"
	"forager/bot/internal/slice"
	"forager/rules"
)

// complete extends a line as far as all ways to go on agree. Where that is no
// further, it returns those ways.
func (sh *shell) complete(ctx context.Context, line string) (extended string, choices []string) {
	typed, choices := sh.endings(ctx, line)
	if len(choices) == 0 {
		return line, nil
	}
	stem := strings.TrimSuffix(line, typed)
	if len(choices) == 1 {
		if strings.HasSuffix(choices[0], ":") || strings.HasSuffix(choices[0], "=") {
			return stem + choices[0], nil
		}
		return stem + choices[0] + " ", nil
	}
	shared := []rune(choices[0])
	for _, choice := range choices {
		for !strings.HasPrefix(choice, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	if len(string(shared)) > len(typed) && begins(string(shared), typed) {
		return stem + string(shared), nil
	}
	return line, choices
}

// endings lists what could take the place of typed, the end of the line.
func (sh *shell) endings(ctx context.Context, line string) (typed string, choices []string) {
	line = strings.TrimLeftFunc(line, isBlank)
	if strings.HasPrefix(line, ":") {
		return sh.directiveEndings(line)
	}
	command, rest, err := cutCommand(sh.commands, line)
	if err == nil && rest != "" {
		return sh.optionEndings(ctx, command, split(command, rest))
	}
	typed = "/" + strings.TrimPrefix(line, "/")
	for _, c := range sh.commands {
		path := "/" + c.Path
		if !strings.Contains(typed, " ") {
			path, _, _ = strings.Cut(path, " ")
		}
		if begins(path, typed) && !slices.Contains(choices, path) {
			choices = append(choices, path)
		}
	}
	return line, choices
}

func (sh *shell) directiveEndings(line string) (typed string, choices []string) {
	switch word, rest := cutDirective(line); {
	case rest == "":
		typed, choices = line[1:], directives
	case word == "press":
		typed, choices = strings.TrimLeftFunc(rest, isBlank), sh.offers.labels(sh.channel)
	case word == "roll":
		typed, choices = lastWord(rest), slice.Map(rules.AllDice(), func(die rules.Die) string { return string(die) + "=" })
	}
	return typed, beginning(choices, typed)
}

// optionEndings prefers going on with a value of several words to starting
// the next option.
func (sh *shell) optionEndings(ctx context.Context, command bot.Command, fields []field) (typed string, choices []string) {
	last := fields[len(fields)-1]
	typed = strings.TrimLeftFunc(last.typed, isBlank)
	given := map[string]string{}
	for _, f := range fields {
		if !f.unnamed || f.value() != "" {
			given[f.option.Name] = f.value()
		}
	}

	word := lastWord(typed)
	var labels []string
	if last.unnamed || word != typed {
		for _, o := range command.Options {
			if _, used := given[o.Name]; (!used || last.unnamed && word == typed) && begins(o.Name, word) {
				labels = append(labels, o.Name+":")
			}
		}
	}
	if last.unnamed && word == typed && labels != nil {
		return word, labels
	}

	values := beginning(last.option.Choices, typed)
	switch {
	case last.option.Kind == bot.SwitchOption:
		values = beginning([]string{"true", "false"}, typed)
	case last.option.Suggests:
		given[last.option.Name] = typed
		for _, s := range sh.bot.Suggest(ctx, sh.request(command, given), last.option.Name) {
			values = append(values, s.Value)
		}
	}
	if labels != nil && len(beginning(values, typed)) == 0 {
		return word, labels
	}
	return typed, values
}

func lastWord(s string) string { return s[strings.LastIndexByte(s, ' ')+1:] }

func begins(s, typed string) bool {
	return strings.HasPrefix(strings.ToLower(s), strings.ToLower(typed))
}

func beginning(choices []string, typed string) []string {
	return slice.Filter(choices, func(choice string) bool { return begins(choice, typed) })
}
