package bot

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"forager/bot/internal/text"
)

// A page fits an embed even when every character of it must be escaped, and is
// about two screens of a phone.
const (
	pageLength = 1900
	pageLines  = 30
)

// pages groups paragraphs, and splits none.
func pages(paragraphs iter.Seq[Text]) iter.Seq[[]Text] {
	return func(yield func([]Text) bool) {
		var page []Text
		length, lines := 0, 0
		for p := range paragraphs {
			longer, taller := 1+utf8.RuneCountInString(string(p)), 1+strings.Count(string(p), "\n")
			if page != nil && (length+longer > pageLength || lines+taller > pageLines) {
				if !yield(page) {
					return
				}
				page, length, lines = nil, 0, 0
			}
			page, length, lines = append(page, p), length+longer, lines+taller
		}
		if page != nil {
			yield(page)
		}
	}
}

func firstPage(paragraphs []Text) []Text {
	for page := range pages(slices.Values(paragraphs)) {
		return page
	}
	return nil
}

// The buttons of a paged command run it again. Their arguments are the page,
// from 0, and the subject of the list.
func (c *command) pageVerb() verb { return verb(c.path) }

func (c *call) subject() int64 { return c.press.arg(1) }

// page fills the draft with the page that was asked for, or the last if the
// list has shrunk. It reads no further into the list than it must.
func (c *call) page(d *draft, paragraphs iter.Seq[Text], subject int64) *draft {
	at, more := int64(-1), false
	for page := range pages(paragraphs) {
		if more = at >= max(0, c.press.arg(0)); more {
			break
		}
		at, d.lines = at+1, page
	}
	if at > 0 {
		d.offering(c.offer(Neutral, "Previous page", c.command.pageVerb(), at-1, subject))
	}
	if more {
		d.offering(c.offer(Neutral, "Next page", c.command.pageVerb(), at+1, subject))
	}
	if at > 0 || more {
		d.Footer = text.Dotted(d.Footer, fmt.Sprintf("Page %d", at+1))
	}
	return d
}
