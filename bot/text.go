package bot

import "forager/bot/internal/text"

// Text is lines of words with a few styles.
type Text = text.Text

// A Style is how a span of Text is shown.
type Style = text.Style

// The styles. A UserMention or RoleMention span holds an id.
const (
	Plain       = text.Plain
	Bold        = text.Bold
	Italic      = text.Italic
	Code        = text.Code
	UserMention = text.UserMention
	RoleMention = text.RoleMention
)

func pick[T any](condition bool, ifSo, ifNot T) T {
	if condition {
		return ifSo
	}
	return ifNot
}
