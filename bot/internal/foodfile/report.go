package foodfile

import (
	"fmt"
	"strings"

	"forager/bot/internal/text"
	"forager/rules"
)

// A refusal is an error in full sentences, addressed to the GM.
type refusal string

func (r refusal) Error() string { return string(r) }

func refusef(format string, args ...any) error {
	return refusal(rules.OneLine(fmt.Sprintf(format, args...)))
}

// A position is a spreadsheet's "Row 3" or an editor's "Line 3".
type position struct {
	unit   string
	number int
}

func (p position) String() string { return fmt.Sprint(p.unit, " ", p.number) }

func (p position) midSentence() string { return strings.ToLower(p.String()) }

// A report collects what the GM is told about a file that was read.
type report struct {
	columns []Column
	listed  map[Column]bool
	remarks []remark
}

// A remark is the first note of its sort, and a count of the others.
type remark struct {
	format, text string
	more         int
}

// take records a column's use, once however many tables have that column.
func (r *report) take(header, use string) {
	c := Column{Header: text.Clip(rules.OneLine(header), 40), Use: rules.OneLine(use)}
	if r.listed == nil {
		r.listed = map[Column]bool{}
	}
	if !r.listed[c] {
		r.listed[c] = true
		r.columns = append(r.columns, c)
	}
}

// notef keeps one note for each format, so that notes stay few in any file.
func (r *report) notef(format string, args ...any) {
	for i := range r.remarks {
		if r.remarks[i].format == format {
			r.remarks[i].more++
			return
		}
	}
	r.remarks = append(r.remarks, remark{format: format, text: fmt.Sprintf(format, args...)})
}

func (r *report) notes() []string {
	var notes []string
	for _, m := range r.remarks {
		if m.more > 0 {
			m.text += fmt.Sprintf(" Likewise %d more.", m.more)
		}
		notes = append(notes, rules.OneLine(m.text))
	}
	return notes
}
