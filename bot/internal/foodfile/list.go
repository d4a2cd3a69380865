package foodfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	otherFormat = regexp.MustCompile(`(?i)^\s*(\{\s*["\\]|\[\s*[{"]|<(\?xml|!doctype|html|table)|%PDF)`)
	// A marker is a bullet, a number or a range. A bare number needs its stop, since "7 Spice" is a name.
	marker    = regexp.MustCompile(`^(?:[-*+–—] (?:\[.\] )?|[•◦▪●·‣] ?|\(?(\d+ ?[-–—] ?\d+)[.):]? |\(?(\d+)(?:[.):] | [-–—] ))`)
	number    = regexp.MustCompile(`^(\d+)(?: |[.):]([^\d]))`)
	noteStart = regexp.MustCompile(`: | [-–—] `)
	gutter    = regexp.MustCompile(`[\pL)](?:[\s\p{Zs}]{2,}|\t)[\pL\pN]`)
	titleWord = regexp.MustCompile(`(?i)\b(foods|herbs|plants|ingredients|forage|foraging|table|list)\b`)
)

// An item is one line of a list.
type item struct {
	row
	text, roll string
	marked     bool
	apart      bool // an empty line stands above it
	aligned    bool // it has columns, set off by spaces or tabs
	indent     int
}

// list reads one name a line. Where some lines have a marker, only they are foods.
func (r *reader) list(content, sep string) ([]grid, error) {
	if otherFormat.MatchString(content) {
		return nil, refusal("The file is not CSV, a Markdown table or a list of names. " + saveAs)
	}
	rows, err := records(content, sep)
	if err != nil {
		return nil, err
	}
	items := itemsOf(rows, sep)
	first := slices.IndexFunc(items, func(it item) bool { return it.marked })
	start := listStart(items)
	if first < 0 {
		if err := oneColumn(items[start:], start > 0 && namesFoods(items[start-1].text)); err != nil {
			return nil, err
		}
	}
	if aligned := func(it item) bool { return it.aligned }; len(items) > 1 && mostly(items, aligned) {
		it := items[slices.IndexFunc(items, aligned)]
		return nil, cmp.Or(terrainColumns(it.row), refusef("%s, %s, has columns that are only lined up with spaces or tabs. Put commas between them, under a header with “name” over the names.", it.at, text.Quote(it.text)))
	}

	r.notef("Read as a list of names.")
	g := grid{header: row{cells: []string{"name", "", ""}}, list: true}
	var within section
	var bare, opener row // a heading that only its word tells from a food, and a food that opens a paragraph
	paragraphs := first < 0 && slices.ContainsFunc(items[min(1, len(items)):], func(it item) bool { return !it.apart })
	for i, it := range items {
		var next item
		if i+1 < len(items) {
			next = items[i+1]
		}
		title, isHeading := headingOf(it.text, next.text)
		if first < 0 && it.text[0] == '*' { // in a list without markers, a bold line is a food
			isHeading = false
		}
		switch {
		case underline.MatchString(it.text):
		case !it.marked && start > 0 && namesFoods(it.text) && keyOf(it.text) == keyOf(items[start-1].text): // the header
		case !it.marked && (isHeading || isTerrain(title) || next.marked && labels(title)):
			within = r.heading(it.at, title, within)
			if !isHeading {
				bare = it.row
			}
		case !it.marked && (first >= 0 || i < start || strings.HasSuffix(it.text, ":")):
			r.skip(it.at, it.text)
		case it.marked && it.indent >= items[first].indent+2:
			return nil, refusef("%s, %s, is nested under another item, so it could be a food or a remark. Put every food at the same level, with terrains as headings.", it.at, text.Quote(it.text))
		default:
			if opener.cells == nil && next.text != "" && (i == start || it.apart) && (i == 0 || items[i-1].at != bare.at) {
				opener = it.row
			}
			parts := append(noteStart.Split(plain(it.text), 2), "")
			g.rows = append(g.rows, row{it.at, []string{parts[0], parts[1], it.roll}, within})
		}
	}
	if paragraphs && bare.cells != nil && opener.cells != nil {
		return nil, likeHeading(opener, bare, "End each heading with a colon.")
	}
	return []grid{r.listColumns(g)}, nil
}

// listColumns heads the notes and the rolls of a list that has them. Without a
// range, its numbers only count the lines.
func (r *reader) listColumns(g grid) grid {
	if slices.ContainsFunc(g.rows, func(r row) bool { return r.cells[1] != "" }) {
		g.header.cells[1] = "note"
		r.notef("What follows a colon or a dash was taken as the food's note.")
	}
	if slices.ContainsFunc(g.rows, func(r row) bool { return strings.ContainsAny(r.cells[2], "-–—") }) {
		g.header.cells[2] = "roll"
	} else {
		for i := range g.rows {
			g.rows[i].cells[2] = ""
		}
	}
	return g
}

func itemsOf(rows []row, sep string) []item {
	var items []item
	for _, r := range rows {
		raw := strings.Join(r.cells, sep)
		it := item{row: r, text: rules.OneLine(strings.Trim(raw, sep+" "))}
		it.at.unit = "Line"
		it.apart = len(items) > 0 && it.at.number > items[len(items)-1].at.number+1
		it.aligned = gutter.MatchString(raw)
		it.indent = len(raw) - len(strings.TrimLeft(raw, " \t")) + strings.Count(raw[:min(1, len(raw))], "\t")
		if m := marker.FindStringSubmatch(it.text); m != nil && !underline.MatchString(it.text) {
			it.text, it.roll, it.marked = strings.TrimLeft(it.text[len(m[0]):], "-–— "), m[1]+m[2], true
		}
		if !blank(it.text) || underline.MatchString(it.text) {
			items = append(items, it)
		}
	}
	// Numbers without a stop or a space count as markers where most lines have a number.
	if len(items) > 1 && mostly(items, func(it item) bool { return it.roll != "" || number.MatchString(it.text) }) {
		for i, it := range items {
			if m := number.FindStringSubmatch(it.text); m != nil && !it.marked {
				items[i].text, items[i].roll, items[i].marked = m[2]+it.text[len(m[0]):], m[1], true
			}
		}
	}
	return items
}

// listStart is the index of the first item past a header line or a title.
func listStart(items []item) int {
	for i, it := range items[:min(len(items), 5)] {
		if m := meaningOf(it.text); !it.marked && m.role == nameRole && (i == 0 || m.rank == 0 || i == 1 && it.apart) {
			return i + 1
		}
	}
	if len(items) > 1 && items[1].apart && titleWord.MatchString(items[0].text) {
		return 1
	}
	return 0
}

// oneColumn tells names with commas in them from columns that lack a header.
// In a name, a space follows the comma; without a header, such names are few.
func oneColumn(items []item, headed bool) error {
	pieces := func(it item) []string {
		return slice.Filter(it.cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
	}
	several := func(it item) bool { return len(pieces(it)) > 1 && !noteStart.MatchString(pieces(it)[0]) }
	suspect := !headed && mostly(items, several)
	for _, it := range items {
		if several(it) && (suspect || !strings.HasPrefix(pieces(it)[1], " ")) {
			return noHeader(it.row)
		}
	}
	return nil
}
