package route

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"forager/bot/internal/text"
)

func TestAClippedLabelKeepsItsValue(t *testing.T) {
	for length := 1; length <= MaxTyped; length++ {
		value := strings.Repeat("é", length)
		var all []Suggestion
		for i := range MaxSuggestions { // enough to crowd it out
			all = append(all, Suggestion{"other", fmt.Sprint(value, i)})
		}
		s := Suggestion{text.Dotted(value, "a detail", strings.Repeat("x", 50)), value}
		label := s.fitted().Label
		got := new(Call).valueOf(label, func(_ *Call, typed string) []Suggestion { return Matching(append(all, s), typed) })
		if got != value || utf8.RuneCountInString(label) > MaxTyped {
			t.Errorf("%q is read as %q", label, got)
		}
	}
}
