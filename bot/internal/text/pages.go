package text

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// A page fits an embed even when every character of it must be escaped, and is
// about two screens of a phone.
const (
	pageLength = 1900
	pageLines  = 30
)

// Pages groups paragraphs, and splits none.
func Pages(paragraphs iter.Seq[Text]) iter.Seq[[]Text] {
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
