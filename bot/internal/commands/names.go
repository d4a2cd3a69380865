package commands

import (
	"errors"
	"fmt"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

// nameOption finds something by its name. It lets a blank name through, since a
// campaign from format 1 may hold one.
func nameOption(option, description string) route.Param[rules.Name] {
	return route.Text(option, description, func(typed string) (rules.Name, error) {
		if name, err := rules.ParseName(typed); errors.Is(err, rules.ErrBlankName) {
			return name, nil
		}
		return newName(option, typed)
	})
}

// newNameOption gives something its name.
func newNameOption(option, description string) route.Param[rules.Name] {
	return route.Text(option, description, func(typed string) (rules.Name, error) { return newName(option, typed) })
}

func newName[S ~string](option string, typed S) (rules.Name, error) {
	name, err := rules.ParseName(string(typed))
	if err != nil {
		return "", reply.Refusef("The name %s %v. Give `%s` another.", text.Quote(typed), err, option)
	}
	return name, nil
}

// didYouMean is the way forward from a name that matched nothing: the one that
// was probably meant, or else the advice, which may use text.Markup.
func didYouMean[S, T ~string](names []S, typed T, advice string) text.Text {
	if meant, found := spelling.Nearest(string(typed), names); found {
		return text.Format("Did you mean **%s**?", meant)
	}
	return text.Markup(advice)
}

func bold[S ~string](name S) text.Text { return text.Bold.In(string(name)) }

// freeName is the name wanted or, if that is taken, the same with a number.
func freeName(wanted rules.Name, taken func(rules.Name) bool) rules.Name {
	name := wanted
	for n := 2; taken(name); n++ {
		name = rules.Name(fmt.Sprintf("%s %d", text.Clip(string(wanted), rules.MaxName-len(" 500")), n))
	}
	return name
}

// asTyped is for an option that only its handler can read, since that takes the campaign.
func asTyped(typed string) (string, error) { return typed, nil }
