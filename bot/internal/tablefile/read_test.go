package tablefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"forager/rules"
)

var small = Limits{Bytes: 1 << 20, Unpacked: 1 << 20, Rows: 20, Columns: 8}

func vocabulary(header string) string {
	return map[string]string{"hex": "hex", "terrain": "terrain", "land": "terrain"}[strings.ToLower(header)]
}

// brief spells a file as lines: "#level title", "[header]", "number>> cell|cell" and "~skipped".
func brief(file File) string {
	var lines []string
	cells := func(row Row) string { return strings.Join(row.Cells[:row.Width()], "|") }
	for _, table := range file.Tables {
		for _, title := range table.Titles {
			lines = append(lines, fmt.Sprintf("#%d %s", title.Level, title.Text))
		}
		if !table.Continued {
			lines = append(lines, map[Form]string{Grid: "[" + cells(table.Header) + "]", Bullets: "bullets", Lines: "lines"}[table.Form])
		}
		for _, row := range table.Rows {
			lines = append(lines, fmt.Sprint(row.At.Number, strings.Repeat(">", row.Depth), " ", cells(row)))
		}
	}
	for _, row := range file.Skipped {
		lines = append(lines, "~"+cells(row))
	}
	return strings.Join(lines, "; ")
}

var readable = []struct{ name, file, want string }{
	{"empty", "\n,,\n", ""},
	{"commas", "Hex,Land\r\n\r\n0101,\"fen,\nwet\"\n0102, moor", "[Hex|Land]; 3 0101|fen, wet; 4 0102|moor"},
	{"semicolons with decimal commas", "a;b\nx;0,5\ny;1,5", "[a|b]; 2 x|0,5; 3 y|1,5"},
	{"commas with semicolons in a cell", "a,b\nx,p;q\ny,r;s", "[a|b]; 2 x|p;q; 3 y|r;s"},
	{"titles and prose", "The Key\nEach hex is six miles, or so.\nHex,Land,Name\n1,fen,A", "#7 The Key; [Hex|Land|Name]; 4 1|fen|A; ~Each hex is six miles, or so."},
	{"title over unknown words", "Key, north\nx,y\n1,2\n3,4", "#7 Key, north; [x|y]; 3 1|2; 4 3|4"},
	{"page break", "Hex,Land\n1,fen\nHEX,LAND\n2,moor", "[Hex|Land]; 2 1|fen; 4 2|moor"},
	{"stacked", "Hex,Land\n1,fen\nSouth,\nHex,Terrain\n2,moor", "[Hex|Land]; 2 1|fen; #7 South; [Hex|Terrain]; 5 2|moor"},
	{"side by side", "Hex,Land,,Hex,Land\n1,fen,,3,moor\n2,bog,,,", "[Hex|Land]; 2 1|fen; 3 2|bog; 2 3|moor"},
	{"Markdown", "# Key\nWords.\n\n|Hex|Land|\n|-|-|\n|**1**|[[a/fen]] [[bog]]|\n## South\n|2|a \\| b|\n## End", "#1 Key; [Hex|Land]; 6 1|fen, bog; #2 South; 8 2|a | b; ~Words.; ~End"},
	{"label over Markdown", "North\n\n|a|b|\n|-|-|\n|1|2|", "#7 North; [a|b]; 5 1|2"},
	{"lines", "Fen: wet, cold and\ndark\nMoor", "lines; 1 Fen|wet, cold and dark; 3 Moor"},
	{"stops", "St. Ann's. Wet . Cold\nFen . Dark", "lines; 1 St. Ann's|Wet . Cold; 2 Fen|Dark"},
	{"bullets", "North:\n1-3. Fen\n   - Reeds. Tall ones\n4. Moor\n\nSo it goes.", "#7 North; bullets; 2 Fen||1-3; 3> Reeds|Tall ones; 4 Moor||4; ~So it goes."},
	{
		"RollTable", `{"name": "Land", "formula": "1d4", "results": [{"text": "<p><b>Fen</b>: [[/r 1d4]] pools</p>", "range": [1, 3]}, {"text": "@UUID[Item.x]{Moor}", "range": [4, 4]}]}`,
		"#0 Land; [result|description|1d4]; 1 Fen|1d4 pools|1-3; 2 Moor||4-4",
	},
	{
		"RollTable of version 13", `{"name": "Land", "formula": "1d4 + @x", "results": [{"name": "Fen", "description": "<p>Wet</p>", "range": [1, 3]}, {"name": "", "description": "Moor", "range": [4, 4]}]}`,
		"#0 Land; [result|description|range]; 1 Fen|Wet|1-3; 2 Moor||4-4",
	},
	{"RollTable in a fence", "```json\n{\"results\": [{\"text\": \"Fen\", \"range\": [1.0, 2.0]}]}\n```", "#0 ; [result|description|range]; 1 Fen||1-2"},
	{"RollTable without ranges", `{"name": "Land", "results": [{"text": "Fen", "weight": 3}]}`, "#0 Land; [result|description|weight]; 1 Fen||3"},
}

