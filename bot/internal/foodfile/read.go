// Package foodfile reads the food tables that GMs keep in spreadsheets and
// notes, and writes them back as CSV.
//
// Package tablefile cuts a file into tables. Here each column is judged by its
// cells and its header, each heading is read, and the rows become entries, which
// are gathered by terrain. Whatever is assumed or left out on the way is
// reported, and whatever cannot be settled is refused.
package foodfile

import (
	"bytes"
	"errors"

	"forager/bot/internal/tablefile"
	"forager/rules"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 1 << 20

// maxFoods leaves room above a campaign's 5,000 for the built-in tables, which
// an export holds too.
const maxFoods = 5500

const continued = "was taken as more of the line above."

var limits = tablefile.Limits{Bytes: MaxBytes, Unpacked: 8 << 20, Rows: 2 * maxFoods, Columns: 200}

var (
	refusef = tablefile.Refusef

	errTooMany  = refusef("The file holds more than the limit of 5,000 foods. Remove some rows and import it again.")
	errNoFoods  = refusef("The file has no foods in it. List one on each row, under a header such as “name”.")
	errCampaign = refusef("The file is a whole campaign, not a food table. Use /campaign import for it.")
)

// Options are what the GM and the campaign add to a file. All may be empty.
type Options struct {
	// Rows that name no terrain go to Typed, or else to the one in the file's title, or else Here.
	Typed []rules.Terrain
	Here  rules.Terrain
	Known []rules.Terrain // the campaign's own, to be known by sight

	Name, Terrain, Odds Choice
}

// A Sheet is what a file held, and how it was understood. Each of its strings
// is one line of plain text.
type Sheet struct {
	Tables  []rules.Table // in order of first appearance, foods in file order
	Columns []string      // how each that was used was taken
	Ignored []string      // the other columns
	LeftOut []Omission    // in the file's order
	Assumed []string      // phrases, for what the file does not say at all
	Notes   []string      // sentences, for what was made of some rows
}

// Read reads a file, all or nothing. An error is plain text, to be shown to the
// GM as it stands.
func Read(data []byte, options Options) (Sheet, error) {
	r := reader{Options: options, land: newLandscape(options.Known)}
	file, err := tablefile.Read(data, limits, r.vocabulary)
	switch {
	case errors.Is(err, tablefile.ErrTooManyRows):
		return Sheet{}, errTooMany
	case err != nil && bytes.Contains(data, []byte(`"forager-campaign"`)):
		return Sheet{}, errCampaign
	case err != nil:
		return Sheet{}, err
	}
	for _, row := range file.Skipped {
		r.leaveOut(row, "")
	}
	for _, at := range file.Joined {
		r.rowf(at, continued)
	}
	tables, err := r.foodTables(file.Tables)
	if err != nil {
		return Sheet{}, err
	}
	var entries []entry
	for _, t := range tables {
		more, err := r.entries(t)
		if err != nil {
			return Sheet{}, err
		}
		entries = append(entries, more...)
	}
	foods, err := r.gather(entries)
	if err != nil {
		return Sheet{}, err
	}
	if r.Typed != nil && !r.fellBack {
		r.notef("The terrain option was not used, since the file gives each food a terrain. To use it, add terrain-column:none.")
	}
	return r.sheet(foods), nil
}

// A reader holds what one Read has learned so far.
type reader struct {
	Options
	report
	land     landscape
	placed   int  // foods given a terrain, one for each terrain of each row
	fellBack bool // some food had none
}
