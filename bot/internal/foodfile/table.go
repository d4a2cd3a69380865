package foodfile

import (
	"cmp"
	"slices"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/tablefile"
	"forager/bot/internal/text"
)

// A table is a header and all the rows under it, and what its columns mean.
type table struct {
	form    tablefile.Form
	header  tablefile.Row // with no cells, if it has none
	titles  []tablefile.Title
	rows    []row
	columns []column
	serving map[role]int // the column that serves each role
	doubt   doubt
}

// A row is a row of a table, and what stands above it.
type row struct {
	tablefile.Row
	titles  []tablefile.Title // between it and the row before
	section section
}

// A doubt says how unsure it is that a table holds foods.
type doubt int

const (
	headed   doubt = iota // a header or the GM says where the names are
	guessed               // only its cells do
	informal              // it is a list, as any notes may be
	nameless              // no column holds names
)

// column is -1 for a role that no column serves.
func (t *table) column(r role) int {
	if i, ok := t.serving[r]; ok {
		return i
	}
	return -1
}

// oddsColumn serves the one role of the three that is kept.
func (t *table) oddsColumn() int {
	return max(t.column(rollRole), t.column(weightRole), t.column(rarityRole))
}

func (t *table) cell(in row, r role) string { return in.Cell(t.column(r)) }

// foodTables keeps the surest tables of a file, with each row in its section.
func (r *reader) foodTables(parts []tablefile.Table) ([]*table, error) {
	tables := joined(parts)
	least := nameless
	for _, t := range tables {
		if err := r.judge(t); err != nil {
			return nil, err
		} else if len(t.rows) > 0 {
			least = min(least, t.doubt)
		}
	}
	if err := r.checkChoices(tables); err != nil {
		return nil, err
	}
	o := r.newOutline(parts)
	located := slices.ContainsFunc(tables, func(t *table) bool { return t.column(terrainRole) >= 0 && t.doubt == least && t.rows != nil })
	var kept []*table
	for _, t := range tables {
		o.enter(t.titles...)
		switch {
		case len(t.rows) == 0:
			r.leaveOut(t.header, "a header with no rows")
		case least == nameless:
			return nil, refusef("%s, %s, does not show which column holds the names. Say which with name-column: its header, number or letter. "+
				"If each is headed by a terrain, give terrain-column:headings.", t.first().At, t.first().Quoted())
		case t.doubt > least:
			r.leaveOut(t.first(), "a table of "+text.Count(len(t.rows), "row")+" with no header over names")
		case located && t.column(terrainRole) < 0 && t.header.At.Sheet != "" && !o.land.mentioned(o.within.terrain.words) && r.Typed == nil && !r.Terrain.isHeadings():
			r.leaveOut(t.first(), "a table with no terrains (terrain-column:headings makes its sheet one)")
		default:
			if err := cmp.Or(o.divide(t), r.spread(t)); err != nil {
				return nil, err
			}
			parts, err := r.unfold(t)
			if err != nil {
				return nil, err
			}
			kept = append(kept, parts...)
		}
	}
	o.settle(kept)
	return kept, nil
}

// joined makes one table of the parts that titles have cut it into.
func joined(parts []tablefile.Table) (tables []*table) {
	var last *table
	for _, part := range parts {
		rows := slice.Map(part.Rows, func(r tablefile.Row) row { return row{Row: r} })
		if part.Continued {
			rows[0].titles = part.Titles
			last.rows = append(last.rows, rows...)
		} else {
			last = &table{form: part.Form, header: part.Header, titles: part.Titles, rows: rows}
			tables = append(tables, last)
		}
	}
	return tables
}

// first is the header, or else the first row.
func (t *table) first() tablefile.Row {
	if t.header.Width() == 0 && len(t.rows) > 0 {
		return t.rows[0].Row
	}
	return t.header
}

// values lists the cells of a column that are not blank. Those that stand alone
// in their row may be headings, so they count only if there are no others.
func (t *table) values(column int) []string {
	var values, lone []string
	for _, r := range t.rows {
		switch cell := r.Cell(column); {
		case tablefile.Blank(cell):
		case r.Width() == column+1 && cmp.Or(r.Cells[:column]...) == "":
			lone = append(lone, cell)
		default:
			values = append(values, cell)
		}
	}
	if values == nil {
		return lone
	}
	return values
}

// join makes one column, under a new header, of a column and the next.
func (t *table) join(column int, header, between string) {
	t.header.Cells[column], t.header.Cells[column+1] = header, ""
	for _, r := range t.rows {
		if next := r.Cell(column + 1); !tablefile.Blank(next) {
			r.Cells[column], r.Cells[column+1] = strings.TrimPrefix(r.Cells[column]+between+next, between), ""
		}
	}
}
