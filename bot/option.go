package bot

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// An option is a named value of a command, and the type that its handler gets.
type option[T any] struct {
	Option
	parse    func(typed string) (T, error) // its errors are refusals
	complete completer
	secret   bool // a call that gives it is answered privately
}

// A parameter is an option of any type.
type parameter interface {
	declared() Option
	check(typed string) error
	suggest(c *call, typed string) []Suggestion
	isSecret() bool
}

func (o option[T]) declared() Option { return o.Option }
func (o option[T]) isSecret() bool   { return o.secret }

func (o option[T]) check(typed string) error {
	_, err := o.parse(typed)
	return err
}

func (o option[T]) suggest(c *call, typed string) []Suggestion {
	if o.complete == nil {
		return nil
	}
	return o.complete(c, typed)
}

func (o option[T]) required() option[T] {
	o.Required = true
	return o
}

func (o option[T]) described(description string) option[T] {
	o.Description = description
	return o
}

func (o option[T]) completed(by completer) option[T] {
	o.Suggests, o.complete = true, by
	return o
}

func (o option[T]) concealed() option[T] {
	o.secret = true
	return o
}

// given is the option's value, if the call has one.
func (o option[T]) given(c *call) (value T, given bool) {
	typed, given := c.typed[o.Name]
	if given {
		value, _ = o.parse(typed) // checkOptions has passed it
	}
	return value, given
}

// of is the option's value, or else zero.
func (o option[T]) of(c *call) T {
	value, _ := o.given(c)
	return value
}

// into overwrites a field if the option was given.
func (o option[T]) into(c *call, field *T) {
	if value, given := o.given(c); given {
		*field = value
	}
}

// maxTyped is above the limit on names, so that it is the bot that explains it.
const maxTyped = 100

func textOption[T any](name, description string, parse func(string) (T, error)) option[T] {
	return option[T]{Option: Option{Name: name, Description: description, Max: maxTyped}, parse: parse}
}

func nameOption(name, description string) option[rules.Name] {
	return textOption(name, description, func(typed string) (rules.Name, error) {
		parsed, err := rules.ParseName(typed)
		if err != nil {
			return "", refusef("The name %s %v. Give `%s` another.", text.Quote(typed), err, name)
		}
		return parsed, nil
	})
}

func choiceOption[T ~string](name, description string, choices []T) option[T] {
	return option[T]{
		Option: Option{Name: name, Description: description, Choices: slice.Map(choices, func(c T) string { return string(c) })},
		parse: func(typed string) (T, error) {
			if choice, found := named(choices, typed); found {
				return choice, nil
			}
			return "", refusef("`%s` cannot be %s. Choose %s.", name, text.Quote(typed), text.Series(choices, "or"))
		},
	}
}

func numberOption[T ~int](name, description string, least, most T) option[T] {
	return option[T]{
		Option: Option{Name: name, Description: description, Kind: NumberOption, Min: int(least), Max: int(most)},
		parse: func(typed string) (T, error) {
			n, err := strconv.Atoi(strings.Replace(typed, "−", "-", 1))
			if err != nil || T(n) < least || T(n) > most {
				return 0, refusef("`%s` cannot be %s. Give a whole number from %s to %s.", name, text.Quote(typed), text.Number(least), text.Number(most))
			}
			return T(n), nil
		},
	}
}

func switchOption(name, description string) option[bool] {
	return option[bool]{
		Option: Option{Name: name, Description: description, Kind: SwitchOption},
		parse: func(typed string) (bool, error) {
			switch strings.ToLower(typed) {
			case "true", "yes", "on":
				return true, nil
			case "false", "no", "off":
				return false, nil
			}
			return false, refusef("`%s` cannot be %s. Choose true or false.", name, text.Quote(typed))
		},
	}
}

func idOption[T ~string](name, description string, kind OptionKind) option[T] {
	return option[T]{
		Option: Option{Name: name, Description: description, Kind: kind},
		parse: func(typed string) (T, error) {
			if !isID(typed) {
				return "", refusef("`%s` cannot be %s: the limit is %d characters.", name, text.Quote(typed), rules.MaxName)
			}
			return T(typed), nil
		},
	}
}

// isID admits more than snowflakes, since at a terminal a user's name is their id.
func isID(id string) bool { return id != "" && utf8.RuneCountInString(id) <= rules.MaxName }

// fileOption declares the Upload of a request.
func fileOption(description string) option[string] {
	return option[string]{
		Option: Option{Name: "file", Description: description, Kind: FileOption, Required: true},
		parse:  func(name string) (string, error) { return name, nil },
	}
}
