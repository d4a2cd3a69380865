package rules

import (
	"testing"

	"pgregory.net/rapid"
)

func TestCoordsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"0412": "0412", "412": "0412", "04.12": "0412", " 4.12 ": "0412", "Hex #4, 12": "0412", "(4 12)": "0412", "004012": "0412", "4.2": "0402", "4_12": "0412",
		"-01-02": "-01-02", "01-02": "01-02", "−1,2": "-0102", "100.7": "100.07", "12": "", "12345": "", "4.12.0": "", "Aldery": "", "1000.1": "",
	} {
		c, ok := ParseCoord(typed)
		same(t, ok, want != "", typed)
		same(t, !ok || c.String() == want, true, typed, "gave", c)
	}
}

func TestWhichColumnsAreLower(t *testing.T) {
	const southEast = 2
	for layout, want := range map[Layout][]Coord{EvenColumnsLower: {{2, 1}, {3, 2}, {0, 1}}, OddColumnsLower: {{2, 2}, {3, 1}, {0, 2}}} {
		for i, from := range []Coord{{1, 1}, {2, 1}, {-1, 1}} {
			same(t, layout.Coord(layout.Hex(from).Across(southEast)), want[i], layout, from)
		}
	}
}

func TestALineGoesStepByStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		anywhere := func() Coord { return Coord{between(t, "column", -120, 120), between(t, "row", -120, 120)} }
		layout, from, to := oneOf(t, "layout", Layouts()...), anywhere(), anywhere()
		written, _ := ParseCoord(from.String())
		same(t, written, from)
		at := layout.Hex(from)
		for _, next := range at.Line(layout.Hex(to)) {
			same(t, at.Across(at.SideTo(next)), next)
			at = next
		}
		same(t, layout.Coord(at), to)
	})
}
