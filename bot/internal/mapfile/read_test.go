package mapfile

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var campaign = Options{
	Own:      []rules.Terrain{"Fungal Wood", "Moors", "Salt/Soda"},
	Meanings: map[rules.Key]rules.Terrain{"ash": "desert", "darkgreen": "deep-forest", "bog": "tundra"},
}

// brief writes a map's tiles as "0101 fields “Aldery” road:SE; 0201 hills".
func brief(m Map) string {
	return strings.Join(slice.Map(m.Tiles, func(t rules.Tile) string {
		danger, held := t.Danger.Reveal()
		return fmt.Sprint(t.At, " ", t.Terrain, text.If(t.Label != "", " “"+t.Label+"”"), text.If(t.Region != "", " in "+t.Region), text.If(t.Risk != "", " "+t.Risk),
			text.If(held, fmt.Sprint(" danger:", danger)), text.If(t.Roads != 0, " road:"+writeSides(t.Roads)), text.If(t.Rivers != 0, " river:"+writeSides(t.Rivers)))
	}), "; ")
}

// Each file has a note for each line of notes, which holds some of its words.
var files = []struct{ name, file, want, notes string }{
	{"labels", "0101 green fir-forest village \"Aldery #1: Inn\" 30 \"x\"\n0102 hill “Tor” rotate(30) # sea\n0103 sand a=\"b\" \"Page|Dry\"\n0104 sea \"Open", "0101 woodland “Aldery #1: Inn”; 0102 hills “Tor”; 0103 desert “Dry”; 0104 water “Open”", ""},
	{"coordinates", "-01-02 hill\n01-02 hill\n100.100 hill\n-4.7 hill\n412\thill\n0505: hill", "-0407 hills; -01-02 hills; 01-02 hills; 0412 hills; 0505 hills; 100.100 hills", ""},
	{"levels", "010100 hill\n010101 sea\n0102-01 sea\n1.3.0 hill\n010101-010301 road", "0101 hills; 0103 hills", "level 0 was taken, and the other levels were left out (lines 2–3 and 5)"},
	{"definitions", "# hex, terrain\nsea attributes fill=\"blue\"\ntrail path attributes x\nhill lib <g/>\n<g id=\"a\"/>\ntext a\nglow b\nlabel c\nlicense d\nother e\nurl f\n0101 sea", "0101 water", ""},
	{"include", "0101 sea\ninclude more.txt", "0101 water", "not fetched"},
	{"a stray line", "My map\n0101 sea", "0101 water", "“My map” (line 1)"},
	{"a gap in a path", "0100-0103 trail-right \"Way\"\n0101 hill\n0102 hill\n0103 hill", "0101 hills road:N S; 0102 hills road:N S; 0103 hills road:north", ""},
	{"negative paths", "-01-01 hill\n00-01 hill\n-01-01-00-01 river\n0.-1--1.-1 road", "-01-01 hills road:SE river:SE; 00-01 hills road:NW river:NW", ""},
	{"the other layout", "0101 hill\n0201 hill\n0101-0201 road\noption swap-even-odd", "0101 hills road:NE; 0201 hills road:SW", ""},
	{"a border", "0101 hill\n0101-0102 border", "0101 hills", "“border” (line 2)"},
	{"a hex again", "0101 soil\n0101 forest \"A\"\n0101 sea \"B\"", "0101 woodland “A”", "kept its first\n“B”"},
	{"a fenced map", "# Notes\nWe went.\nAnd came.\n```text-mapper\n0101 hill\nwhat\n```\n0102 sea", "0101 hills", "(line 6)"},
	{"a long label", "0101 hill \"" + strings.Repeat("é", 61) + "\"\n0102 hill \"a\u202e\x01 \tb\"", "0101 hills “" + strings.Repeat("é", 59) + "…”; 0102 hills “a b”", "clipped (line 1)"},
	{"UTF-16", "\xff\xfe0\x001\x000\x001\x00 \x00s\x00e\x00a\x00\r\x00\n\x00", "0101 water", ""},

	{"a key", "2024 hexcrawl\nPlease do not sort this sheet.,,\nx,y,HEX #,Terrain,Feature,Description\n1,2,102,Plains,[[Ogon]],\"Long,\n0909 forest\"\n1,2,102,,,More", "0102 fields “Ogon”", "outside the table\n“Description”"},
	{"x and y", "Col;Row;Biome;Name;Region;Risk;Danger\n-1;2.0;marsh;n/a;The Mire;Medium;−2", "-0102 swamp in The Mire moderate danger:-2", ""},
	{"tabs", "hex\tterrain\tname\n0101\tforest\tOld Oak", "0101 woodland “Old Oak”", ""},
	{"Markdown", "# Key\n\n| Hex | Terrain | Feature | Name |\n|-|-|-|-|\n| 04.12 | hills | Ruin | **Tor** |\n| 0413 | hills | Well | |\n\n| d6 | Foe |\n|-|-|\n| 1 | Orc |", "0412 hills “Tor”; 0413 hills “Well”", "Tables without"},
	{"no header", "1,1,0101,Forest,Bo\n1,2,0102,Hills,Al\n1,3,0103,Sea,Cy", "0101 woodland; 0102 hills; 0103 water", "hexes in column 3 and the terrains in column 4"},
	{"no header, with tabs", "0101\tForest\tA hill is near\n0102\tSea\tDeep", "0101 woodland; 0102 water", "With no header"},
	{"lost zeros", "hex,terrain\n12,sea\n112,sea\n\"1,004\",sea", "0012 water; 0112 water; 1004 water", "“12” as 0012 (rows 2 and 4)"},
	{"a lost last zero", "hex,terrain\n4.09,sea\n4.1,sea", "0409 water; 0410 water", "“4.1” as 0410"},
	{"decimals", "hex,terrain\n412.0,sea\n1012.0,sea", "0412 water; 1012 water", "“412.0” as 0412"},
	{"dashes", "hex,terrain\n04-12,sea\n4-13,sea", "0412 water; 0413 water", "“04-12” as 0412"},
	{"a total", "hex,terrain\n0101,sea\nTotal,1", "0101 water", "“Total, 1” (row 3)"},
	{"other scales", "hex,terrain,risk,danger,road\n0101,sea,grim,4,N", "0101 water", "“grim”\n“4”\n“N”"},
	{"one side of an edge", "hex,terrain,roads,rivers\n0101,hills,\"s, ne\",\n0102,hills,,north", "0101 hills road:NE S river:S; 0102 hills road:north river:north", ""},
	{"a broken formula", "hex,terrain,name,risk\n0101,sea,#REF!,Low.", "0101 water low", "“#REF!” (row 2)"},
	{"a blank terrain", "hex,terrain\n0101,sea\n0102,", "0101 water; 0102 fields", "taken as fields, such as 0102 (row 3)"},
}

