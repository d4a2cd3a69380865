package bot

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/text"
)

// What an adapter shows. The fields and methods are documented in
// internal/reply and internal/text.
type (
	// A Reply is the bot's answer, in a form that any adapter can show.
	Reply = reply.Reply
	// A Tone is the mood of a reply, which adapters show as a colour.
	Tone = reply.Tone
	// A Button is a next step offered with a reply.
	Button = reply.Button
	// A ButtonID says all that is needed to act on a press, even after a restart.
	ButtonID = reply.ButtonID
	// A File is sent with a reply.
	File = reply.File
	// Text is lines of literal words with a few styles, and never markdown.
	Text = text.Text
	// A Style is how a span of Text is shown.
	Style = text.Style
)

// The tones. With Refusal and Fault, nothing was changed.
const (
	Neutral = reply.Neutral
	Good    = reply.Good
	Caution = reply.Caution
	Harm    = reply.Harm
	Refusal = reply.Refusal
	Fault   = reply.Fault
)

// The styles. A UserMention or RoleMention span holds an id.
const (
	Plain       = text.Plain
	Bold        = text.Bold
	Italic      = text.Italic
	Code        = text.Code
	UserMention = text.UserMention
	RoleMention = text.RoleMention
)
