package foodfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"forager/bot/internal/text"
	"forager/rules"
)

// A section is what the headings above a row say about its food.
type section struct{ terrain, kind, rarity string }

// trimmings are the words around the terrain in "Table 2: Swamp herbs (d8)".
var trimmings = regexp.MustCompile(`(?i)^(table \d+[:.]|\d+[.)]) |^(foods?|herbs|plants|forage|foraging)( (of|in|for)( the)?|:) |((^| )(foods?|herbs|plants|ingredients|forage|foraging|table|\(.*\)|\d*d\d+))+$`)

// under is the section that a heading opens. Kinds and rarities divide a terrain.
func (s section) under(heading string) section {
	heading = text.Clip(rules.OneLine(heading), 200)
	switch subject := strings.TrimSpace(trimmings.ReplaceAllString(heading, "")); {
	case isKind(heading):
		s.kind = heading
	case isRarity(subject):
		s.rarity = subject
	case subject != "" && !namesFoods(subject):
		return section{terrain: subject}
	}
	return s
}

// heading opens a section, and says so.
func (r *reader) heading(at position, title string, within section) section {
	r.notef("%s, %s, was taken as a heading, not a food.", at, text.Quote(title))
	return within.under(title)
}

func likeHeading(doubtful, heading row, advice string) error {
	return refusef("%s, %s, stands like the heading %s on %s, so it could be a terrain or a food. %s",
		doubtful.at, doubtful.quoted(), heading.quoted(), heading.at.midSentence(), advice)
}

// labels reports whether a line just above some foods is their heading, rather
// than a sentence such as "Roll on this table:".
func labels(line string) bool {
	return strings.Count(line, " ") < 4 && !strings.HasSuffix(line, ".") && !instruction.MatchString(line)
}

var instruction = regexp.MustCompile(`(?i)^(roll|you|use|see|note|source|dice)\b`)

// readHeadings makes columns of the sections.
func (r *reader) readHeadings(grids []grid) {
	r.addColumn(grids, "rarity", func(s section) string { return s.rarity })
	r.addColumn(grids, "kind", func(s section) string { return s.kind })
	r.addColumn(grids, "terrain", func(s section) string { return s.terrain })
}

// addColumn serves the grids that have no such column of their own. A heading
// that stands over every food is only a title, unless it names a terrain and
// the GM typed none.
func (r *reader) addColumn(grids []grid, header string, of func(section) string) {
	var values []string
	for _, g := range grids {
		for _, row := range g.rows {
			values = append(values, of(row.section))
		}
	}
	values = slices.Compact(values)
	if len(values) < 2 && (r.fallback.Typed || !slices.ContainsFunc(values, isTerrain)) {
		return
	}
	used := false
	for i := range grids {
		g := &grids[i]
		if g.header.find(meaningOf(header).role) >= 0 {
			continue
		}
		used = true
		g.header.cells = slices.Insert(g.header.cells, 0, header+" (headings)")
		g.added++
		for j, row := range g.rows {
			g.rows[j].cells = slices.Insert(row.cells, 0, of(row.section))
		}
	}
	if used {
		r.notef("Headings such as %s were taken as the "+header+" of the foods under them.", text.Quote(cmp.Or(values...)))
	}
}
