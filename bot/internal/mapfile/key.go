package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/tablefile"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	maxRows = 3 * MaxHexes // since a hex may have several
	formats = "Send Text Mapper's text, with lines such as “0412 forest”, or a table with the headers “hex” (or “x” and “y”) and “terrain”."
)

var errTooLong = refusef("The file has more than the limit of %s lines. A map may have %s hexes.", text.Number(maxRows), text.Number(MaxHexes))

var limits = tablefile.Limits{Bytes: MaxBytes, Unpacked: 16 << 20, Rows: maxRows, Columns: 200}

// compass names a hex's sides, in their order.
var compass = []string{"N", "NE", "SE", "S", "SW", "NW"}

// readKey reads every table that has hexes and terrains.
func (d *draft) readKey(data []byte) error {
	file, err := tablefile.Read(data, limits, func(cell string) string { return string(headerOf(cell).role) })
	if errors.Is(err, tablefile.ErrTooManyRows) {
		return errTooLong
	} else if err != nil {
		return err
	}
	for _, row := range file.Skipped {
		d.add(row.At, "Text outside the table was left out", "")
	}
	var lack error
	for _, t := range file.Tables {
		c, rows := d.keyIn(t)
		if c == nil {
			first := t.Header
			if first.Cells == nil && len(t.Rows) > 0 {
				first = t.Rows[0]
			}
			lack = cmp.Or(lack, refusef("The file is not a map: %s, %s, heads no column of %s. %s", first.At, first.Quoted(), columnsOf(first.Cells).lack(), formats))
			d.add(first.At, "Tables without both hexes and terrains were left out", "")
		} else if err := d.readRows(c, rows); err != nil {
			return err
		}
	}
	if len(d.hexes) == 0 {
		return cmp.Or(lack, refusef("The file has no hexes in it. "+formats))
	}
	return nil
}

// keyIn gives no columns for a table that is no hex key.
func (d *draft) keyIn(t tablefile.Table) (columns, []tablefile.Row) {
	if c := columnsOf(t.Header.Cells); c.haveHexes() && c[terrainRole] != nil {
		used := slices.Concat(slices.Collect(maps.Values(c))...)
		var others []string
		for i, cell := range t.Header.Cells {
			if cell != "" && !slices.Contains(used, i) {
				others = append(others, text.Quote(cell))
			}
		}
		if others != nil {
			d.add(t.Header.At, "Some columns were not used", text.Series(others, "and"))
		}
		return c, t.Rows
	}
	rows := append([]tablefile.Row{t.Header}, t.Rows...)
	c := d.guessColumns(rows)
	if c != nil {
		d.add(t.Header.At, fmt.Sprintf("With no header, only the hexes in column %d and the terrains in column %d were taken", c[hexRole][0]+1, c[terrainRole][0]+1), "")
	}
	return c, rows
}

func (d *draft) readRows(c columns, rows []tablefile.Row) error {
	var n numbering
	if c[hexRole] != nil {
		n = numberingOf(slice.Map(rows, func(row tablefile.Row) string { return row.Cell(c[hexRole][0]) }))
	}
	for _, row := range rows {
		for i, cell := range row.Cells {
			if tablefile.Broken(cell) {
				d.add(row.At, "A formula's error was taken as an empty cell", text.Quote(cell))
				row.Cells[i] = ""
			}
		}
		phrases := d.phrases(c.cell(row, terrainRole))
		at, written, ok := d.coord(row, c, n)
		if !ok && (hasDigit(written) && phrases != nil || written != "" && d.read(phrases).rank != unknown) {
			return refusef("%s has %s, which is not a hex. Write the column and then the row, as in 0412 or 4.12.", row.At, text.Quote(written))
		} else if !ok {
			d.add(row.At, "Rows with no hex were left out", row.Quoted())
			continue
		}
		h, err := d.place(row.At, at, phrases)
		if err != nil {
			return err
		}
		d.details(h, c, row)
	}
	return nil
}

// phrases cuts "Cliffs/Hills" in two, unless a campaign has a terrain of that name.
func (l lexicon) phrases(cell string) []string {
	const separators = ",/;+&"
	if strings.ContainsAny(cell, separators) && l.exactly(rules.Name(cell).Key()).rank != unknown {
		return []string{cell}
	}
	parts := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(separators, r) })
	return slice.Filter(slice.Map(parts, strings.TrimSpace), func(part string) bool { return part != "" })
}

// details reads all but a row's hex and terrain. Of a hex's rows, the first to give each counts.
func (d *draft) details(h *hex, c columns, row tablefile.Row) {
	take := func(r role, fits func(cell string) bool, kind string) {
		if cell := c.cell(row, r); cell != "" && !fits(cell) {
			d.add(row.At, fmt.Sprintf("Cells under “%s” that are not %s were left out", r, kind), text.Quote(cell))
		}
	}
	d.christen(row.At, &h.Label, c.cell(row, nameRole))
	d.christen(row.At, &h.Region, c.cell(row, regionRole))
	take(riskRole, func(cell string) bool {
		risk, ok := spelling.Find(rules.Risks(), strings.Replace(strings.ToLower(strings.TrimSuffix(cell, ".")), "medium", string(rules.ModerateRisk), 1))
		h.Risk = cmp.Or(h.Risk, risk)
		return ok
	}, "low, moderate or high")
	take(dangerRole, func(cell string) bool {
		danger, ok := integer(cell)
		if ok = ok && rules.DangerRange().Holds(danger); ok {
			h.Danger = cmp.Or(h.Danger, rules.Conceal(danger))
		}
		return ok
	}, "from "+text.Signed(-rules.MaxDanger)+" to "+text.Signed(rules.MaxDanger))
	take(roadsRole, addSides(&h.Roads), "sides, as in “NE S”,")
	take(riversRole, addSides(&h.Rivers), "sides, as in “NE S”,")
	take(layoutRole, func(cell string) bool {
		layout, ok := spelling.Find(rules.Layouts(), cell)
		d.layout = cmp.Or(d.layout, layout)
		return ok
	}, "even-columns-lower or odd-columns-lower")
}

// addSides takes a cell only if all its words are sides. A lone N means "no" as often as north.
func addSides(to *rules.Sides) func(cell string) bool {
	return func(cell string) bool {
		sides := *to
		for word := range strings.FieldsFuncSeq(strings.ToUpper(cell), func(r rune) bool { return strings.ContainsRune(" ,;/-", r) }) {
			side := slices.Index(compass, strings.Replace(word, "NORTH", "N", 1))
			if side < 0 || strings.EqualFold(cell, "N") {
				return false
			}
			sides = sides.With(rules.Side(side))
		}
		*to = sides
		return true
	}
}
