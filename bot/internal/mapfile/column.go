package mapfile

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"forager/bot/internal/slice"
	"forager/bot/internal/tablefile"
	"forager/rules"
)

// A role is what a hex key's column holds. Write uses them as headers.
type role string

const (
	hexRole     role = "hex"
	xRole       role = "x"
	yRole       role = "y"
	terrainRole role = "terrain"
	nameRole    role = "name"
	regionRole  role = "region"
	riskRole    role = "risk"
	dangerRole  role = "danger"
	roadsRole   role = "roads"
	riversRole  role = "rivers"
	layoutRole  role = "layout"
)

// A header is a known one. Of two with one role, that with the lower order is preferred.
type header struct {
	role  role
	order int
}

var headers = sync.OnceValue(func() map[string]header {
	known := map[string]header{}
	for r, words := range map[role]string{
		hexRole:     "hex hexes coord coords coordinate coordinates xxyy xy",
		xRole:       "x col column",
		yRole:       "y row",
		terrainRole: "terrain terrains biome land landscape environment type",
		nameRole:    "name label title settlement town landmark location place site poi pointofinterest feature features",
		regionRole:  "region area zone",
		riskRole:    "risk",
		dangerRole:  "danger",
		roadsRole:   "roads road",
		riversRole:  "rivers river",
		layoutRole:  "layout",
	} {
		for order, word := range strings.Fields(words) {
			known[word] = header{r, order}
			for _, before := range []string{"hex", "map", "main", "primary", "base"} {
				known[before+word] = header{r, order + 20}
			}
			for _, after := range []string{"id", "no", "num", "number", "key", "code", "ref", "index", "coord", "type", "name", "level"} {
				if word != "hex" || after != "type" && after != "name" {
					known[word+after] = header{r, order + 20}
				}
			}
		}
	}
	return known
})

// headerOf goes by the letters before any bracket, as in "HEX # (XXYY)".
func headerOf(cell string) header {
	cell, _, _ = strings.Cut(cell, "(")
	if len(cell) > rules.MaxName {
		return header{}
	}
	return headers()[strings.ToLower(strings.Join(strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }), ""))]
}

func hasLetter(words string) bool { return strings.ContainsFunc(words, unicode.IsLetter) }

// columns has the indexes of the columns with each role, the preferred first.
type columns map[role][]int

func columnsOf(cells []string) columns {
	c := columns{}
	for i, cell := range slice.Head(cells, limits.Columns) {
		if r := headerOf(cell).role; r != "" {
			c[r] = append(c[r], i)
		}
	}
	for r, indexes := range c {
		slices.SortStableFunc(indexes, func(a, b int) int { return headerOf(cells[a]).order - headerOf(cells[b]).order })
		if r != nameRole {
			c[r] = indexes[:1]
		}
	}
	return c
}

func (c columns) haveHexes() bool { return c[hexRole] != nil || c[xRole] != nil && c[yRole] != nil }

// lack is what keeps the columns from being a hex key's.
func (c columns) lack() string {
	switch {
	case c.haveHexes():
		return "terrains"
	case c[terrainRole] != nil:
		return "hexes"
	}
	return "hexes or of terrains"
}

func isHeader(line string) bool {
	return strings.ContainsAny(line, ",;|\t") && columnsOf(strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",;|\t", r) })).haveHexes()
}

// cell is the first in a role that says anything.
func (c columns) cell(row tablefile.Row, r role) string {
	for _, i := range c[r] {
		if cell := row.Cell(i); !tablefile.Blank(cell) {
			return tablefile.Unlink(cell)
		}
	}
	return ""
}

// guessColumns finds the hexes and the terrains of a table with no header. It is nil if either is lacking.
func (d *draft) guessColumns(rows []tablefile.Row) columns {
	rows = slice.Head(rows, 100)
	find := func(holds func(cell string) bool) []int {
		for i := range rows[0].Cells {
			if slice.Mostly(rows, func(row tablefile.Row) bool { return holds(row.Cell(i)) }) {
				return []int{i}
			}
		}
		return nil
	}
	hexes := find(func(cell string) bool { _, ok := rules.ParseCoord(cell); return ok })
	terrains := find(func(cell string) bool { return strings.Count(cell, " ") < 4 && d.read(d.phrases(cell)).rank != unknown })
	if hexes == nil || terrains == nil {
		return nil
	} else if _, ok := rules.ParseCoord(rows[0].Cell(hexes[0])); !ok {
		return nil // the first row is a header, of words that are not known
	}
	return columns{hexRole: hexes, terrainRole: terrains}
}
