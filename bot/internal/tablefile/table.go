package tablefile

import (
	"fmt"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
)

// A File is all that a file held: each line is in a table, a title or Skipped.
// Every string in it is one line of plain text.
type File struct {
	Tables  []Table
	Skipped []Row      // prose, and hidden sheets
	Joined  []Position // lines of a list that were added to the Remark above them
}

// A Table is a run of rows with no title among them.
type Table struct {
	Titles []Title // all since the table before
	Form   Form
	// Header is the row most like one, so it may be the first row of a table
	// that has none. A list's has no cells.
	Header Row
	Rows   []Row
	// Continued is set if only its titles part it from the table before, whose Header it has.
	Continued bool
}

// A Form is how a table was written.
type Form int

// The forms. The rows of the two lists have the cells Item, Remark and Number.
const (
	Grid    Form = iota
	Bullets      // a list with markers or numbers
	Lines        // a list of bare lines
)

// The cells of a list's row, as in "1-3 Dock: sour leaves".
const (
	Item = iota
	Remark
	Number
)

// A Title is a heading. One with a lower Level stands over those with a higher.
type Title struct {
	At    Position
	Text  string
	Level int // Markdown's 1 to 6, or one of the constants
}

// The levels around Markdown's.
const (
	SheetLevel = 0 // the name of a sheet or of a RollTable
	LabelLevel = 7 // a line that is bold, ends in a colon or stands alone above a table
)

// A Row is a row that is not empty.
type Row struct {
	At    Position
	Cells []string
	Depth int // of a nested item of a list
}

// Cell is empty for a column that the row lacks.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Filled lists the cells that are not empty.
func (r Row) Filled() []string {
	return slice.Filter(r.Cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// Width counts the cells up to the last that is filled.
func (r Row) Width() int {
	n := len(r.Cells)
	for n > 0 && r.Cells[n-1] == "" {
		n--
	}
	return n
}

// Quoted is the row for a message.
func (r Row) Quoted() string { return text.Quote(strings.Join(r.Filled(), ", ")) }

// A Position is a spreadsheet's "row 3" or an editor's "line 3".
type Position struct {
	Sheet  string // if a workbook has several
	Unit   string
	Number int // 0 for the name of a sheet or of a RollTable
}

func (p Position) String() string {
	if p.Number == 0 {
		return p.Unit + text.If(p.Sheet != "", " "+text.Quote(p.Sheet))
	}
	return fmt.Sprint(p.Unit, " ", p.Number, text.If(p.Sheet != "", " of "+text.Quote(p.Sheet)))
}

// Positions writes "rows 2, 5–9 and 12", and cuts a long series short.
func Positions(all []Position) string {
	var runs []string
	for start, end := 0, 1; start < len(all); start, end = end, end+1 {
		first := all[start]
		for end < len(all) && all[end] == (Position{first.Sheet, first.Unit, first.Number + end - start}) {
			end++
		}
		run := fmt.Sprint(first.Number, text.If(end-start > 1, fmt.Sprint("–", all[end-1].Number)))
		if first.Number == 0 {
			run = first.String()
		} else if start == 0 || first.Unit != all[start-1].Unit || first.Sheet != all[start-1].Sheet {
			plural := end < len(all) && all[end].Unit == first.Unit && all[end].Sheet == first.Sheet || end-start > 1
			run = text.If(first.Sheet != "", text.Quote(first.Sheet)+" ") + first.Unit + text.If(plural, "s") + " " + run
		}
		runs = append(runs, run)
	}
	return text.Series(runs, "and")
}
