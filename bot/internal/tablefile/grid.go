package tablefile

import (
	"slices"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	maxTitles  = 50   // rows above a header
	maxHeaders = 5000 // cells in all a file's headers, since each costs far more than another cell
)

// grid finds the tables in the rows of a sheet.
func (r *reader) grid(rows []Row) error {
	header, _ := r.findHeader(rows)
	for _, row := range rows {
		for i, cell := range row.Cells {
			row.Cells[i] = rules.OneLine(cell)
		}
	}
	return r.tables(rows, max(header, 0))
}

// findHeader returns the index of the header among any titles, and how many
// meanings its words have. A row with one known word may itself be a title
// ("Herbs, by season"). With none known, the header is the first row to have
// about the table's width; and it is -1 if no row has two cells.
func (r *reader) findHeader(rows []Row) (index, known int) {
	index, widest := -1, 0
	for i, row := range slice.Head(rows, maxTitles) {
		below := slice.Head(rows[i+1:], 5)
		filled, meanings := len(row.Filled()), r.meanings(row, below)
		n := len(slice.Distinct(meanings))
		switch {
		case n > 1 && (known == 0 || len(meanings) == filled || filled > widest):
			return i, n
		case known > 0:
		case n == 0 && spaced(row) && !slices.ContainsFunc(below, spaced) && len(below) > 1: // a title with a comma
			continue
		case n == 1 && filled > max(widest, 1), n == 1 && index < 0 && row.Width() > 1 && i+1 < len(rows) && rows[i+1].Cell(0) != "":
			index, known = i, 1
		case filled > 1 && (index < 0 || filled > widest+1 && len(row.Cells) > len(rows[index].Cells)):
			index = i
		}
		widest = max(widest, filled)
	}
	return index, known
}

// spaced reports whether a space follows a row's first separator, as in prose.
func spaced(row Row) bool {
	filled := row.Filled()
	return len(filled) > 1 && filled[1][0] == ' '
}

// meanings are those of a row's known words. A word with more like it below, as
// "plant" has in a column of kinds, heads nothing.
func (r *reader) meanings(row Row, below []Row) (meanings []string) {
	for i, cell := range slice.Head(row.Cells, r.limits.Columns) {
		meaning := r.meaning(rules.OneLine(cell))
		if meaning != "" && !slice.Mostly(below, func(b Row) bool { return r.meaning(rules.OneLine(b.Cell(i))) == meaning }) {
			meanings = append(meanings, meaning)
		}
	}
	return meanings
}

// tables starts a table wherever the header, which is at the given index, comes
// again: further down, or further to the right.
func (r *reader) tables(rows []Row, header int) error {
	first := rows[header]
	step := r.period(first)
	if step > 0 && len(rows)*(first.Width()/step) > r.limits.Rows {
		return ErrTooManyRows
	}
	for left := 0; left < first.Width(); left += step {
		block := rows
		if step < first.Width() {
			block = slice.Map(rows, func(row Row) Row {
				return Row{At: row.At, Cells: slice.Head(row.Cells[min(left, len(row.Cells)):], step)}
			})
		}
		r.above(block[:header])
		if err := r.stack(slice.Filter(block[header:], func(row Row) bool { return row.Width() > 0 }), left > 0); err != nil {
			return err
		}
	}
	return nil
}

// period is the width of each of the tables that stand side by side under a header.
func (r *reader) period(header Row) int {
	cells := header.Cells[:header.Width()]
	for step := 2; step < len(cells)-1; step++ {
		whole := len(Row{Cells: cells[:step]}.Filled())
		if whole > 1 && len(header.Filled())%whole == 0 && slices.EqualFunc(cells[step:], cells[:len(cells)-step], strings.EqualFold) {
			return step
		}
	}
	return len(cells)
}

// stack adds rows that begin with a header. The same header with no title above
// it is only a page break, as it is at the start if the rows continue a table.
func (r *reader) stack(rows []Row, continues bool) error {
	for start, end := 0, 1; start < len(rows); start, end = end, end+1 {
		for end < len(rows) && !r.headsAgain(rows[0], rows[end]) {
			end++
		}
		header, body := rows[start], rows[start+1:end]
		if r.headers += len(header.Cells); r.headers > maxHeaders {
			return Refusef("The file has too many tables: by %s, their headers pass the limit of %s. Join them under one header, or split the file.", header.At, text.Count(maxHeaders, "cell"))
		}
		if !continues || r.titles != nil || !slices.EqualFunc(r.last().Header.Filled(), header.Filled(), strings.EqualFold) || r.meanings(header, nil) == nil {
			r.open(Grid, header)
		}
		// A row alone above the next header is its title.
		titles := len(body)
		if continues = true; end < len(rows) && titles > 0 && len(header.Filled()) > 1 && len(body[titles-1].Filled()) == 1 {
			titles--
		}
		for _, row := range body[:titles] {
			r.add(row)
		}
		r.above(body[titles:])
	}
	return nil
}

// headsAgain lets stacked tables differ in their words, or else in their columns.
func (r *reader) headsAgain(header, row Row) bool {
	same := func(a, b string) bool {
		return strings.EqualFold(a, b) || r.meaning(b) != "" && r.meaning(a) == r.meaning(b)
	}
	if row.Width() == header.Width() && len(row.Filled()) > 1 && slices.EqualFunc(header.Cells[:row.Width()], row.Cells[:row.Width()], same) {
		return true
	}
	filled, seen := row.Filled(), map[string]bool{"": true}
	for _, cell := range filled {
		meaning := r.meaning(cell)
		if seen[meaning] {
			return false
		}
		seen[meaning] = true
	}
	return len(filled) >= min(2, len(header.Filled())) && slices.ContainsFunc(filled, func(cell string) bool { return slices.Contains(header.Cells, cell) })
}

// above takes the rows above a header as its titles, or as prose.
func (r *reader) above(rows []Row) {
	for _, row := range rows {
		if filled := row.Filled(); len(filled) > 0 && r.isLabel(filled[0]) {
			r.titles = append(r.titles, Title{row.At, strings.Join(filled, ", "), LabelLevel})
		} else if len(filled) > 0 {
			r.skip(row.At, strings.Join(filled, ", "))
		}
	}
}
