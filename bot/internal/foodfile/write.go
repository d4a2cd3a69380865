package foodfile

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"forager/bot/internal/lazy"
	"forager/bot/internal/tablefile"
	"forager/rules"
)

// Write returns the tables as a CSV file that Read turns back into the same
// tables, and in which no cell can run as a formula.
func Write(tables []rules.Table) []byte {
	records := [][]string{{"name", "terrain", "kind", "weight", "place", "note"}}
	for _, table := range tables {
		terrain := string(table.Terrain)
		if prose(terrain) {
			terrain = "'" + terrain
		}
		for _, f := range table.Foods {
			records = append(records, []string{
				guard(string(f.Name)), guard(terrain), string(f.Kind), strconv.Itoa(f.Weight), guard(string(f.Place)), guard(f.Note),
			})
		}
	}
	file := bytes.NewBufferString("\ufeff") // without it, Excel does not read UTF-8
	w := csv.NewWriter(file)
	w.UseCRLF = true
	_ = w.WriteAll(records) // a buffer takes every write
	return file.Bytes()
}

const (
	errorValue = `#(?:REF!|N/A|NAME\?|VALUE!|DIV/0!)$`
	noValue    = `(?i:n[./]?a\.?|none|unknown|tbd|\?+)$`
)

var (
	brokenFormula = lazy.Regexp(`^` + errorValue)
	placeholder   = lazy.Regexp(`^` + noValue)
	// active is text that a spreadsheet would run, or turn into a number or a
	// date, or that Read would take as blank or as a link. Leading apostrophes do not change
	// that, so guard can be undone.
	active = lazy.Regexp(`^['"]*(?:[-=+@＝＋－＠]|\d[-\d./:, %]*$|` + errorValue + `|` + noValue + `|.*(?:\[\[|\]\())`)
)

// guard puts an apostrophe before active text. It does so after each semicolon
// too, since Excel starts a cell there in countries that write decimal commas.
func guard(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if active().MatchString(part) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func unguard(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if rest, ok := strings.CutPrefix(part, "'"); ok && active().MatchString(rest) {
			parts[i] = rest
		}
	}
	return strings.Join(parts, ";")
}

// unlink takes the brackets off the links in a cell, unless they are guarded.
func unlink(cell string) string {
	if bare := unguard(cell); bare != cell || !strings.Contains(cell, "[[") && !strings.Contains(cell, "](") {
		return bare
	}
	return tablefile.Plain(cell)
}
