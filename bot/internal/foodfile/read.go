// Package foodfile reads the food tables that GMs keep in spreadsheets and
// notes, and writes them back as CSV.
//
// Each format is first cut into grids of text. A grid's header then says what
// its columns mean, and its rows become entries, which are gathered by terrain.
// Whatever is assumed on the way is reported, and whatever cannot be is refused.
package foodfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"forager/bot/internal/text"
	"forager/rules"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 1 << 20

// maxRows leaves room above a campaign's 5,000 foods for the built-in tables,
// which an export holds too.
const maxRows = 5500

const (
	errTooBig   refusal = "The file is larger than 1 MiB, the limit for a food table. Remove the columns that you do not need, or split it by terrain."
	errTooMany  refusal = "The file holds more than the limit of 5,000 foods. Remove some rows and import it again."
	errNoFoods  refusal = "The file has no foods in it. List one on each row, under a header such as “name”."
	errCampaign refusal = "The file is a whole campaign, not a food table. Use /campaign import for it."
	errNotText  refusal = "The file is a workbook or is otherwise not UTF-8 text. " + saveAs

	saveAs = "In a spreadsheet, use Save As or Download and choose CSV UTF-8; in a text editor, save it as plain text with the encoding UTF-8."
)

// A Sheet is what a file held, and how it was understood. Each of its strings
// is one line of plain text.
type Sheet struct {
	Tables  []rules.Table // in order of first appearance, foods in file order
	Columns []Column      // how each column was taken, ignored ones too
	Notes   []string      // anything else that the GM should know
}

// A Column says how one column of the file was taken.
type Column struct {
	Header string
	Use    string // a short phrase, such as "name" or "ignored"
}

// A Fallback is the terrain of rows that name none. It may be empty.
type Fallback struct {
	Terrain rules.Terrain
	Typed   bool // the GM chose it, so it outranks the file's title
}

// Read reads a CSV file, Markdown tables or a list of names, all or nothing.
// An error is plain text, to be shown to the GM as it stands.
func Read(data []byte, fallback Fallback) (Sheet, error) {
	if len(data) > MaxBytes {
		return Sheet{}, errTooBig
	}
	content, err := decode(data)
	if err != nil {
		return Sheet{}, err
	}
	r := reader{fallback: fallback}
	grids, err := r.grids(content)
	if err != nil {
		return Sheet{}, err
	}
	r.readHeadings(grids)
	var entries []entry
	for _, g := range grids {
		more, err := r.entries(g)
		if err != nil {
			return Sheet{}, err
		}
		entries = append(entries, more...)
	}
	tables, err := r.tables(entries)
	if err != nil {
		return Sheet{}, err
	}
	return Sheet{Tables: tables, Columns: r.columns, Notes: r.notes()}, nil
}

// A reader holds what one Read has learned so far.
type reader struct {
	report
	fallback Fallback
	placed   int // foods given a terrain, one for each terrain of each row
}

func (r *reader) grids(content string) ([]grid, error) {
	if otherFormat.MatchString(content) && strings.Contains(content, `"forager-campaign"`) {
		return nil, errCampaign
	}
	front := frontMatter.FindString(content)
	content = strings.Repeat("\n", strings.Count(front, "\n")) + fence.ReplaceAllString(content[len(front):], "")
	if ruleLine.MatchString(content) {
		return r.markdown(content)
	}
	return r.delimited(content)
}

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func decode(data []byte) (string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errNotText
	}
	content := newlines.Replace(string(data))
	at := position{unit: "Line"}
	for line := range strings.Lines(content) {
		if at.number++; !utf8.ValidString(line) {
			return "", refusef("%s, %s, is not UTF-8 text. "+saveAs, at, text.Quote(line))
		}
	}
	return content, nil
}
