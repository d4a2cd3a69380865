package discord

import (
	"strings"
	"unicode/utf8"

	"forager/bot"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	zeroWidth = "\u200b"
	digits    = "0123456789"
)

// A renderer writes a reply's text as Discord's markdown.
type renderer struct {
	commands commandIDs
	names    map[rules.UserID]string
}

// markdown renders t in at most limit code points. What is too long is cut
// before it is rendered, so that no escape or style is left open.
func (r renderer) markdown(t bot.Text, limit int) string {
	for {
		rendered := r.render(t)
		length := utf8.RuneCountInString(rendered)
		if length <= limit {
			return rendered
		}
		t = bot.Text(text.Clip(string(t), utf8.RuneCountInString(string(t))*limit/length))
	}
}

func (r renderer) render(t bot.Text) string {
	var out strings.Builder
	out.Grow(len(t) + len(t)/4)
	lineStart, afterMark := true, false
	for style, span := range t.Spans() {
		// A client shows a mention as a number unless it happens to know the user.
		if style == bot.UserMention && r.names[rules.UserID(span)] != "" {
			style, span = bot.Plain, "@"+r.names[rules.UserID(span)]
		}
		mention := style >= bot.UserMention
		words := strings.TrimSpace(span)
		if style == bot.Plain || words == "" || mention && strings.Trim(span, digits) != "" {
			lineStart, afterMark = escape(&out, span, lineStart), false
			continue
		}
		// Marks must touch their words, and must not run into each other.
		before, after, _ := strings.Cut(span, words)
		if afterMark && before == "" {
			before = zeroWidth
		}
		out.WriteString(before)
		if style == bot.Code {
			out.WriteString(r.code(words))
		} else {
			out.WriteString(marks[style].open)
			escape(&out, words, true)
			out.WriteString(marks[style].close)
		}
		out.WriteString(after)
		lineStart, afterMark = false, after == ""
	}
	return out.String()
}

var marks = [...]struct{ open, close string }{
	bot.Bold:           {"**", "**"},
	bot.Italic:         {"*", "*"},
	bot.UserMention:    {"<@", ">"},
	bot.RoleMention:    {"<@&", ">"},
	bot.ChannelMention: {"<#", ">"},
}

// code makes a command clickable. A click fills in no options, so those follow as code.
func (r renderer) code(words string) string {
	if line, isCommand := strings.CutPrefix(words, "/"); isCommand {
		fields := strings.SplitN(line, " ", 3)
		for n := range min(len(fields), 2) {
			path, options := strings.Join(fields[:n+1], " "), strings.Join(fields[n+1:], " ")
			if id := r.commands[path]; id != "" {
				return "</" + path + ":" + id + ">" + text.If(options != "", " "+backticked(options))
			}
		}
	}
	return backticked(words)
}

// backticked swaps any backtick for a lookalike, since nothing can be escaped in code.
func backticked(words string) string { return "`" + strings.ReplaceAll(words, "`", "ˋ") + "`" }

// escape writes s so that Discord shows it as it is. Punctuation that is markup
// only in some company is left alone elsewhere. It reports whether the next
// character would be first on its line.
func escape(out *strings.Builder, s string, lineStart bool) bool {
	numbered := false // the line so far is a number
	for i := range len(s) {
		c, rest := s[i], s[i+1:]
		markup := false
		switch c {
		case '\\', '*', '_', '~', '`', '|', '[', ']', '<':
			markup = true
		case '>', '#':
			markup = lineStart
		case '-', '+':
			markup = lineStart && (rest == "" || rest[0] == ' ' || rest[0] == '#')
		case '.': // a numbered list, or an invitation, which is linked without a scheme
			markup = numbered && (rest == "" || rest[0] == ' ') || startsWith(rest, "gg/") || startsWith(rest, "com/")
		case ':':
			markup = strings.HasPrefix(rest, "//") || namesEmoji(rest)
		}
		if markup {
			out.WriteByte('\\')
		}
		out.WriteByte(c)
		if c == '@' && (startsWith(rest, "everyone") || startsWith(rest, "here")) {
			out.WriteString(zeroWidth)
		}
		numbered = (lineStart || numbered) && '0' <= c && c <= '9'
		lineStart = c == '\n' || lineStart && c == ' '
	}
	return lineStart
}

func startsWith(s, word string) bool {
	return len(s) >= len(word) && strings.EqualFold(s[:len(word)], word)
}

// namesEmoji reports whether s, coming after a colon, completes a form such as
// :mushroom:.
func namesEmoji(s string) bool {
	end := strings.IndexAny(s, ": \n")
	return end > 0 && s[end] == ':'
}
