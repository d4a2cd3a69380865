package foodfile

import (
	"fmt"
	"strings"
	"testing"

	"forager/rules"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

// brief spells tables as "terrain: name kind weight @place (note), …; …".
func brief(tables []rules.Table) string {
	var all []string
	for _, table := range tables {
		var foods []string
		for _, f := range table.Foods {
			text := fmt.Sprint(f.Name, " ", f.Kind, " ", f.Weight)
			if f.Place != "" {
				text += " @" + string(f.Place)
			}
			if f.Note != "" {
				text += " (" + f.Note + ")"
			}
			foods = append(foods, text)
		}
		all = append(all, string(table.Terrain)+": "+strings.Join(foods, ", "))
	}
	return strings.Join(all, "; ")
}

func utf16(order unicode.Endianness, bom unicode.BOMPolicy, text string) string {
	encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
	return encoded
}

const (
	two    = "hills: Nettle plant 3, Cèpe fungus 1"
	listed = "hills: Nettle plant 1, Dock plant 1"
)

var hills = Fallback{Terrain: "hills"}

// told is a part of a note or of a column's "header: use".
var readable = []struct{ name, file, want, told string }{
	{"commas", "name,kind,weight\nNettle,plant,3\nCèpe,fungus,1\n", two, "weight: how common, as a weight"},
	{"semicolons", "Herb name;Type;Weight\r\nNettle;Herb;3\r\nCèpe;MUSHROOMS;1", two, "Herb name: name"},
	{"tabs and CR", "food\tx\tkind\tweight\rNettle\t\tplant\t3\rCèpe\t\tfungus\t1\r", two, "x: ignored"},
	{"sep line", "sep=;\nitems;kind;weight\nNettle;plant;3\nCèpe;fungus;1", two, ""},
	{"UTF-8 mark", "\ufeffname,kind,weight\nNettle,plant,3\nCèpe,fungus,1", two, ""},
	{"UTF-16LE", utf16(unicode.LittleEndian, unicode.UseBOM, "name\tkind\tweight\r\nNettle\tplant\t3\r\nCèpe\tfungus\t1"), two, ""},
	{"UTF-16BE", utf16(unicode.BigEndian, unicode.UseBOM, "Nettle\nDock"), listed, ""},
	{"titles and blanks", "Herbs,,,\n,,,\n\n,NAME , Kind,Weight\n, \"Nettle\" ,plant, 3\n,,,\n,Cèpe,fungus,1", two, "Row 1, “Herbs”, was taken as a heading"},
	{"title with a comma", "Herbs, by season\nname;kind;weight\nNettle;plant;3\nCèpe;fungus;1", two, ""},
	{"title as wide as the header", "Herbs, by season\nname,weight\nNettle,1\nDock,1", listed, ""},
	{"repeated header and total", "name,kind,weight\nNettle,plant,3\nName,Kind,Weight\nCèpe,fungus,1\nTotal,,4", two, "Row 5, a total"},
	{"quotes", "name,note\n\"Poor man's\" bread,\"two\nlines, \"\"so\"\"\"\n5\" cap,", `hills: "Poor man's" bread plant 1 (two lines, "so"), 5" cap plant 1`, ""},
	{"food that looks like a header", "Name,Use,Amount\nNettle,plant,2d6\nDock,plant,1d4", listed, "Amount: ignored"},
	{"fence and dashes", "```csv\nname,kind\n-,-\nNettle,plant\nDock,-\n```", listed, ""},
	{"short row", "name,kind,place\nNettle,plant,ditch\nDock", "hills: Nettle plant 1 @ditch, Dock plant 1", "Row 3 has fewer cells"},
	{"unheaded column", "name,kind,\nNettle,plant,x\nDock,plant,", listed, "column C: ignored"},
	{"name outranks herb", "Herb,Name\nyes,Nettle\nno,Dock", listed, "Herb: ignored"},
	{"long note", "name,note\nNettle," + strings.Repeat("é", 301), "hills: Nettle plant 1 (" + strings.Repeat("é", 299) + "…)", "shortened"},
	{"duplicates", "name,weight,place\nNettle,1,\nDock,1,\nNETTLE,2,ditch", "hills: Nettle plant 3 @ditch, Dock plant 1", "Row 4 repeats “NETTLE” from row 2"},

	{"decimal commas", "name;weight\nA;0,5\nB;1,25\nC;2", "hills: A plant 50, B plant 125, C plant 200", ""},
	{"percentages", "name,Chance %\nA,12.5%\nB,87.5 %", "hills: A plant 125, B plant 875", ""},
	{"thirds", "name,weight\nA,0.333333333333333\nB,0.666666666666667", "hills: A plant 333333, B plant 666667", ""},
	{"blank weight", "name,weight\nA,\nB,4", "hills: A plant 1, B plant 4", "counts as 1"},
	{"rarity", "name,rarity\nA,Common\nB,very_rare\nC,", "hills: A plant 20, B plant 2, C plant 20", "counts as common"},
	{"mass", "name,Weight,Rarity\nA,2 lb,rare\nB,1 oz,uncommon", "hills: A plant 5, B plant 10", "Weight: ignored, as “2 lb” is not a plain number"},
	{"mass in the header", "name,Weight (lb)\nNettle,2\nDock,5", listed, "Weight (lb): ignored"},
	{"numbered rarity", "name,rarity\nNettle,1\nDock,5", listed, "rarity: ignored"},
	{"other types", "name,Type\nNettle,potion\nDock,poison", listed, "Type: ignored, as “potion”"},
	{"bare weight beside a cost", "Item,Weight,Cost\nA,1,2 cp\nB,10,1 sp", "hills: A plant 1, B plant 10", "head it “Weight (lb)”"},
	{"chances", "Item,Chance\nA,1 in 10\nB,3 in 4\nC,15%", "hills: A plant 10, B plant 75, C plant 15", ""},
	{"odds that are not understood", "Item,Odds\nNettle,good\nDock,poor", listed, "All foods are equally common"},

	{"min and max", "Min,Max,Result\n1,90,A\n91,99,B\n100,,C", "hills: A plant 90, B plant 9, C plant 1", "roll (Min, Max): how common, as d100 odds"},
	{"from and to", "Herb,From,To\nA,1,\nB,2,10", "hills: A plant 1, B plant 9", ""},
	{"min and max as a yield", "Herb,Min,Max\nNettle,1,4\nDock,2,6", listed, "All foods are equally common"},
	{"d100", "d100,Result\n01–69,A\n70 - 95,B\n96-00,C", "hills: A plant 69, B plant 26, C plant 5", "d100: how common, as d100 odds"},
	{"00 alone", "d%,herb\n1-99,A\n00,B", "hills: A plant 99, B plant 1", ""},
	{"00 first", "d100,herb\n00-49,A\n50-99,B", "hills: A plant 50, B plant 50", ""},
	{"2d6", "Roll (2d6),herb\n2,A\n3-6,B\n7,C\n8+,D", "hills: A plant 1, B plant 14, C plant 6, D plant 15", "2d6 odds"},
	{"two sorts of die", "d8+d12,herb\n2,A\n3-19,B\n20,C", "hills: A plant 1, B plant 94, C plant 1", ""},
	{"d66", "d66,herb\n11-26,A\n31-66,B", "hills: A plant 12, B plant 24", ""},
	{"roll", "Roll,herb\n\"1, 3\",A\n2,B\n4 to 8,C", "hills: A plant 2, B plant 1, C plant 5", "d8 odds"},
	{"roll of 2 to 12", "Roll,herb\n2-6,A\n7,B\n8-12,C", "hills: A plant 15, B plant 6, C plant 15", "2d6 odds"},
	{"result as the roll", "Result,herb\n1-3,A\n4,B", "hills: A plant 3, B plant 1", ""},
	{"gap", "1d20,herb,rarity\n1-5,A,rare\n11-20,B,rare", "hills: A plant 5, B plant 10", "gap next to row 2"},
	{"nothing found", "d6,herb\n1-3,Nothing\n4-5,A\n6,—", "hills: A plant 2", "“Nothing”, is no food"},
	{"a die for each terrain", "terrain,d4,herb\nswamp,1-4,A\ncoast,1,A\ncoast,2-4,B", "swamp: A plant 4; coast: A plant 1, B plant 3", ""},

	{"terrain spellings", "name,terrain\nA,Deep Forest\nB,Fey  Wood\nC,feywood\nD,", "deep-forest: A plant 1; Fey Wood: B plant 1, C plant 1; hills: D plant 1", "went to “hills”"},
	{"merged cells", "terrain,name\nSwamp,A\n,B\nCoast,C\n,D", "swamp: A plant 1, B plant 1; coast: C plant 1, D plant 1", "taken as “Swamp” from above"},
	{"several terrains", "name,Found in\nA,\"Swamp, coast and Fen\"\nB,Swamp/Fen", "swamp: A plant 1, B plant 1; coast: A plant 1; Fen: A plant 1, B plant 1", "several terrains"},
	{"any terrain", "name,habitat\nA,Any\nB,swamp\nC,coast", "swamp: A plant 1, B plant 1; coast: A plant 1, C plant 1", "found anywhere"},
	{"full stop", "name,terrain\nA,Swamp.", "swamp: A plant 1", ""},
	{"merged across a page break", "terrain,name\nSwamp,A\nterrain,name\n,B", "swamp: A plant 1, B plant 1", ""},
	{"tables in one terrain", "d4,herb\n1-4,A\nd6,herb\n1-6,B", "hills: A plant 4, B plant 6", "row 3 joins another"},
	{"placeholders", "name,terrain,place,kind\nA,swamp,ditch,bug\nB,n/a,N/A,?\nC,None,?,n/a\nD,?,none,\nE,-,,", "swamp: A bug 1 @ditch; hills: B plant 1, C plant 1, D plant 1, E plant 1", "Row 3 has no terrain"},
	{"long terrain", "name,terrain\nA,Vale of the Dead Kings", "Vale of the Dead Kings: A plant 1", ""},
	{"section rows", "Name,Rarity\nFOREST,\nA,common\nSWAMP,\nB,rare", "FOREST: A plant 20; swamp: B plant 5", "Row 2, “FOREST”, was taken as a heading"},
	{"lone section row", "Name,Rarity\nSwamp,\nA,rare", "swamp: A plant 5", ""},
	{"food named like a terrain", "name,kind\nSwamp,plant", "hills: Swamp plant 1", "Row 2, “Swamp”, is named like a terrain"},
	{"biomes", "name,biome\nA,Lush", "jungle: A plant 1", "default terrain"},
	{"stacked tables", "Swamp,\nd4,herb\n1-4,A\n,\nFen,\nd6,herb\n1-6,B", "swamp: A plant 4; Fen: B plant 6", "taken as the terrain"},

	{
		"Markdown", "# Herbs\n\nHerbs, mostly.\n\n| `dice: d6` | **Herb** | Notes |\n|:-:|---|--:|\n| 1-2 | **Nettle** | a \\| b<br>c |\n| 3-5 | [Dock](http://x/(y)) | _so_ &amp; so |\n| 6 | [[flora/Cep|Cèpe]] | |\n\nThe end.",
		"hills: Nettle plant 2 (a | b c), Dock plant 3 (so & so), Cèpe plant 1", "dice: d6: how common, as d6 odds",
	},
	{"no outer pipes", "name | kind | weight\n--- | --- | ---\nNettle | plant | 3\n\nCèpe | fungus | 1", two, ""},
	{"no rule", "| name | kind | weight |\n| Nettle | plant | 3 |\n| Cèpe | fungus | 1 |", two, ""},
	{"one column", "## Finds\nTake one.\n| Herb |\n|---|\n| Nettle |\n| Dock |", listed, "Line 2, “Take one.”, was skipped"},
	{"tables under headings", "|Pace|DC|\n|-|-|\n|slow|10|\n## Swamp herbs (d4)\nRoll here:\n|d4|Herb|\n|-|-|\n|1-4|A|\n## Fen\n|Food|\n|-|\n|B|", "swamp: A plant 4; Fen: B plant 1", "line 1, “Pace, DC”, has no name column"},

	{"list", "Nettle\n\nDock\n", listed, ""},
	{"one name", "Nettle", "hills: Nettle plant 1", ""},
	{"list with a header", "My notes\nName\nNettle\nDock", listed, "Read as a list of names."},
	{"list with a title", "Herbs of the north\n\nNettle\nDock", listed, "Line 1"},
	{"list saved from a sheet", "Plants,,\n\"Nettle, red\",,\nDock,,", "hills: Nettle, red plant 1, Dock plant 1", ""},
	{"comma in a name", "Dock\nHerbs, wild\n7 Spice", "hills: Dock plant 1, Herbs, wild plant 1, 7 Spice plant 1", ""},
	{"bullets", "---\ntags:\n  - x\n---\n# Finds\nSome words.\n- Nettle\n* **Dock**", listed, ""},
	{"bullets with commas", "- Berry, red\n- Berry, blue", "hills: Berry, red plant 1, Berry, blue plant 1", ""},
	{"numbering", "1. Nettle\n2) Dock: sour, but good", "hills: Nettle plant 1, Dock plant 1 (sour, but good)", "taken as the food's note"},
	{"numbering by tabs", "1\tNettle\n2\tDock", listed, ""},
	{"list with ranges", "1-3 Nettle\n4 Dock", "hills: Nettle plant 3, Dock plant 1", "d4 odds"},
	{"lists under headings", "Swamp:\n- A\n### Mushrooms\n- B\n\nFen\n- C", "swamp: A plant 1, B fungus 1; Fen: C plant 1", "taken as the kind"},
	{"bare headings", "Forest\nA\nB\n\nSwamp\n\nC\nD", "Forest: A plant 1, B plant 1; swamp: C plant 1, D plant 1", ""},
	{"double spacing", "Swamp\n\nA\n\nB\n\nC", "swamp: A plant 1, B plant 1, C plant 1", ""},
	{"lone title", "## Swamp herbs\n- A", "swamp: A plant 1", "“Swamp” were taken as the terrain"},
	{"lone title over a table", "---\ntags: x\n---\n# Swamp\n|Herb|\n|-|\n|A|", "swamp: A plant 1", "Line 4, “Swamp”, was taken as a heading"},
	{"stray spaces", "1.  Wild  leek\n2.  Dock", "hills: Wild leek plant 1, Dock plant 1", ""},
	{"rarity headings", "## Common\nA\n## Rare herbs\nB", "hills: A plant 20, B plant 5", "taken as the rarity"},
}

func TestRead(t *testing.T) {
	for _, c := range readable {
		t.Run(c.name, func(t *testing.T) {
			sheet, err := Read([]byte(c.file), hills)
			if err != nil {
				t.Fatal(err)
			}
			if got := brief(sheet.Tables); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
			lines := sheet.Notes
			for _, column := range sheet.Columns {
				lines = append(lines, column.Header+": "+column.Use)
			}
			if told := strings.Join(lines, "\n"); !strings.Contains(told, c.told) {
				t.Errorf("the GM is not told %q in:\n%s", c.told, told)
			}
		})
	}
}

func TestCleanFileListsEveryColumnAndHasNoNotes(t *testing.T) {
	sheet, err := Read([]byte("2d6,Herb,Terrain,Cost,Rarity\n2-12,Nettle,swamp,1 sp,rare"), Fallback{})
	want := Sheet{
		Tables: []rules.Table{{Terrain: "swamp", Foods: []rules.Food{{Name: "Nettle", Kind: rules.Plant, Weight: 36}}}},
		Columns: []Column{
			{"2d6", "how common, as 2d6 odds"},
			{"Herb", "name"},
			{"Terrain", "terrain"},
			{"Cost", "ignored"},
			{"Rarity", "ignored in favour of another column"},
		},
	}
	if diff := cmp.Diff(want, sheet); err != nil || diff != "" {
		t.Errorf("error %v, (-want +got):\n%s", err, diff)
	}
}

func TestTypedTerrainOutranksATitleAndAListHasNoColumns(t *testing.T) {
	sheet, err := Read([]byte("## Swamp\n- Nettle\n- Dock"), Fallback{Terrain: "hills", Typed: true})
	if got := brief(sheet.Tables); err != nil || got != listed || sheet.Columns != nil {
		t.Errorf("got %q, columns %q and error %v, want %q alone", got, sheet.Columns, err, listed)
	}
}

func TestEdibleIsPlainlyIgnored(t *testing.T) {
	sheet, err := Read([]byte("Edible,Name\nyes,Nettle"), hills)
	if diff := cmp.Diff([]Column{{"Edible", "ignored"}, {"Name", "name"}}, sheet.Columns); err != nil || diff != "" {
		t.Errorf("error %v, (-want +got):\n%s", err, diff)
	}
}

var refused = []struct{ name, file, want string }{
	{"empty", " \n,,\n", "no foods"},
	{"only a header", "name,kind\n", "no foods"},
	{"Windows-1252", "name\nC\xe8pe", "Line 2, “C�pe”, is not UTF-8"},
	{"UTF-16 without a mark", utf16(unicode.LittleEndian, unicode.IgnoreBOM, "Nettle"), "CSV UTF-8"},
	{"workbook", "PK\x03\x04\x14\x00", "workbook"},
	{"JSON", `[{"name": "Nettle"}]`, "not CSV"},
	{"campaign", "{\n  \"format\": \"forager-campaign\",\n  \"version\": 1\n}", "/campaign import"},
	{"row like a heading", "Name,Notes\nSwamp,\nA,bitter\nFeywild,\nB,shines", "Row 4, “Feywild”, stands like the heading “Swamp” on row 2"},
	{"row like a later heading", "Name,Notes\nFeywild,\nA,bitter\nSwamp,\nB,shines", "Row 2, “Feywild”, stands like"},
	{"line like a heading", "Swamp\nA\n\nFeywild\nB", "Line 4, “Feywild”, stands like the heading “Swamp” on line 1"},
	{"line like a later heading", "Feywild\nA\n\nSwamp\nB", "Line 1, “Feywild”, stands like the heading “Swamp” on line 4"},
	{"foods after a terrain", "Forest: acorn, morel\nSwamp: lotus", "Line 1 has the terrain “Forest” where a food should be"},
	{"habitat in prose", "Name,Habitat\nA,\"Damp, shady banks near old walls\"", "Row 2 has the terrain “Damp, shady banks near old walls”, which reads as a description"},
	{"aligned with spaces", "d6   Herb    Rarity\n1-3  Acorn   common\n4-6  Morel   rare", "Line 1, “d6 Herb Rarity”, has columns that are only lined up"},
	{"aligned with tabs", "1-3\tAcorn\tcommon\n4-6\tMorel\trare", "only lined up"},
	{"foods under terrains", "d6,Forest,Swamp\n1-6,A,B", "Line 1, “d6, Forest, Swamp”, has a column for each terrain"},
	{"foods under terrains in Markdown", "|d6|Forest|Swamp|\n|-|-|-|\n|1-6|A|B|", "a column for each terrain"},
	{"ticks under terrains", "Name,Forest,Swamp\nA,x,\nB,,x", "with a “terrain” column beside it"},
	{"chance among weights", "name,chance\nA,1 in 6\nB,3", "Row 3 has the weight “3” among"},
	{"no header", "Nettle,plant\nCep,fungus", "Line 1, “Nettle, plant”, has several columns"},
	{"unknown headers", "Nom; Poids\nOrtie; 3", "no header says which"},
	{"Markdown without names", "text\n\n|a|b|\n|-|-|\n|1|2|", "Line 3, “a, b”"},
	{"two names", "Herb,Ingredient\nA,B", "“Herb” and “Ingredient”"},
	{"no name", "name,kind\n\nA,plant\n,fish", "Row 4, “fish”, has no name"},
	{"long name", "name\n" + strings.Repeat("a", 61), "line 2, the name “" + strings.Repeat("a", 59) + "…” has 61 characters"},
	{"broken formula", "name,kind\n#REF!,plant", "Row 2 has the spreadsheet error"},
	{"ragged", "name,note\nA,\"x\ny\"\nB,sour, good", "Row 3, “B, sour, good”, has more cells"},
	{"open quote", "name,note\nA,\"x\nB,y\nC,\"z\"", "Row 2 opens a quotation mark"},
	{"nested list", "- Fen\n  - Dock", "Line 2, “Dock”, is nested"},
	{"kind", "sep=,\nname,type\nA,herb\nB,potion", "Row 3 has the kind “potion”"},
	{"two kinds", "name,kind\nA,plant\na,fish", "Row 3 lists “a” as fish, but row 2"},
	{"weight", "name,weight\nA,1\nB,2 lb", "Row 3 has the weight “2 lb”"},
	{"zero", "name,weight\nA,0", "above 0"},
	{"heavy", "name,weight\nA,1000001", "up to 1,000,000"},
	{"heavy together", "name,weight\nA,1000000\nA,1", "add up to more"},
	{"thousands", "name;weight\nA;1.000\nB;20", "thousands or a decimal"},
	{"mixed percentages", "name,weight\nA,50%\nB,0.5", "Row 3 has the weight “0.5” among percentages"},
	{"blank among decimals", "name,weight\nA,0.5\nB,", "Row 3, “B”, has no weight"},
	{"rarity", "name,rarity\nA,rare\nB,shiny", "Row 3 has the rarity “shiny”"},
	{"overlap", "d6,name\n1-3,A\n3-6,B", "Row 3 has the roll “3-6”, which overlaps “1-3” on row 2"},
	{"off the die", "2d6,name\n1-12,A", "does not fit 2d6"},
	{"backwards", "d6,name\n6-1,A", "does not fit d6"},
	{"no roll", "d6,name\n1-6,A\n,B", "Row 3 has"},
	{"too many dice", "99d6,name\n100,A", "at most 10 dice"},
	{"date", "d20,name\n3-Jan,A\n13-20,B", "Row 2 has the roll “3-Jan”, which looks like a range that a spreadsheet turned into a date"},
	{"only dates", "Roll;name\n01.03.2026;A", "into a date"},
	{"serial date", "d20,name\n46025,A", "into a date"},
	{"too many rows", "name,kind\n" + strings.Repeat("A,plant\n", maxRows+1), "limit of 5,000"},
	{"too many lines", strings.Repeat("A\n", maxRows+1), "limit of 5,000"},
	{"too many in Markdown", "|name|\n|-|\n" + strings.Repeat("|A|\n", maxRows+1), "limit of 5,000"},
	{"too many by terrain", "name,terrain\n" + strings.Repeat("A,a/b/c\n", 2000), "limit of 5,000"},
	{"too many columns", "name,kind" + strings.Repeat(",x", maxColumns), "limit of 200 columns"},
	{"too big", strings.Repeat("a", MaxBytes+1), "1 MiB"},
}

func TestReadRefuses(t *testing.T) {
	for _, c := range refused {
		t.Run(c.name, func(t *testing.T) {
			sheet, err := Read([]byte(c.file), hills)
			if err == nil || !strings.Contains(err.Error(), c.want) || sheet.Tables != nil {
				t.Errorf("got %q and error %v, want an error with %q", brief(sheet.Tables), err, c.want)
			}
		})
	}
}

func TestReadWithoutFallbackNeedsTerrains(t *testing.T) {
	_, err := Read([]byte("name,terrain\nA,swamp\nB,swamp\nC,"), Fallback{})
	const want = "Row 4, “C”, has no terrain. Give the terrain option, or add a terrain column and fill it in."
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range readable {
		f.Add([]byte(c.file))
	}
	for _, c := range refused {
		if len(c.file) < 200 {
			f.Add([]byte(c.file))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		sheet, err := Read(data, hills)
		shown := sheet.Notes
		for _, c := range sheet.Columns {
			shown = append(shown, c.Header, c.Use)
		}
		if err != nil {
			shown = append(shown, err.Error())
		}
		for _, text := range shown {
			if text != rules.OneLine(text) || len([]rune(text)) > 350 {
				t.Fatalf("%q is not one short line", text)
			}
		}
		if err == nil {
			// Read refuses a name, kind or weight that is not valid, so this checks those too.
			checkRoundTrip(t, sheet.Tables)
		}
	})
}

func BenchmarkRead5000(b *testing.B) {
	table := rules.Table{Terrain: "swamp"}
	for i := range 5000 {
		table.Foods = append(table.Foods, rules.Food{
			Name: rules.Name(fmt.Sprint("Marsh cèpe ", i)), Kind: rules.Fungus, Weight: i + 1, Place: "rotten log", Note: "Peppery, and best after rain.",
		})
	}
	file := Write([]rules.Table{table})
	for b.Loop() {
		if _, err := Read(file, Fallback{}); err != nil {
			b.Fatal(err)
		}
	}
}