func TestRead(t *testing.T) {
	for _, c := range files {
		t.Run(c.name, func(t *testing.T) {
			m, err := Read([]byte(c.file), Options{})
			if got := brief(m); err != nil || got != c.want {
				t.Errorf("got %q and error %v, want %q", got, err, c.want)
			}
			if want := strings.FieldsFunc(c.notes, func(r rune) bool { return r == '\n' }); !slices.EqualFunc(m.Notes, want, strings.Contains) {
				t.Errorf("got the notes %q, want %q", m.Notes, want)
			}
		})
	}
}

func TestWordsForLand(t *testing.T) {
	for words, want := range map[string]rules.Terrain{
		"light-soil village": "fields", "dust": "desert", "ocean": "water", "water swamp2": "swamp", "sand bushes": "scrubland",
		"firs hill": "hills", "forest-mountains": "high-mountain", "green trees cliff2": "woodland", "lake forest": "woodland", "deep_sea": "water",
		"dark-green": "deep-forest", "dark-green grass": "fields", "grass ash": "desert", "bog": "tundra", "green fungal-wood": "Fungal Wood", "moors": "Moors",
		",Forested Hills": "hills", ",Cliffs/Hills": "hills", `,"Sandy Desert, Coast"`: "desert", ",Open Countryside": "fields", ",Very Deep Forest": "deep-forest",
		",Sea cliffs": "hills", ",Town with farmland": "fields", ",salt/soda": "Salt/Soda", ",Ash Plains": "desert", ",MARSHES": "swamp",
		",Grassy marsh": "swamp", "fir-bog": "tundra",
	} {
		m, err := Read([]byte(text.IfElse(words[0] == ',', "hex,terrain\n0101", "0101 ")+words), campaign)
		if err != nil || m.Tiles[0].Terrain != want || m.Guessed > 0 {
			t.Errorf("%s gave %+v and error %v, want %s", words, m, err, want)
		}
	}
}

func TestGuessesAreCounted(t *testing.T) {
	m, _ := Read([]byte("0101 green village\n0102 fin\n0103 Fin\n0104 keep\n0105 fin forest\n0106\n0107 soil"), Options{})
	if want := []Word{{"fin", 2}, {"green", 1}, {"keep", 1}}; m.Guessed != 5 || !slices.Equal(m.Unknown, want) {
		t.Errorf("guessed %d hexes for %v, want 5 for %v", m.Guessed, m.Unknown, want)
	}
}

