package foodfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	maxColumns = 200
	maxTitles  = 50 // rows above the header
)

// A row is one row of a file that is not empty.
type row struct {
	at      position
	cells   []string
	section section
}

// A grid is a header and the rows under it.
type grid struct {
	header row
	rows   []row
	added  int  // leading columns that are not in the file
	list   bool // the file has no columns at all
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) filled() []string {
	return slice.Filter(r.cells, func(cell string) bool { return cell != "" })
}

// width counts the cells up to the last that is filled.
func (r row) width() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

// find is the index of the first cell that would head a column in a role, or -1.
func (r row) find(want role) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" && meaningOf(cell).role == want })
}

func (r row) quoted() string { return text.Quote(strings.Join(r.filled(), ", ")) }

// findHeader returns the index of the header among any titles, or -1. A row
// that names only the name column may itself be a title ("Herbs, by season")
// or a food, so it needs more evidence than one that names others too.
func findHeader(rows []row) int {
	found, widest := -1, 1
	for i, r := range rows[:min(len(rows), maxTitles)] {
		filled := len(r.filled())
		roles, unknown := rolesIn(r)
		switch {
		case roles > 1 && (found < 0 || unknown == 0 || filled > widest):
			return i
		case roles == 1 && found < 0 && filled > widest && heads(r, rows[i+1:]):
			found = i
		}
		widest = max(widest, filled)
	}
	return found
}

// heads tells a header from a list's "Herbs, wild", which has no columns
// under it, and from the food "Nettle, plant", which has more kinds under it.
func heads(r row, below []row) bool {
	name := r.find(nameRole)
	if mostly(below, func(b row) bool { return len(b.cells) < 2 }) {
		return false
	}
	return !isKind(r.cells[name]) || len(below) > 0 && !mostly(below, func(b row) bool { return isKind(b.cell(name)) })
}

// split cuts rows into grids wherever the header, which is rows[0], comes
// again, and turns the rows that only label a section into headings.
func (r *reader) split(rows []row, within section) ([]grid, error) {
	first := rows[0]
	if first.width() > maxColumns {
		return nil, refusef("%s has more than the limit of %d columns. Remove those that you do not need.", first.at, maxColumns)
	}
	if err := terrainColumns(first); err != nil {
		return nil, err
	}
	name, terrain := first.find(nameRole), first.find(terrainRole)
	width, columns := first.width(), len(first.filled())
	repeats := func(next row) bool {
		return slices.EqualFunc(first.cells[:width], next.cells[:next.width()], sameHeader)
	}
	grids := []grid{{header: first}}
	var heading, food row // each with a name and nothing else
	for i := 1; i < len(rows); i++ {
		row, g := rows[i], &grids[len(grids)-1]
		if row.section != rows[i-1].section {
			within = row.section
		}
		alone, words := len(row.filled()) == 1 && columns > 1, row.cell(row.width()-1)
		label := alone && row.cell(terrain) == "" && strings.ContainsFunc(words, unicode.IsLetter)
		switch {
		case !slices.ContainsFunc(row.cells, func(cell string) bool { return !blank(cell) }):
		case repeats(row):
			// The same header within a section is only a page break.
			if len(g.rows) == 0 || g.rows[len(g.rows)-1].section != within || !slices.EqualFunc(g.header.filled(), row.filled(), strings.EqualFold) {
				grids = append(grids, grid{header: row})
			}
		case len(row.cells) > len(first.cells) && row.width() > width:
			return nil, refusef("%s, %s, has more cells than the header. Put quotation marks around a cell that holds the separator (in Markdown, write \\|), or give the extra column a header.", row.at, row.quoted())
		case label && (row.cell(name) == "" && (row.width() == 1 || isTerrain(words)) || i+1 < len(rows) && repeats(rows[i+1])):
			within = r.heading(row.at, words, within)
		case label && isTerrain(words):
			within, heading = r.heading(row.at, words, within), row
		default:
			if label && row.cell(name) != "" && food.cells == nil {
				food = row
			}
			if len(row.cells) < width {
				r.notef("%s has fewer cells than the header, so its last ones count as blank.", row.at)
			}
			row.section = within
			g.rows = append(g.rows, row)
		}
	}
	if heading.cells != nil && food.cells != nil {
		return nil, likeHeading(food, heading, "Put the terrains in a column of their own, headed “terrain”.")
	}
	return grids, nil
}

// table makes grids of rows whose header is at the given index.
func (r *reader) table(rows []row, header int) ([]grid, error) {
	within := rows[header].section
	for _, title := range rows[:header] {
		if words := title.filled()[0]; labels(words) {
			within = r.heading(title.at, words, within)
		} else {
			r.skip(title.at, strings.Join(title.filled(), ", "))
		}
	}
	return r.split(rows[header:], within)
}

func (r *reader) skip(at position, words string) {
	r.notef("%s, %s, was skipped as a title or remark.", at, text.Quote(words))
}

const oneFoodARow = "Put the foods in one column, headed “name”, with a “terrain” column beside it."

// terrainColumns refuses a header that gives each terrain a column.
func terrainColumns(header row) error {
	others := slices.DeleteFunc(header.filled(), isTerrain)
	if len(header.filled())-len(others) < 2 || header.find(terrainRole) >= 0 {
		return nil
	}
	return refusef("%s, %s, has a column for each terrain. "+oneFoodARow, header.at, header.quoted())
}

func noHeader(first row) error {
	return cmp.Or(terrainColumns(first), refusef("%s, %s, has several columns, but no header says which holds the names. "+
		"Put all the foods in one column, headed “name”, and head the others too; or, if each line is one name, start each with a dash and a space.", first.at, first.quoted()))
}

func keyOf(words string) rules.Key { return rules.Name(words).Key() }

// blank is also true of the dash or the “n/a” that people put in an empty cell.
func blank(cell string) bool {
	return placeholder.MatchString(cell) || !strings.ContainsFunc(cell, func(r rune) bool { return unicode.In(r, unicode.Lu, unicode.Ll, unicode.Nd) }) && keyOf(cell) == ""
}

// mostly reports whether more than half of the items pass.
func mostly[T any](items []T, pass func(T) bool) bool {
	n := 0
	for _, item := range items {
		if pass(item) {
			n++
		}
	}
	return 2*n > len(items)
}
