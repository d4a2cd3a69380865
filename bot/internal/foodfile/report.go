package foodfile

import (
	"cmp"
	"fmt"
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/tablefile"
	"forager/bot/internal/text"
	"forager/rules"
)

// An Omission is a line, or a whole table, that gave no food.
type Omission struct {
	At   tablefile.Position
	What string // its words in quotation marks, and any reason
}

// A report collects what the GM is told about a file that was read.
type report struct {
	columns, ignored, assumed []string
	leftOut                   []Omission
	remarks                   []*remark
}

// A remark is the first note of its sort, and the other rows that it is true of.
type remark struct {
	format, text string
	rows         []tablefile.Position
	words        []string // that they have, where those may differ
}

func (r *report) leaveOut(row tablefile.Row, why string) {
	r.leftOut = append(r.leftOut, Omission{row.At, row.Quoted() + text.If(why != "", ", "+why)})
}

// notef keeps one note for each format, so that notes stay few in any file.
func (r *report) notef(format string, args ...any) *remark {
	if i := slices.IndexFunc(r.remarks, func(m *remark) bool { return m.format == format }); i >= 0 {
		return r.remarks[i]
	}
	r.remarks = append(r.remarks, &remark{format: format, text: tablefile.Sentencef(format, args...)})
	return r.remarks[len(r.remarks)-1]
}

// rowf is notef for a note that follows a position.
func (r *report) rowf(at tablefile.Position, format string, args ...any) *remark {
	m := r.notef("%s "+format, append([]any{at}, args...)...)
	m.rows = append(m.rows, at)
	return m
}

func (r *report) sheet(tables []rules.Table) Sheet {
	slices.SortStableFunc(r.leftOut, func(a, b Omission) int {
		return cmp.Or(cmp.Compare(a.At.Sheet, b.At.Sheet), a.At.Number-b.At.Number)
	})
	notes := slice.Map(r.remarks, func(m *remark) string {
		if rows := slice.Distinct(m.rows); len(rows) > 1 {
			m.text += fmt.Sprintf(" Likewise %s.", tablefile.Positions(rows[1:]))
		}
		if words := slice.Distinct(m.words); len(words) > 1 {
			m.text += fmt.Sprintf(" The headings give %s%s.", text.Join(slice.Head(words, 4), ", "), text.If(len(words) > 4, " and more"))
		}
		return m.text
	})
	return Sheet{tables, slice.Distinct(r.columns), slice.Distinct(r.ignored), slice.Distinct(r.leftOut), slice.Distinct(r.assumed), notes}
}