func TestTheLayoutOptionOverridesTheFile(t *testing.T) {
	for _, file := range []string{"option swap-even-odd\n0101 sea", "hex,terrain,layout\n0101,sea,odd-columns-lower"} {
		for given, want := range map[rules.Layout]rules.Layout{"": rules.OddColumnsLower, rules.EvenColumnsLower: rules.EvenColumnsLower} {
			if m, _ := Read([]byte(file), Options{Layout: given}); m.Layout != want {
				t.Errorf("%q with %q has the layout %q", file, given, m.Layout)
			}
		}
	}
}

func TestAWorkbook(t *testing.T) {
	book := excelize.NewFile()
	_ = book.SetSheetRow("Sheet1", "A1", &[]any{"HEX #", "Terrain"})
	_ = book.SetSheetRow("Sheet1", "A2", &[]any{412, "Forest"})
	file, _ := book.WriteToBuffer()
	if m, err := Read(file.Bytes(), Options{}); brief(m) != "0412 woodland" {
		t.Errorf("got %q and error %v", brief(m), err)
	}
}

// grid is a file with a line for each of so many hexes, from a format that takes its column and row.
func grid(header, format string, hexes int) string {
	file := []byte(header)
	for i := range hexes {
		file = fmt.Appendf(file, format, i/100, i%100)
	}
	return string(file)
}

func TestReadRefuses(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"nothing":        {"", "no hexes"},
		"prose":          {"Dear all,\n1999 was long ago.\nYours,", "line 1, “Dear all,”, is no hex"},
		"a food table":   {"name,terrain\nDock,swamp", "row 1, “name, terrain”, heads no column of hexes."},
		"no terrains":    {"hex,name\n0101,Aldery", "heads no column of terrains"},
		"only numbers":   {"0101\n0102", "No hex in the file has a terrain"},
		"a campaign":     {`{"format": "forager-campaign"}`, "/campaign import"},
		"JSON":           {`{"hexes": [{"id": "0101"}]}`, "Send Text Mapper's text"},
		"a picture":      {"\x89PNG\r\n\x1a\n\x00", "not UTF-8"},
		"Latin-1":        {"0101 sea\n0102 sea \"Caf\xe9\"", "Line 2"},
		"a mistyped hex": {"0101 sea\n01O2 forest", "Line 2, “01O2 forest”, does not start with a hex"},
		"a lettered hex": {"hex,terrain\nA1,forest", "Row 2 has “A1”, which is not a hex"},
		"a far hex":      {"1000.1 sea", "Line 1 has a hex past the limit"},
		"no level 0":     {"001001 sea", "level 0"},
		"long paths":     {"0101 sea\n" + strings.Repeat("0.0-999.999-", 99) + "0.0 road", "Line 2 takes the paths past the limit"},
		"many hexes":     {grid("", "%d.%d sea\n", MaxHexes+1), "Line 20001 is past the limit of 20,000 hexes"},
		"many lines":     {strings.Repeat("0101 sea\n", maxRows+1), "60,000 lines"},
		"many bytes":     {strings.Repeat("#", MaxBytes+1), "2 MiB"},
	} {
		if _, err := Read([]byte(c.file), Options{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestTheExampleMap(t *testing.T) {
	file, _ := os.ReadFile("../../../docs/example-map.txt")
	m, err := Read(file, Options{})
	if got := brief(m); err != nil || m.Guessed > 0 || m.Notes != nil || !strings.Contains(got, "0306 fields “Aldery”") || !strings.Contains(got, "2904 hills “Greywatch”") {
		t.Errorf("got %s, the notes %q and error %v", got, m.Notes, err)
	}
}

func BenchmarkRead(b *testing.B) {
	for name, file := range map[string]string{
		"TextMapper": grid("", "%02[1]d%02[2]d light-green fir-forest village \"Thorp %[1]d %[2]d\" 30\n", 10_000) + strings.Repeat("0000-5050-9900 river\n", 100),
		"Key":        grid("HEX #,Terrain,Name,Region,Description\n", "%02[1]d%02[2]d,Forested Hills,Thorp %[1]d %[2]d,Vale %[1]d,\"A well, and three crocodiles that live in it.\"\n", 10_000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if m, err := Read([]byte(file), Options{}); len(m.Tiles) != 10_000 {
					b.Fatal(err)
				}
			}
		})
	}
}
