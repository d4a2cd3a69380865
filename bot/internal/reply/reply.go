// Package reply is what the bot answers: the [Draft] that a handler writes, and
// the [Reply] that it becomes. Package bot documents what adapters see of it.
package reply

import (
	"forager/bot/internal/text"
	"forager/rules"
)

// A Reply is a finished answer.
type Reply struct {
	Title, Footer             string
	Body                      text.Text
	Tone                      Tone
	Buttons                   []Button
	Files                     []File
	Private, Replaces, Repeat bool
	Announcement              *Reply
	Names                     map[rules.UserID]string
	Facts                     Facts
}

// A Tone is the mood of a reply, from the lightest to the gravest.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Caution
	Harm
	Refusal
	Fault
)

// A Button is a next step offered with a reply. A route.Verb makes them.
type Button struct {
	Label, ID string
	Tone      Tone // Good for the likely step, Harm for one that cannot be undone
}

// A File is sent with a reply.
type File struct {
	Name, Description string
	Data              []byte
}
