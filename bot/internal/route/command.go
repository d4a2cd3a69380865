package route

import (
	"cmp"
	"context"
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/text"
	"forager/storage"
)

// A Command is everything about one slash command.
type Command struct {
	Path        string // one word, or a group and a subcommand
	Description string // at most 100 characters
	Details     string // for help and the reference
	Example     string // its options, as typed
	Topic       Topic
	Params      []Parameter // required ones first

	Action
	Bare    *Action // in place of Action, when no option is given
	Buttons []Binding
	// Target, unless it gives 0, is which of the server's campaigns the command and
	// its buttons work on, from any channel. That is for its GMs and for managers.
	Target func(*Call) storage.CampaignID

	GroupDescription string // see Group
}

// A Topic is a chapter of the help.
type Topic string

// Group describes the first word that these commands share.
func Group(description string, commands ...Command) []Command {
	for i := range commands {
		commands[i].GroupDescription = description
	}
	return commands
}

// An Action is what typing a command, or pressing one of its buttons, does.
type Action struct {
	Who     Audience
	Needs   func(*Call) error // refuses if what it works on is not there
	Writes  bool
	Private bool
	// MayBePrivate has a slow reply promised in private, where nobody can tell
	// from the promise that there was something to hide.
	MayBePrivate bool
	Paged        bool // its replies get buttons that turn their pages

	// Either Run, or Prepare when a file must be read first.
	Run     Handler
	Prepare func(*Call) (SlowWork, error)

	replaces bool // its reply takes the place of the message that was pressed
}

// A Handler does an action's work, in its transaction. An error takes back all
// that it changed.
type Handler func(*Call) (*reply.Draft, error)

// SlowWork is done outside any transaction. It returns the handler that uses its result.
type SlowWork func(context.Context) (Handler, error)

// Summary is the description, marked if the command is only for GMs.
func (c *Command) Summary() string {
	return text.If(cmp.Or(c.Bare, &c.Action).Who == GMs, "GM: ") + c.Description
}

// Usage is the example as a whole line.
func (c *Command) Usage() string { return strings.TrimSpace("/" + c.Path + " " + c.Example) }

// Options declares the parameters.
func (c *Command) Options() (options []Option) {
	for _, p := range c.Params {
		options = append(options, p.Spec().Option)
	}
	return options
}

func (c *Command) param(name string) Parameter {
	for _, p := range c.Params {
		if p.Spec().Name == name {
			return p
		}
	}
	return nil
}
