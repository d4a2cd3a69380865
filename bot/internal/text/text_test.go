package text

import (
	"errors"
	"strings"
	"testing"
)

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Number(-1234567), "−1,234,567"},
		{Number(999), "999"},
		{Signed(2) + Signed(0) + Signed(-2), "+20−2"},
		{Percent(0.004), "under 1%"},
		{Percent(1.0 / 3), "33%"},
		{Count(1, "hex"), "1 hex"},
		{Count(0, "hex"), "0 hexes"},
		{Count(2000, "batch"), "2,000 batches"},
		{Count(2, "day"), "2 days"},
		{Article("Íbex"), "an Íbex"},
		{Article("hare"), "a hare"},
		{Dotted("", "a", "", "b"), "a · b"},
		{List([]string{"a"}, "or"), "a"},
		{List([]string{"a", "b", "c"}, "or"), "a, b or c"},
		{Series(strings.Split("abcdefghijklm", ""), "and"), "a, b, c, d, e, f, g, h, i, j, k and 2 more"},
		{Join(Tally([]string{"fig", "nut", "fig"}), ", "), "fig ×2, nut"},
		{Clip("éééé", 4), "éééé"},
		{Clip("éé ééé", 4), "éé…"},
		{Quote(" a\n\x01b "), "“a b”"},
		{OfError(errors.New("line\none")), "line one"},
		{Unstyled(Format("**%s** %s", "a", UserMention.In("7"))), "a " + string(UserMention.In("7"))},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestOnlyTheFormatIsStyled(t *testing.T) {
	var spans []string
	for style, span := range Format("**%s** `x` %s", "a", "**b**").Spans() {
		spans = append(spans, string("pbicur"[style])+"("+span+")")
	}
	if got, want := Join(spans, ""), "b(a)p( )c(x)p( **b**)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