func TestRead(t *testing.T) {
	for _, c := range readable {
		t.Run(c.name, func(t *testing.T) {
			file, err := Read([]byte(c.file), small, vocabulary)
			if got := brief(file); err != nil || got != c.want {
				t.Errorf("error %v\ngot  %s\nwant %s", err, got, c.want)
			}
		})
	}
}

var refused = []struct{ name, file, want string }{
	{"not UTF-8", "a\nb\xe8", "Line 2, “b�”, is not UTF-8"},
	{"old workbook", "\xd0\xcf\x11\xe0\x00", "old or locked workbook"},
	{"other JSON", `{"a": 1}`, "not CSV"},
	{"JSON under a comment", "// mine\n{\"results\": []}", "not a whole RollTable"},
	{"half a RollTable", `{"results": [{"text": "Fen"`, "not a whole RollTable"},
	{"long CSV", strings.Repeat("a,b\n", 21), ErrTooManyRows.Error()},
	{"long Markdown", "|a|\n|-|\n" + strings.Repeat("|b|\n", 20), ErrTooManyRows.Error()},
	{"long RollTable", `{"results": [{}` + strings.Repeat(",{}", 20) + "]}", ErrTooManyRows.Error()},
	{"long side by side", "hex,land,hex,land\n" + strings.Repeat("1,a,2,b\n", 10), ErrTooManyRows.Error()},
	{"wide CSV", "hex,land\n" + strings.Repeat("a,", 9), "Row 2 has more than the limit of 8 columns"},
	{"wide Markdown", strings.Repeat("|a", 9) + "\n|-|", "Line 1 has more than the limit of 8 columns"},
}

func TestReadRefuses(t *testing.T) {
	for _, c := range refused {
		t.Run(c.name, func(t *testing.T) {
			if _, err := Read([]byte(c.file), small, vocabulary); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got error %v, want %q", err, c.want)
			}
		})
	}
}

func TestPositions(t *testing.T) {
	rows := func(sheet string, numbers ...int) (all []Position) {
		for _, n := range numbers {
			all = append(all, Position{sheet, "row", n})
		}
		return all
	}
	for want, all := range map[string][]Position{
		"row 2":             rows("", 2),
		"rows 2, 5–7 and 9": rows("", 2, 5, 6, 7, 9),
		"“Fen” row 2 and “Moor” rows 3–4": slices.Concat(rows("Fen", 2), rows("Moor", 3, 4)),
	} {
		if got := Positions(all); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range slices.Concat(readable, refused) {
		f.Add([]byte(c.file))
	}
	f.Fuzz(checkRead)
}

// checkRead holds any file to the limits, and to text that is safe to show.
func checkRead(t *testing.T, data []byte) { //nolint:thelper // it is the body of a fuzz test
	file, err := Read(data, small, vocabulary)
	var shown []string
	if err != nil && !errors.Is(err, ErrTooManyRows) {
		shown = append(shown, err.Error())
	}
	for _, row := range file.Skipped {
		shown = append(shown, row.Cells...)
	}
	for i, table := range file.Tables {
		if len(table.Rows) > small.Rows*small.Columns || table.Continued && (i == 0 || len(table.Rows) == 0) {
			t.Fatalf("a bad table in %s", brief(file))
		}
		for _, title := range table.Titles {
			shown = append(shown, title.Text, title.At.String())
		}
		for _, row := range append(table.Rows, table.Header) {
			if shown = append(shown, row.Cells...); row.Width() > small.Columns {
				t.Fatalf("%s is too wide", row.At)
			}
		}
	}
	for _, words := range shown {
		if words != rules.OneLine(words) {
			t.Fatalf("%q is not one line", words)
		}
	}
}
