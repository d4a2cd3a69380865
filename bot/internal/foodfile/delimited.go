package foodfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"forager/bot/internal/text"
	"forager/rules"
)

var sepLine = regexp.MustCompile(`(?i)^"?sep=([,;\t|])"?[,;\t ]*\n`)

// delimited reads content with the separator that reveals the best header,
// or as a list if none does.
func (r *reader) delimited(content string) ([]grid, error) {
	seps := []string{",", ";", "\t", "|"}
	if m := sepLine.FindStringSubmatch(content); m != nil {
		content, seps = content[len(m[0]):], m[1:] // Excel gives this line no row
	}
	slices.SortStableFunc(seps, func(a, b string) int { return strings.Count(content, b) - strings.Count(content, a) })

	var best struct {
		rows          []row
		header, roles int
	}
	var failure error
	for i, sep := range seps {
		if i > 0 && !strings.Contains(content, sep) {
			break
		}
		rows, err := records(content, sep)
		for _, row := range rows {
			for j, cell := range row.cells {
				row.cells[j] = rules.OneLine(cell)
			}
		}
		rows = slices.DeleteFunc(rows, func(r row) bool { return r.width() == 0 })
		header := findHeader(rows)
		if header < 0 {
			continue
		}
		roles, _ := rolesIn(rows[header])
		if best.roles == 0 || cmp.Or(min(roles, 2)-min(best.roles, 2), best.rows[best.header].at.number-rows[header].at.number) > 0 {
			best.rows, best.header, best.roles, failure = rows, header, roles, err
		}
	}
	switch {
	case failure != nil:
		return nil, failure
	case best.roles == 0:
		return r.list(content, seps[0])
	}
	return r.table(best.rows, best.header)
}

// records cuts content into untidied rows, as far as the first fault. It stands
// in for encoding/csv, which either rejects hand-typed quotation marks or lets
// one swallow the rows below, and does not count rows as a spreadsheet does.
func records(content, sep string) ([]row, error) {
	var rows []row
	ends, padding := sep+"\n", strings.ReplaceAll(" \t\u00a0", sep, "")
	for at := (position{"Row", 1}); content != ""; at.number++ {
		var cells []string
		for more := true; more; {
			cell, rest, quoted := cutQuoted(strings.TrimLeft(content, padding))
			rest = strings.TrimLeft(rest, padding)
			if !quoted || rest != "" && !strings.Contains(ends, rest[:1]) {
				end := strings.IndexAny(content, ends)
				if end < 0 {
					end = len(content)
				}
				cell, rest = content[:end], content[end:]
				if strings.HasPrefix(strings.TrimSpace(cell), `"`) && strings.Count(cell, `"`) == 1 {
					return rows, refusef("%s opens a quotation mark at %s that does not close at the end of a cell. Close it or remove it.", at, text.Quote(cell))
				}
			}
			cells = append(cells, cell)
			more, content = strings.HasPrefix(rest, sep), rest[min(1, len(rest)):]
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" }) {
			rows = append(rows, row{at: at, cells: cells})
		}
		if len(rows) > maxRows+1 {
			return rows, errTooMany
		}
	}
	return rows, nil
}

// cutQuoted takes a quoted cell off the front of content.
func cutQuoted(content string) (cell, rest string, ok bool) {
	if !strings.HasPrefix(content, `"`) {
		return "", "", false
	}
	for i := 1; i < len(content); i++ {
		if strings.HasPrefix(content[i:], `""`) {
			i++
		} else if content[i] == '"' {
			return strings.ReplaceAll(content[1:i], `""`, `"`), content[i+1:], true
		}
	}
	return "", "", false
}
