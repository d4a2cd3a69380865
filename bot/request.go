package bot

import (
	"forager/bot/internal/route"
)

// A Command is what an adapter needs to register, parse and complete a slash
// command.
type Command struct {
	// Path is one word, or a group and a subcommand: "forage", "region set".
	Path        string
	Description string
	// GroupDescription describes the path's first word, when it has two.
	GroupDescription string
	Options          []Option // required ones first
}

// What an adapter is told of commands, and what it asks. The fields are
// documented in internal/route.
type (
	// An Option is one named value of a command.
	Option = route.Option
	// An OptionKind is the type of an option's value.
	OptionKind = route.OptionKind
	// A Suggestion is one way to complete an option.
	Suggestion = route.Suggestion
	// A Request is one use of a command or one press of a button.
	Request = route.Request
	// A Place is where a request was made.
	Place = route.Place
	// A Caller is who made a request.
	Caller = route.Caller
	// An Upload is a file sent with a command.
	Upload = route.Upload
)

// The kinds of option.
const (
	TextOption   = route.TextOption
	NumberOption = route.NumberOption
	SwitchOption = route.SwitchOption
	UserOption   = route.UserOption
	RoleOption   = route.RoleOption
	FileOption   = route.FileOption
)
