package tablefile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
)

const (
	dateStyle = `<styleSheet><cellXfs><xf/><xf numFmtId="16"/></cellXfs></styleSheet>`
	oneString = `<sst><si><t>shared</t></si></sst>`
)

// A sheet is a name, with any attributes after a space, and the XML of its rows.
type sheet struct{ name, rows string }

func pack(sharedStrings, styles string, sheets ...sheet) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	add := func(name, content string) {
		part, _ := archive.Create(name) // a buffer takes every write
		fmt.Fprint(part, content)
	}
	var list, links strings.Builder
	for i, s := range sheets {
		name, attributes, _ := strings.Cut(s.name, " ")
		fmt.Fprintf(&list, `<sheet name=%q sheetId="%d" r:id="s%[2]d" %s/>`, name, i+1, attributes)
		fmt.Fprintf(&links, `<Relationship Id="s%d" Target="worksheets/sheet%[1]d.xml"/>`, i+1)
		add(fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1), "<worksheet><sheetData>"+s.rows+"</sheetData></worksheet>")
	}
	const schemas, office = "http://schemas.openxmlformats.org/", "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	main, related := ` xmlns="`+schemas+`spreadsheetml/2006/main"`, `<Relationships xmlns="`+schemas+`package/2006/relationships">`
	add("_rels/.rels", related+`<Relationship Id="w" Type="`+office+`/officeDocument" Target="xl/workbook.xml"/></Relationships>`)
	add("xl/_rels/workbook.xml.rels", related+links.String()+"</Relationships>")
	add("xl/workbook.xml", "<workbook"+main+` xmlns:r="`+office+`"><sheets>`+list.String()+"</sheets></workbook>")
	add("xl/sharedStrings.xml", strings.Replace(sharedStrings, ">", main+">", 1))
	add("xl/styles.xml", strings.Replace(styles, ">", main+">", 1))
	_ = archive.Close()
	return file.Bytes()
}

func workbook(sheets ...sheet) []byte { return pack(oneString, dateStyle, sheets...) }

// rowOf takes cells as text, or as XML.
func rowOf(cells ...string) string {
	for i, cell := range cells {
		if !strings.HasPrefix(cell, "<") {
			cells[i] = `<c t="inlineStr"><is><t>` + cell + "</t></is></c>"
		}
	}
	return "<row>" + strings.Join(cells, "") + "</row>"
}

const sharedCell = `<c t="s"><v>0</v></c>`

func TestWorkbook(t *testing.T) {
	header := rowOf("Hex", "Land")
	longString := func(size int) string { return "<sst><si><t>" + strings.Repeat("a", size) + "</t></si></sst>" }
	for _, c := range []struct {
		name string
		file []byte
		want string // the tables, or a part of the refusal
	}{
		{"sheets", workbook(sheet{"North", header + `<row r="5"><c r="B5" t="s"><v>0</v></c></row>`}, sheet{"Empty", ""}, sheet{"South", rowOf("Fen") + rowOf("Moor")}), "#0 North; [Hex|Land]; 5 |shared; #0 South; lines; 1 Fen; 2 Moor"},
		{"hidden sheet", workbook(sheet{"A", header}, sheet{`Old state="hidden"`, header}), "#0 A; [Hex|Land]; ~Old"},
		{"formulas", workbook(sheet{"A", header + rowOf("<c><f>1+1</f><v>7</v></c>", "<c><f>1+1</f></c>")}), "#0 A; [Hex|Land]; 2 7"},
		{"date", workbook(sheet{"A", header + rowOf(`<c s="1"><v>46025</v></c>`, "fen")}), "#0 A; [Hex|Land]; 2 3-Jan|fen"},

		{"no archive", []byte("PK\x03\x04\x14\x00"), "not an .xlsx workbook"},
		{"no sheets", workbook(), "not an .xlsx workbook"},
		{"broken sheet", workbook(sheet{"A", header + "<row><c></row>" + header}), "damaged"},
		{"long format", pack(oneString, `<styleSheet><numFmts><numFmt formatCode="`+strings.Repeat("0", maxFormat+1)+`"/></numFmts></styleSheet>`, sheet{"A", header}), "damaged"},
		{"large unpacked", workbook(sheet{"A", strings.Repeat(" ", small.Unpacked)}), "1 MiB unpacked"},
		{"many styles", pack(oneString, "<styleSheet><cellXfs>"+strings.Repeat("<xf/>", maxElements)+"</cellXfs></styleSheet>", sheet{"A", header}), "holds too much"},
		{"many sheets", workbook(make([]sheet, maxSheets+1)...), "100 sheets"},
		{"long text", pack(longString(2*maxToken), dateStyle, sheet{"A", header}), "holds too much"},
		{"text shared by many cells", pack(longString(maxToken/2), dateStyle, sheet{"A", rowOf(strings.Repeat(sharedCell, 9))}), "holds too much"},
		{"many cells", workbook(sheet{"A", rowOf(strings.Repeat(sharedCell, 9))}), "Row 1 has more than the limit of 8 columns"},
		{"a far cell", workbook(sheet{"A", header}, sheet{"B", rowOf(`<c r="XFD1"><v>1</v></c>`)}), "Row 1 of “B” has more than the limit"},
		{"many rows in all", workbook(sheet{"A", strings.Repeat(header, 11)}, sheet{"B", strings.Repeat(header, 10)}), "too many rows"},
	} {
		t.Run(c.name, func(t *testing.T) {
			file, err := Read(c.file, small, vocabulary)
			if got := brief(file); got != c.want && (err == nil || !strings.Contains(err.Error(), c.want)) {
				t.Errorf("error %v\ngot  %s\nwant %s", err, got, c.want)
			}
		})
	}
}

// FuzzWorkbook changes the parts, since changes to an archive only break its checksums.
func FuzzWorkbook(f *testing.F) {
	f.Add(oneString, dateStyle, "A", rowOf("Hex", "Land")+rowOf(`<c r="A2" s="1"><v>46025</v></c>`, sharedCell))
	f.Fuzz(func(t *testing.T, sharedStrings, styles, name, rows string) {
		checkRead(t, pack(sharedStrings, styles, sheet{name, rows}))
	})
}
