package tablefile

import (
	"bytes"
	"slices"

	"forager/rules"

	"github.com/xuri/excelize/v2"
)

var errNotWorkbook = Refusef("The file is damaged, or is not an .xlsx workbook. Save it again as one, or as CSV UTF-8.")

// workbook reads each visible sheet as the spreadsheet last showed it. A formula
// gives the value that was saved with it, and is never run.
func (r *reader) workbook(data []byte) (err error) {
	if err := r.inspect(data); err != nil {
		return err
	}
	defer func() {
		if recover() != nil { // excelize trusts the indexes that a file gives it
			err = errNotWorkbook
		}
	}()
	limit := int64(r.limits.Unpacked) // the same for both, so that no part goes to a temporary file
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return errNotWorkbook
	}
	defer book.Close()
	names, left := book.GetSheetList(), r.limits
	if len(names) == 0 {
		return errNotWorkbook
	}
	for _, name := range names {
		at := Position{Unit: "the sheet"}
		if visible, _ := book.GetSheetVisible(name); !visible {
			r.skip(Position{Unit: "the hidden sheet"}, rules.OneLine(name))
			continue
		} else if len(names) > 1 {
			at.Sheet = rules.OneLine(name)
		}
		rows, err := r.sheet(book, name, at, &left)
		if err != nil {
			return err
		} else if rows == nil {
			continue
		}
		r.titles = []Title{{at, rules.OneLine(name), SheetLevel}}
		if slices.ContainsFunc(rows, func(row Row) bool { return len(row.Filled()) > 1 }) {
			err = r.grid(rows)
		} else {
			err = r.list(rows, "")
		}
		if err != nil {
			return err
		}
		r.dropTitles()
	}
	return nil
}

// sheet reads rows of one width, and takes them from what is left of the limits.
func (r *reader) sheet(book *excelize.File, name string, at Position, left *Limits) (rows []Row, err error) {
	each, err := book.Rows(name)
	if err != nil {
		return nil, errNotWorkbook
	}
	width := 0
	for at.Unit = "row"; each.Next(); {
		at.Number++
		cells, err := each.Columns()
		if err != nil {
			return nil, errNotWorkbook
		} else if len(cells) > r.limits.Columns {
			return nil, r.tooWide(at)
		}
		for _, cell := range cells { // any number of sheets can share one part
			if left.Unpacked -= len(cell); left.Unpacked < 0 {
				return nil, r.tooLarge()
			}
		}
		if row := (Row{At: at, Cells: cells}); row.Filled() != nil {
			if left.Rows--; left.Rows < 0 {
				return nil, ErrTooManyRows
			}
			rows, width = append(rows, row), max(width, len(cells))
		}
	}
	if each.Close() != nil {
		return nil, errNotWorkbook
	}
	for i, row := range rows {
		rows[i].Cells = slices.Concat(row.Cells, make([]string, width-len(row.Cells)))
	}
	return rows, nil
}
