package foodfile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"forager/bot/internal/text"
	"forager/rules"
)

var (
	spanText = regexp.MustCompile(`(?i)^'?(\d+)(?: ?(?:[\p{Pd}−]+|to|\.\.) ?(\d+)|(\+| or (?:more|higher))|( or (?:less|lower)))?\.?$`)
	// date is what a spreadsheet makes of a range such as 1-3, down to its serial number.
	date       = regexp.MustCompile(`(?i)^(\d+[-./ ]+\pL{3,4}\.?([-/ ]\d+)?|\pL{3,4}[-./ ]+\d+|\d+[-./]\d+[-./]\d+([ T].*)?|\d+/\d+|[34]\d{4})$`)
	rangePairs = []rules.Key{"minmax", "minimummaximum", "minrollmaxroll", "fromto", "lowhigh"}
)

// A span is a run of totals. It may be written as open at one end, and a 0 may
// stand for the top of the die, as 00 does on a d100.
type span struct {
	low, high int
	entry     *entry
}

const openEnd = -1

func parseSpans(cell string) []span {
	var spans []span
	for part := range strings.SplitSeq(cell, ",") {
		m := spanText.FindStringSubmatch(strings.TrimSpace(part))
		if m == nil {
			return nil
		}
		s := span{low: atoi(m[1]), high: atoi(cmp.Or(m[2], m[1]))}
		if m[3] != "" {
			s.high = openEnd
		} else if m[4] != "" {
			s.low = openEnd
		}
		spans = append(spans, s)
	}
	return spans
}

func isRoll(cell string) bool { return parseSpans(cell) != nil }

// joinRanges makes one roll column of a pair such as Min and Max, if the second
// row takes up where the first ends. Otherwise the pair is a yield or a price.
func joinRanges(g grid) {
	if len(g.rows) < 2 || g.header.find(rollRole) >= 0 {
		return
	}
	for i, low := range g.header.cells {
		high := g.header.cell(i + 1)
		end := atoi(cmp.Or(g.rows[0].cell(i+1), g.rows[0].cell(i)))
		if high == "" || !slices.Contains(rangePairs, keyOf(low+high)) || atoi(g.rows[1].cell(i)) != end+1 {
			continue
		}
		g.header.cells[i], g.header.cells[i+1] = "roll ("+low+", "+high+")", ""
		for _, r := range g.rows {
			if !blank(r.cell(i + 1)) {
				r.cells[i], r.cells[i+1] = r.cells[i]+"-"+r.cells[i+1], ""
			}
		}
		return
	}
}

// byRoll gives each entry the odds of its rolls, and returns the column's use.
func (r *reader) byRoll(column int, header row, entries []entry) (string, error) {
	var spans []span
	for i := range entries {
		e := &entries[i]
		cell := e.cell(column)
		parsed := parseSpans(cell)
		switch {
		case cell == "" && e.food.Name == "":
		case date.MatchString(cell):
			return "", refusef("%s has the roll %s, which looks like a range that a spreadsheet turned into a date. Format the column as text and type its ranges again.", e.at, text.Quote(cell))
		case parsed == nil || len(parsed) > 20:
			return "", refusef("%s has the roll %s. Write a number or a range, such as 7 or 01-69.", e.at, text.Quote(cell))
		}
		e.share = 0
		for _, s := range parsed {
			spans = append(spans, span{s.low, s.high, e})
		}
	}
	name := cmp.Or(notation.FindString(header.cell(column)), impliedDice(spans))
	d, ok := parseDice(name)
	if !ok {
		return "", refusef("The column %s needs dice that cannot be tabulated. Use at most %d dice, with totals from 1 to 10,000.", text.Quote(header.cell(column)), maxDice)
	}
	byTerrain := map[rules.Key][]span{}
	for _, written := range spans {
		e := written.entry
		for _, s := range d.resolve(written) {
			if s.low < 1 || s.low > s.high || s.high > d.top() || d.ways(s.low, s.low) == 0 || d.ways(s.high, s.high) == 0 {
				return "", refusef("%s has the roll %s, which does not fit %s. Correct the roll, low to high, or the die in the header.", e.at, text.Quote(e.cell(column)), d.name)
			}
			e.share += d.ways(s.low, s.high)
			for _, t := range e.terrains {
				byTerrain[keyOf(string(t))] = append(byTerrain[keyOf(string(t))], s)
			}
		}
	}
	for _, terrain := range slices.Sorted(maps.Keys(byTerrain)) {
		if err := r.cover(d, column, byTerrain[terrain]); err != nil {
			return "", err
		}
	}
	return "how common, as " + d.name + " odds", nil
}

// impliedDice names the dice of a column that is only headed "Roll".
func impliedDice(spans []span) string {
	low, high := maxRoll, 1
	for _, s := range spans {
		low, high = min(low, max(s.low, 1)), max(high, s.low, s.high)
		if s.low == 0 || s.high == 0 {
			low = 0
		}
	}
	switch {
	case low == 0:
		return "d1" + strings.Repeat("0", len(fmt.Sprint(high-1)))
	case low == 2 && high == 12, low == 3 && high == 18:
		return fmt.Sprint(low, "d6")
	case low == 11 && high == 66:
		return "d66"
	case high == 66: // not the d66 of tens and units
		return "d66+0"
	}
	return fmt.Sprint("d", high)
}

// resolve closes a span's open end and reads its zeros.
func (d dice) resolve(s span) []span {
	top := d.top()
	zeroIsTop := top == 10 || top == 100 || top == 1000
	if s.low == openEnd {
		s.low = slices.IndexFunc(d.upTo, func(ways float64) bool { return ways > 0 })
	}
	switch {
	case zeroIsTop && s.low == 0 && s.high == 0:
		s.low, s.high = top, top
	case zeroIsTop && s.low == 0:
		return []span{{1, s.high, s.entry}, {top, top, s.entry}}
	case zeroIsTop && s.high == 0, s.high == openEnd:
		s.high = top
	}
	return []span{s}
}

// cover checks one terrain's spans: an overlap is a mistake, while a gap only
// leaves the other foods their proportions.
func (r *reader) cover(d dice, column int, spans []span) error {
	slices.SortStableFunc(spans, func(a, b span) int { return a.low - b.low })
	last := span{entry: spans[0].entry}
	for _, s := range append(spans, span{low: d.top() + 1}) {
		if s.low <= last.high {
			return refusef("%s has the roll %s, which overlaps %s on %s. Give each roll to one food in each terrain.",
				s.entry.at, text.Quote(s.entry.cell(column)), text.Quote(last.entry.cell(column)), last.entry.at.midSentence())
		}
		if d.ways(last.high+1, s.low-1) > 0 {
			r.notef("The %s rolls have a gap next to %s; the foods keep their proportions.", d.name, last.entry.at.midSentence())
		}
		last = s
	}
	return nil
}
