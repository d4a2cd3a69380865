package foodfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"forager/bot/internal/slice"
	"forager/rules"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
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

// told is all that the GM is told about a file.
func told(sheet Sheet) []string {
	ignored := slice.Map(sheet.Ignored, func(column string) string { return "ignored " + column })
	leftOut := slice.Map(sheet.LeftOut, func(o Omission) string { return fmt.Sprint("left out ", o.At, ", ", o.What) })
	return slices.Concat(sheet.Columns, ignored, leftOut, sheet.Assumed, sheet.Notes)
}

func utf16(order unicode.Endianness, bom unicode.BOMPolicy, text string) string {
	encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
	return encoded
}

const (
	two    = "hills: Nettle plant 3, Cèpe fungus 1"
	listed = "hills: Nettle plant 1, Dock plant 1"
)

var hills = Options{Here: "hills"}

// told is a part of what the GM is told.
var readable = []struct{ name, file, want, told string }{
	{"commas", "name,kind,weight\nNettle,plant,3\nCèpe,fungus,1\n", two, "“weight” → odds"},
	{"semicolons", "Herb name;Type;Weight\r\nNettle;Herb;3\r\nCèpe;MUSHROOMS;1", two, "“Herb name” → name"},
	{"tabs and CR", "food\tx\tkind\tweight\rNettle\t\tplant\t3\rCèpe\t\tfungus\t1\r", two, ""},
	{"sep line", "sep=;\nitems;kind;weight\nNettle;plant;3\nCèpe;fungus;1", two, ""},
	{"UTF-8 mark", "\ufeffname,kind,weight\nNettle,plant,3\nCèpe,fungus,1", two, ""},
	{"UTF-16LE", utf16(unicode.LittleEndian, unicode.UseBOM, "name\tkind\tweight\r\nNettle\tplant\t3\r\nCèpe\tfungus\t1"), two, ""},
	{"UTF-16BE", utf16(unicode.BigEndian, unicode.UseBOM, "Nettle\nDock"), listed, ""},
	{"titles and blanks", "Herbs,,,\n,,,\n\n,NAME , Kind,Weight\n, \"Nettle\" ,plant, 3\n,,,\n,Cèpe,fungus,1", two, "left out row 1, “Herbs”"},
	{"title with a comma", "Herbs, by season\nname;kind;weight\nNettle;plant;3\nCèpe;fungus;1", two, ""},
	{"title as wide as the header", "Herbs, by season\nname,weight\nNettle,1\nDock,1", listed, ""},
	{"repeated header and total", "name,kind,weight\nNettle,plant,3\nName,Kind,Weight\nCèpe,fungus,1\nTotal,,4", two, "left out row 5, “Total, 4”"},
	{"quotes", "name,note\n\"Poor man's\" bread,\"two\nlines, \"\"so\"\"\"\n5\" cap,", `hills: "Poor man's" bread plant 1 (two lines, "so"), 5" cap plant 1`, ""},
	{"food that looks like a header", "Name,Use,Amount\nNettle,plant,2d6\nDock,plant,1d4", listed, "ignored “Amount”"},
	{"fence and dashes", "```csv\nname,kind\n-,-\nNettle,plant\nDock,-\n```", listed, ""},
	{"short row", "name,kind,place\nNettle,plant,ditch\nDock", "hills: Nettle plant 1 @ditch, Dock plant 1", "Row 3 has only “Dock”"},
	{"unheaded column", "name,kind,\nNettle,plant,x\nDock,plant,", listed, "ignored column C"},
	{"name outranks herb", "Herb,Name\nyes,Nettle\nno,Dock", listed, "ignored “Herb”"},
	{"long note", "name,note\nNettle," + strings.Repeat("é", 301), "hills: Nettle plant 1 (" + strings.Repeat("é", 299) + "…)", "shortened"},
	{"duplicates", "name,weight,place\nNettle,1,\nDock,1,\nNETTLE,2,ditch", "hills: Nettle plant 3 @ditch, Dock plant 1", "Row 4 repeats “NETTLE” from row 2"},

	{"decimal commas", "name;weight\nA;0,5\nB;1,25\nC;2", "hills: A plant 50, B plant 125, C plant 200", ""},
	{"percentages", "name,Chance %\nA,12.5%\nB,87.5 %", "hills: A plant 125, B plant 875", ""},
	{"thirds", "name,weight\nA,0.333333333333333\nB,0.666666666666667", "hills: A plant 333333, B plant 666667", ""},
	{"blank weight", "name,weight\nA,\nB,4", "hills: A plant 1, B plant 4", "counts as 1"},
	{"rarity", "name,rarity\nA,Common\nB,very_rare\nC,", "hills: A plant 20, B plant 2, C plant 20", "counts as common"},
	{"mass", "name,Weight,Rarity\nA,2 lb,rare\nB,1 oz,uncommon", "hills: A plant 5, B plant 10", "ignored “Weight” (not plain numbers)"},
	{"mass in the header", "name,Weight (lb)\nNettle,2\nDock,5", listed, "ignored “Weight (lb)”"},
	{"numbered rarity", "name,rarity\nNettle,1\nDock,5", listed, "ignored “rarity”"},
	{"other types", "name,Type\nNettle,potion\nDock,poison", listed, "ignored “Type” (not kinds of food)"},
	{"bare weight beside a cost", "Item,Weight,Cost\nA,1,2 cp\nB,10,1 sp", "hills: A plant 1, B plant 10", "If it is how heavy, give odds-column"},
	{"chances", "Item,Chance\nA,1 in 10\nB,3 in 4\nC,15%", "hills: A plant 10, B plant 75, C plant 15", ""},
	{"odds that are not understood", "Item,Odds\nNettle,good\nDock,poor", listed, "even odds"},

	{"min and max", "Min,Max,Result\n1,90,A\n91,99,B\n100,,C", "hills: A plant 90, B plant 9, C plant 1", "“roll (Min, Max)” → d100 odds"},
	{"from and to", "Herb,From,To\nA,1,\nB,2,10", "hills: A plant 1, B plant 9", ""},
	{"min and max as a yield", "Herb,Min,Max\nNettle,1,4\nDock,2,6", listed, "even odds"},
	{"d100", "d100,Result\n01–69,A\n70 - 95,B\n96-00,C", "hills: A plant 69, B plant 26, C plant 5", "“d100” → d100 odds"},
	{"00 alone", "d%,herb\n1-99,A\n00,B", "hills: A plant 99, B plant 1", ""},
	{"00 first", "d100,herb\n00-49,A\n50-99,B", "hills: A plant 50, B plant 50", ""},
	{"2d6", "Roll (2d6),herb\n2,A\n3-6,B\n7,C\n8+,D", "hills: A plant 1, B plant 14, C plant 6, D plant 15", "2d6 odds"},
	{"two sorts of die", "d8+d12,herb\n2,A\n3-19,B\n20,C", "hills: A plant 1, B plant 94, C plant 1", ""},
	{"d66", "d66,herb\n11-26,A\n31-66,B", "hills: A plant 12, B plant 24", ""},
	{"roll", "Roll,herb\n\"1, 3\",A\n2,B\n4 to 8,C", "hills: A plant 2, B plant 1, C plant 5", "d8 odds"},
	{"roll of 2 to 12", "Roll,herb\n2-6,A\n7,B\n8-12,C", "hills: A plant 15, B plant 6, C plant 15", "2d6 odds"},
	{"result as the roll", "Result,herb\n1-3,A\n4,B", "hills: A plant 3, B plant 1", ""},
	{"gap", "1d20,herb,rarity\n1-5,A,rare\n11-20,B,rare", "hills: A plant 5, B plant 10", "gap next to row 2"},
	{"nothing found", "d6,herb\n1-3,Nothing\n4-5,A\n6,—", "hills: A plant 2", "left out row 2, “1-3, Nothing”"},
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
	{"section rows", "Name,Rarity\nFOREST,\nA,common\nSWAMP,\nB,rare", "FOREST: A plant 20; swamp: B plant 5", "Row 2 gives the terrain “FOREST”"},
	{"lone section row", "Name,Rarity\nSwamp,\nA,rare", "swamp: A plant 5", ""},
	{"food named like a terrain", "name,kind\nSwamp,plant", "hills: Swamp plant 1", "Row 2 is named like a terrain"},
	{"biomes", "name,biome\nA,Lush", "jungle: A plant 1", "default terrain"},
	{"stacked tables", "Swamp,\nd4,herb\n1-4,A\n,\nFen,\nd6,herb\n1-6,B", "swamp: A plant 4; Fen: B plant 6", "gives the terrain “Swamp” to the foods under it. Likewise row 5."},

	{
		"Markdown", "# Herbs\n\nHerbs, mostly.\n\n| `dice: d6` | **Herb** | Notes |\n|:-:|---|--:|\n| 1-2 | **Nettle** | a \\| b<br>c |\n| 3-5 | [Dock](http://x/(y)) | _so_ &amp; so |\n| 6 | [[flora/Cep|Cèpe]] | |\n\nThe end.",
		"hills: Nettle plant 2 (a | b c), Dock plant 3 (so & so), Cèpe plant 1", "“dice: d6” → d6 odds",
	},
	{"no outer pipes", "name | kind | weight\n--- | --- | ---\nNettle | plant | 3\n\nCèpe | fungus | 1", two, ""},
	{"no rule", "| name | kind | weight |\n| Nettle | plant | 3 |\n| Cèpe | fungus | 1 |", two, ""},
	{"one column", "## Finds\nTake one.\n| Herb |\n|---|\n| Nettle |\n| Dock |", listed, "left out line 2, “Take one.”"},
	{"tables under headings", "|Pace|DC|\n|-|-|\n|slow|10|\n## Swamp herbs (d4)\nRoll here:\n|d4|Herb|\n|-|-|\n|1-4|A|\n## Fen\n|Food|\n|-|\n|B|", "swamp: A plant 4; Fen: B plant 1", "left out line 1, “Pace, DC”, a table of 1 row"},

	{"list", "Nettle\n\nDock\n", listed, ""},
	{"one name", "Nettle", "hills: Nettle plant 1", ""},
	{"list with a header", "My notes\nName\nNettle\nDock", listed, "left out line 2, “Name”"},
	{"list with a title", "Herbs of the north\n\nNettle\nDock", listed, "left out line 1"},
	{"list saved from a sheet", "Plants,,\n\"Nettle, red\",,\nDock,,", "hills: Nettle, red plant 1, Dock plant 1", ""},
	{"comma in a name", "Dock\nHerbs, wild\n7 Spice", "hills: Dock plant 1, Herbs, wild plant 1, 7 Spice plant 1", ""},
	{"bullets", "---\ntags:\n  - x\n---\n# Finds\nSome words.\n- Nettle\n* **Dock**", listed, ""},
	{"bullets with commas", "- Berry, red\n- Berry, blue", "hills: Berry, red plant 1, Berry, blue plant 1", ""},
	{"numbering", "1. Nettle\n2) Dock: sour, but good", "hills: Nettle plant 1, Dock plant 1 (sour, but good)", "a list of names with notes"},
	{"numbering by tabs", "1\tNettle\n2\tDock", listed, ""},
	{"list with ranges", "1-3 Nettle\n4 Dock", "hills: Nettle plant 3, Dock plant 1", "d4 odds"},
	{"lists under headings", "Swamp:\n- A\n### Mushrooms\n- B\n\nFen\n- C", "swamp: A plant 1, B fungus 1; Fen: C plant 1", "gives the kind “Mushrooms”"},
	{"bare headings", "Forest\nA\nB\n\nSwamp\n\nC\nD", "Forest: A plant 1, B plant 1; swamp: C plant 1, D plant 1", ""},
	{"double spacing", "Swamp\n\nA\n\nB\n\nC", "swamp: A plant 1, B plant 1, C plant 1", ""},
	{"lone title", "## Swamp herbs\n- A", "swamp: A plant 1", "gives the terrain “Swamp”"},
	{"lone title over a table", "---\ntags: x\n---\n# Swamp\n|Herb|\n|-|\n|A|", "swamp: A plant 1", "Line 4 gives the terrain"},
	{"stray spaces", "1.  Wild  leek\n2.  Dock", "hills: Wild leek plant 1, Dock plant 1", ""},
	{"rarity headings", "## Common\nA\n## Rare herbs\nB", "hills: A plant 20, B plant 5", "gives the rarity “Common”"},

	// Columns told by their cells.
	{"terrains under any header", "Herb,Grows,Cost\nA,Swamp,1 cp\nB,Feywild,2 cp\nC,cold hills,1 cp", "swamp: A plant 1; Feywild: B plant 1; cold hills: C plant 1", "“Grows” → terrain"},
	{"terrains under a header of another sense", "Herb,Type\nA,swamp\nB,coast", "swamp: A plant 1; coast: B plant 1", "“Type” → terrain"},
	{"terrains beside a described habitat", "Herb,Habitat,Zone\nA,wet banks near old walls,swamp", "swamp: A plant 1", "ignored “Habitat” (not terrains)"},
	{"terrain word in a name", "Herb,Alias\nNettle,Swamp sting\nDock,Hill cabbage", listed, "ignored “Alias”"},
	{"rolls under any header", "#,Herb\n1-3,A\n4,B\n5-6,C", "hills: A plant 3, B plant 1, C plant 2", "“#” → d6 odds"},
	{"yields are no rolls", "Herb,Yield\nNettle,1-4\nDock,1-6", listed, "ignored “Yield”"},
	{"rarities under any header", "Herb,Tier\nA,Common\nB,Rare", "hills: A plant 20, B plant 5", "“Tier” → rarity"},
	{"a header outranks a guess", "Herb,Levels,Rarity\nA,1-4,rare\nB,5-6,common", "hills: A plant 5, B plant 20", "ignored “Levels”"},
	{"names under any header", "Season,Pickings,Cost\nSpring,Nettle,1 cp\nSpring,Dock,2 cp", listed, "“Pickings” holds the names"},
	{"names under no header", "My herbs,,\n,Kind,Weight\nNettle,plant,3\nCèpe,fungus,1", two, "column A → name"},
	{"names under no header, with one other", ",Terrain\nA,swamp\nB,coast", "swamp: A plant 1; coast: B plant 1", ""},
	{"names beside an answer", "Edible,Pickings\nyes,Nettle\nno,Dock", listed, "ignored “Edible”"},
	{"names before effects", "Pickings,Effect\nBog mint,heals a little\nSea kale,stops bleeding", "hills: Bog mint plant 1, Sea kale plant 1", "ignored “Effect”"},
	{"unknown headers", "Kräuter\n\nNom; Poids\nNettle; 3\nDock; 1", listed, "ignored “Poids”"},
	{"no header", "Nettle,plant\nCep,fungus", "hills: Nettle plant 1, Cep fungus 1", "column B → kind"},
	{"no header over terrains", "A,swamp,Best when it is young\nB,coast,Salty if not well washed", "swamp: A plant 1 (Best when it is young); coast: B plant 1 (Salty if not well washed)", ""},
	{"no header, with tabs", "1-3\tAcorn\tcommon\n4\tMorel\trare", "hills: Acorn plant 3, Morel plant 1", "ignored column C"},
	{"names with their notes", "| | |\n|-|-|\n|1|**Nettle**. It stings the hand that picks it, and makes a very good soup.|\n|2|**Dock**: sour and a little bitter|", "hills: Nettle plant 1 (It stings the hand that picks it, and makes a very good soup.), Dock plant 1 (sour and a little bitter)", ""},

	// Odd cells and rows.
	{"odd kind", "sep=,\nname,type\nNettle,herb\nDock,potion", listed, "Row 3 has the kind “potion”"},
	{"odd weight", "name,weight\nA,5\nB,2 lb", "hills: A plant 5, B plant 1", "Row 3 has the odds “2 lb”, which do not fit, so it counts as 1"},
	{"odd rarity", "name,rarity\nA,rare\nB,shiny", "hills: A plant 5, B plant 20", "Row 3 has the odds “shiny”"},
	{"odd roll", "d6,name\n1-4,A\n5-6,B\n9-7,C", "hills: A plant 4, B plant 2, C plant 2", "Row 4 has the odds “9-7”"},
	{"odd place", "name,place\nNettle,#REF!\nDock,", listed, "Row 2 has the place “#REF!”"},
	{"odd terrain", "name,terrain\nA,coast\nB,in the swamp at night\nC,coast", "coast: A plant 1, C plant 1; swamp: B plant 1", "Row 3 has the description"},
	{"no roll", "d6,name\n1-4,A\n5-6,B\n-,C\n,D", "hills: A plant 4, B plant 2, C plant 2, D plant 2", "Row 4 has no odds, so it counts as the rarest. Likewise row 5."},
	{"chance among weights", "name,chance\nA,1 in 4\nB,1/2\nC,3", "hills: A plant 25, B plant 50, C plant 25", "Row 4 has the odds “3”"},
	{"mixed percentages", "name,weight\nA,50%\nB,0.5", "hills: A plant 50, B plant 50", "Row 3 has the odds “0.5”"},
	{"blank among decimals", "name,weight\nA,0.5\nB,", "hills: A plant 5, B plant 5", "Row 3 has no odds"},
	{"zero", "name,weight\nA,0\nB,2", "hills: B plant 2", "left out row 2, “A, 0”, whose odds are 0"},
	{"no name", "name,kind\n\nA,plant\n,fish", "hills: A plant 1", "left out row 4, “fish”, which has no name"},
	{"another table", "d6,name\n1-3,Roll root\n4,Roll on the coast table\n5,See the list below\n6,Nothing edible", "hills: Roll root plant 3", "left out row 4"},
	{"footer", "name,weight\nNettle,1\nDock,1\nSource: an old book,\nAll are safe to eat.,", listed, "left out row 5"},

	// Other layouts.
	{"links", "name,terrain\n[[flora/A]],[[Swamp]] [[Land/Coast|coast]]\nB,[Swamp](swamp.md)", "swamp: A plant 1, B plant 1; coast: A plant 1", ""},
	{"tags", "name,Tags\nA,#swamp #coast\nB,\"['Swamp', 'Hills']\"", "swamp: A plant 1, B plant 1; coast: A plant 1; hills: B plant 1", ""},
	{"foods under terrains", "d6,Forest,Swamp,Feywild\n1-4,A,B,C\n5-6,D,,E", "Forest: A plant 4, D plant 2; swamp: B plant 4; Feywild: C plant 4, E plant 2", "“Feywild” → its foods"},
	{"foods under terrains in Markdown", "|Coast|Swamp|\n|-|-|\n|A|B|\n|C||", "coast: A plant 1, C plant 1; swamp: B plant 1", ""},
	{"foods under rarities", "Terrain,Common herbs,Rare herbs\nSwamp,Bog mint,Fen lily", "swamp: Bog mint plant 20, Fen lily plant 5", ""},
	{"ticks under terrains", "Name,Forest,Swamp\nA,x,no\nB,,x\nC,no,", "Forest: A plant 1; swamp: B plant 1", "left out row 4, “C, no”, found nowhere"},
	{"odds under terrains", "Name,Coast,Swamp\nA,3,rare\nB,1,common", "coast: A plant 3, B plant 1; swamp: A plant 5, B plant 20", ""},
	{"tables side by side", "Swamp,,,Coast,\nd4,Herb,,d4,Herb\n1-3,A,,1-4,C\n4,B,,,", "swamp: A plant 3, B plant 1; coast: C plant 4", ""},
	{"a table in two halves", "|d6|Herb|d6|Herb|\n|-|-|-|-|\n|1-2|A|4-6|C|\n|3|B|||", "hills: A plant 2, B plant 1, C plant 3", ""},
	{"stacked tables that differ", "Swamp\nName,Weight\nA,3\nCoast\nKind,Name\nbug,B", "swamp: A plant 3; coast: B bug 1", ""},
	{"terrain in a title", "Good things from the Deep Forest,\nname,weight\nA,1", "deep-forest: A plant 1", "Row 1 gives the terrain “Deep Forest”"},
	{"terrain in an outer title", "# A Swamp Pantry\n## Gathering\n- A", "swamp: A plant 1", ""},
	{"terrain in another chapter", "## Desert travel\n## Herbs\n- Nettle\n- Dock", listed, "left out line 1"},
	{"terrains among filler", "## Rare Desert Mushrooms\n- A\n## Common things to eat on the Coast\n- B", "desert: A fungus 5; coast: B plant 20", ""},
	{"headings alike but for the terrain", "## Tasty Coast Nibbles\n- A\n## Tasty Swamp Nibbles\n- B", "coast: A plant 1; swamp: B plant 1", ""},
	{"places named for terrains", "## Salt Marsh herbs\n- A\n## Mushroom Forest\n- B", "Salt Marsh: A plant 1; Mushroom Forest: B plant 1", ""},
	{"subheadings of terrains", "## Swamp\n### By night\n- A\n## Coast\n### By night\n- B", "swamp: A plant 1; coast: B plant 1", "left out line 2"},
	{"places within a terrain", "## Coast\n- A\n## Forest\n### Old Grove\n- B", "coast: A plant 1; Old Grove: B plant 1", ""},
	{"a header's word under a heading", "## Swamp\nMushroom\nDock", "swamp: Mushroom plant 1, Dock plant 1", ""},
	{"a short line in lower case", "Nettle: stings\ndock", "hills: Nettle plant 1 (stings), dock plant 1", ""},
	{"terrains within rarities", "## Common\n### Swamp\n- A\n## Rare\n### Swamp\n- B", "swamp: A plant 20, B plant 5", ""},
	{"nested list", "- Swamp\n  - Mushrooms\n    - A\n      - Slimy\n      - Taste: mild\n- Feywild\n\t- B\n- C", "swamp: A fungus 1 (Slimy; Taste: mild); Feywild: B plant 1; hills: C plant 1", ""},
	{"nested under colons", "- Fen:\n  - A\n- Feywild:\n  - B", "Fen: A plant 1; Feywild: B plant 1", ""},
	{"nested remarks", "- Nettle\n  - Stings when raw", "hills: Nettle plant 1 (Stings when raw)", ""},
	{"name then prose", "1. St. John's wort. Bitter.\n2. **Dock** has broad sour leaves\n3. **Wild** leek", "hills: St. John's wort plant 1 (Bitter.), Dock plant 1 (has broad sour leaves), Wild leek plant 1", ""},
	{"wrapped lines", "Nettle: picked from\nMarch until the end of June, when\nit is young\nDock: sour\nCress", "hills: Nettle plant 1 (picked from March until the end of June, when it is young), Dock plant 1 (sour), Cress plant 1", "Line 2 was taken as more of the line above. Likewise line 3."},
	{"notes on their own lines", "Nettle\nIt stings when it is raw.\n\nDock\nIt soothes that sting.", "hills: Nettle plant 1 (It stings when it is raw.), Dock plant 1 (It soothes that sting.)", ""},
	{"long names with commas", "- Nettle, which stings any hand that picks it without a stout glove\n- Dock—sour", "hills: Nettle plant 1 (which stings any hand that picks it without a stout glove), Dock plant 1 (sour)", ""},
	{"indented lines", "Swamp\n  A\n    Best in May\n  B", "swamp: A plant 1 (Best in May), B plant 1", ""},
	{"bare headings with more words", "Swamp plants\nA\n\nCommon coast herbs\nB", "swamp: A plant 20; coast: B plant 20", "Line 2 has no odds"},
	{"bare title", "Swamp Greens\n\nA\nB", "swamp: A plant 1, B plant 1", ""},
	{"names with a word after", "Nettle, young\nDock, old", listed, "ignored column B"},
	{"a kind's word over kinds", "|Plant|\n|-|\n|Berries|", "hills: Berries plant 1", ""},
	{"numbers and tabs under a header", "DC\tHerb\n10\tNettle\n10\tDock", listed, "ignored “DC”"},
	{"other digits", "name;weight\nA;1 200\nB;３", "hills: A plant 1200, B plant 3", ""},
	{"a terrain over the names", "d4,Swamp herbs\n1-3,Bog mint\n4,Reed", "swamp: Bog mint plant 3, Reed plant 1", ""},
	{"title right above a header", "My foraging table\nHerb\nNettle\nDock", listed, "left out line 2"},
	{"headings in prose", "## What did you find today?\n- A\n## Whatever grows near the coast\n- B", "hills: A plant 1; coast: B plant 1", "left out line 1"},
	{"header over mushrooms", "Mushrooms\nMorel\nBlewit", "hills: Morel plant 1, Blewit plant 1", "left out line 1"},
	{"tags in brackets", "A (hills, common)\nB (swamp, rare, fungus)\nC (root)", "hills: A plant 20, C (root) plant 20; swamp: B fungus 5", "Line 1 has “hills, common” after its name"},
	{"tags after dashes", "A - coast - rare - salty\nB - swamp\nC - rare in May", "coast: A plant 5 (salty); swamp: B plant 20; hills: C plant 20 (rare in May)", ""},
	{"other words in brackets", "A (raw, young)\nB (dried, old)", "hills: A (raw, young) plant 1, B (dried, old) plant 1", ""},
	{"paragraphs with bold names", "**A** is a sour leaf.\n\n**B** (swamp, rare) Starchy roots.\n\n**C**, a red weed.", "hills: A plant 20 (is a sour leaf.), C plant 20 (a red weed.); swamp: B plant 5 (Starchy roots.)", ""},
	{"remarks after commas", "Nettle, a stinging leaf\nDock\nCress, hot", listed + ", Cress plant 1", "ignored column B"},
	{"short sentences under names", "A\nSour leaf.\nB\nAllium sp.", "hills: A plant 1 (Sour leaf.), B plant 1, Allium sp. plant 1", ""},
	{"names and notes in twos", "A\nSour leaf\n\nB\nStarchy root", "hills: A plant 1 (Sour leaf), B plant 1 (Starchy root)", "Line 2 was taken as more"},
	{"groups of lines", "Fey\nA\n\nAsh\nB", "hills: Fey plant 1, A plant 1, Ash plant 1, B plant 1", "Line 1 opens a group of lines, and was taken as a food. If such lines are terrains, give terrain-column:headings."},
	{"lines under bullets", "- A\nSour leaf\n- B\nstarchy", "hills: A plant 1 (Sour leaf), B plant 1 (starchy)", ""},
	{"labels between bullets", "Fey\n- A\nsour\nAsh\n- B", "Fey: A plant 1 (sour); Ash: B plant 1", "The headings give “Fey”, “Ash”."},
	{"foods listed in a cell", "Terrain,Herbs\nSwamp,\"A, B, and C\"\nCoast,D", "swamp: A plant 1, B plant 1, C plant 1; coast: D plant 1", "Row 2 lists several foods"},
	{"commas in a name", "Terrain,Name\nSwamp,\"A, red, young\"", "swamp: A, red, young plant 1", ""},
	{"brackets in cells", "A (raw, young),swamp\nB (dried, old),coast", "swamp: A (raw, young) plant 1; coast: B (dried, old) plant 1", ""},
	{"a label after bullets", "- A\nSwamp\n- B", "hills: A plant 1; swamp: B plant 1", ""},
	{"nothing in a name", "Good for nothing weed\nNothing-nut", "hills: Good for nothing weed plant 1, Nothing-nut plant 1", ""},
	{"one comma in a cell", "Terrain,Herbs\nSwamp,\"A, red\"", "swamp: A, red plant 1", ""},
	{"results that are no food", "d4,Result\n1,You find nothing.\n2,GM's choice\n3,2d4 Nettle\n4,You find Dock", listed, "Row 4 has “2d4” before its name"},
	{"a heading among divisions", "# Swamp\n## Poisonous\n- A\n## Mushrooms\n- B", "swamp: A plant 1, B fungus 1", "left out line 2"},
	{"bare headings with rarities", "SWAMP (common)\nA\n\nSWAMP (rare)\nB", "swamp: A plant 20, B plant 5", "gives the rarity “common”"},
	{"terrains denied", "name,terrain\nA,any except swamp\nB,swamp\nC,\"coast, not hills\"\nD,not coast", "coast: A plant 1, C plant 1; swamp: B plant 1, D plant 1", "Row 2 keeps its food out of “swamp”"},
	{"terrain denied in a title", "# Not found in the desert\n- Nettle\n- Dock", listed, "left out line 1"},
	{"dittos", "name,terrain\nA,swamp\nB,ditto\nC,varies", "swamp: A plant 1, B plant 1, C plant 1", "taken as “swamp” from above"},
	{"numbered columns of terrains", "name,Terrain 1,Terrain 2\nA,swamp,coast\nB,,coast", "swamp: A plant 1; coast: A plant 1, B plant 1", ""},
	{"percentages under any header", "name,How often\nA,60%\nB,30%\nC,10%", "hills: A plant 60, B plant 30, C plant 10", "“How often” → odds"},
	{"percentages of no whole", "name,Poison\nNettle,60%\nDock,5%\nCress,5%", listed + ", Cress plant 1", "ignored “Poison”"},
	{"names under no header, before others", "d4,,Effect\n1-2,Nettle,Cures scurvy\n3-4,Dock,Filling", "hills: Nettle plant 2, Dock plant 2", "column B → name"},
	{"RollTable", `{"name": "Swamp finds", "formula": "2d4", "results": [{"text": "A", "range": [2, 4]}, {"text": "B", "range": [5, 5]}, {"text": "Coast", "documentCollection": "RollTable", "range": [6, 8]}]}`, "swamp: A plant 6, B plant 4", "left out result 3"},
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
			if told := strings.Join(told(sheet), "\n"); !strings.Contains(told, c.told) {
				t.Errorf("the GM is not told %q in:\n%s", c.told, told)
			}
		})
	}
}

func TestCleanFileListsEveryColumnAndAssumesNothing(t *testing.T) {
	sheet, err := Read([]byte("2d6,Herb,Terrain,Kind,Cost,Rarity\n2-12,Nettle,swamp,herb,1 sp,rare"), Options{})
	want := Sheet{
		Tables:  []rules.Table{{Terrain: "swamp", Foods: []rules.Food{{Name: "Nettle", Kind: rules.Plant, Weight: 36}}}},
		Columns: []string{"“2d6” → 2d6 odds", "“Herb” → name", "“Terrain” → terrain", "“Kind” → kind"},
		Ignored: []string{"“Cost”", "“Rarity”"},
	}
	if diff := cmp.Diff(want, sheet, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Errorf("error %v, (-want +got):\n%s", err, diff)
	}
}

func TestOptions(t *testing.T) {
	const file = "My finds\nLatin,Name,Realm,Terrain,Share,Weight\nUrtica,Nettle,Fey,swamp,3,10\nRumex,Dock,Ash,swamp,1,20"
	swamp := []rules.Terrain{"swamp"}
	for _, c := range []struct {
		name, file string
		options    Options
		want       string // the foods, or a part of the refusal
	}{
		{"none", file, Options{}, "swamp: Nettle plant 10, Dock plant 20"},
		{"headers", file, Options{Name: "latin", Terrain: "REALM", Odds: "Share"}, "Fey: Urtica plant 3; Ash: Rumex plant 1"},
		{"numbers and letters", file, Options{Name: "1", Terrain: "c", Odds: "column E"}, "Fey: Urtica plant 3; Ash: Rumex plant 1"},
		{"no terrains or odds", file, Options{Here: "hills", Terrain: "none", Odds: "None"}, listed},
		{"a header before a letter", "B,A\nNettle,Urtica\nDock,Rumex", Options{Here: "hills", Name: "B"}, listed},
		{"a header under a wide title", "Pickings, by season\nAlpha,Beta\nUrtica,Nettle\nRumex,Dock", Options{Here: "hills", Name: "Beta"}, listed},
		{"one of two names", "Herb,Ingredient\nx,Nettle\ny,Dock", Options{Here: "hills", Name: "Ingredient"}, listed},
		{"a list's header", "Fungi\nNettle\nDock", Options{Here: "hills", Name: "Fungi"}, listed},
		{"rolls", "Name,Span\nA,1-2\nB,9-9", Options{Here: "hills", Odds: "Span"}, "hills: A plant 2, B plant 1"},
		{"overlapping rolls", "d6,Name\n1-3,Nettle\n1-6,Dock", Options{Here: "hills", Odds: "none"}, listed},
		{"headings that are no terrains", "## Tasty\n- Nettle\n## Nasty\n- Dock", Options{Here: "hills", Terrain: "none"}, listed},
		{"a typed terrain outranks a title", "## Coast\n- A", Options{Typed: swamp}, "swamp: A plant 1"},
		{"a typed terrain serves described habitats", "Name,Habitat\nA,banks near old walls", Options{Typed: swamp}, "swamp: A plant 1"},
		{"several typed terrains", "A", Options{Typed: []rules.Terrain{"swamp", "Fey"}}, "swamp: A plant 1; Fey: A plant 1"},
		{"the campaign's terrains", "Name,Realm\nA,Fey", Options{Known: []rules.Terrain{"Fey"}}, "Fey: A plant 1"},
		{"lines as headings", "Swamp\nA\n\nFey\nB", Options{Terrain: "headings"}, "swamp: A plant 1; Fey: B plant 1"},
		{"rows as headings", "Name,Cost\nFey herbs,\nA,1\nAsh,\nB,2", Options{Terrain: "headings"}, "Fey: A plant 1; Ash: B plant 1"},
		{"rows as foods", "Name,Cost\nSwamp,\nNettle,1\nDock,", Options{Here: "hills", Terrain: "none"}, listed},
		{"items as headings", "- Fey\n  - A\n- Ash\n  - B", Options{Terrain: "headings"}, "Fey: A plant 1; Ash: B plant 1"},
		{"items as foods", "- A\n  - Sour", Options{Here: "hills", Terrain: "none"}, "hills: A plant 1 (Sour)"},
		{"headers as headings", "Ash,Fey\nAcorn,Beet", Options{Terrain: "headings"}, "Ash: Acorn plant 1; Fey: Beet plant 1"},
		{"terrains before their foods", "Swamp: A, B.\nFey: C", Options{Terrain: "1"}, "swamp: A plant 1, B plant 1; Fey: C plant 1"},
		{"foods after their terrains", "Swamp: A, B.\nFey: C", Options{Name: "2"}, "swamp: A plant 1, B plant 1; Fey: C plant 1"},
		{"no such column", file, Options{Terrain: "G"}, "The file has no column “G”. Give terrain-column a header, a number or a letter; it has “Latin”, “Name”, “Realm”, “Terrain”, “Share” and “Weight”."},
		{"no names", file, Options{Name: "none"}, "The file has no column “none”."},
		{"no odds in it", file, Options{Odds: "Realm"}, "The column “Realm” holds no rolls, numbers or rarity words."},
		{"one column twice", file, Options{Name: "A", Terrain: "1"}, "The column “Latin” is given for two things."},
	} {
		t.Run(c.name, func(t *testing.T) {
			sheet, err := Read([]byte(c.file), c.options)
			if got := brief(sheet.Tables); got != c.want && (err == nil || !strings.HasPrefix(err.Error(), c.want)) {
				t.Errorf("got %q and error %v, want %q", got, err, c.want)
			}
		})
	}
}

func TestATypedTerrainThatGoesUnusedIsNamed(t *testing.T) {
	for file, unused := range map[string]bool{"name,terrain\nA,coast": true, "name,terrain\nA,coast\nB,": false} {
		sheet, err := Read([]byte(file), Options{Typed: []rules.Terrain{"swamp"}})
		if said := strings.Contains(strings.Join(sheet.Notes, " "), "terrain option was not used"); err != nil || said != unused {
			t.Errorf("%q gave error %v and notes %q", file, err, sheet.Notes)
		}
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
	{"habitat in prose", "Name,Habitat\nA,\"Damp, shady banks near old walls\"", "such as “Damp, shady banks near old walls”, and not terrains. Give terrain-column"},
	{"aligned with spaces", "d6   Herb    Rarity\n1-3  Acorn   common\n4-6  Morel   rare", "Line 1, “d6 Herb Rarity”, has columns that are only lined up"},
	{"Markdown without names", "text\n\n|a|b|\n|-|-|\n|1|2|", "Line 3, “a, b”"},
	{"two names", "Herb,Ingredient\nA,B", "“Herb” and “Ingredient”"},
	{"long name", "name\n" + strings.Repeat("a", 61), "line 2, the name “" + strings.Repeat("a", 59) + "…” has 61 characters"},
	{"broken formula", "name,kind\n#REF!,plant", "Row 2 has the spreadsheet error"},
	{"ragged", "name,note\nA,\"x\ny\"\nB,sour, good", "Row 3, “B, sour, good”, has more cells"},
	{"open quote", "name,note\nA,\"x\nB,y\nC,\"z\"", "Row 2 opens a quotation mark"},
	{"nested list", "- Greyholm\n  - Dock", "Line 2, “Dock”, is nested"},
	{"two kinds", "name,kind\nA,plant\na,fish", "Row 3 lists “a” as fish, but row 2"},
	{"heavy", "name,weight\nA,1000001", "up to 1,000,000"},
	{"heavy together", "name,weight\nA,1000000\nA,1", "add up to more"},
	{"thousands", "name;weight\nA;1.000\nB;20", "thousands or a decimal"},
	{"overlap", "d6,name\n1-3,A\n3-6,B", "Row 3 has the roll “3-6”, which overlaps “1-3” on row 2"},
	{"off the die", "2d6,name\n1-12,A", "does not fit its column of 2d6 odds"},
	{"backwards", "d6,name\n6-1,A", "does not fit its column of d6 odds"},
	{"too many dice", "99d6,name\n100,A", "at most 10 dice"},
	{"date", "d20,name\n3-Jan,A\n13-20,B", "Row 2 has the odds “3-Jan”, which look like a range that a spreadsheet turned into a date"},
	{"only dates", "Roll;name\n01.03.2026;A", "into a date"},
	{"serial date", "d20,name\n46025,A", "into a date"},
	{"date among weights", "name,chance\nA,2\nB,3 January", "Row 3 has the odds “3 January”, which look like"},
	{"date under any header", "#,name\n3-Mär,A\n13-20,B", "into a date"},
	{"two columns like names", "Alpha,Beta\nBog mint,Sea kale\nFen lily,Red dulse", "Say which with name-column"},
	{"a terrain among columns of names", "Ash,Underdark\nCinder root,Glowcap\nAsh yam,Ripplebark", "give terrain-column:headings"},
	{"three columns of names", "Ash,Fey,Gloom\nCinder root,Moonpetal,Glowcap\nAsh yam,Dreamleaf,Ripplebark", "give terrain-column:headings"},
	{"too many tables", strings.Repeat("|a|b|c|d|e|\n|-|\n", 1001), "too many tables: by line 2001"},
	{"header or food", "Fungi\nAcorns\nNettles", "Line 1, “Fungi”, could be a header or a food"},
	{"a food's properties", "## Nettle\n- Rarity: common\n## Dock\n- Rarity: rare", "Line 2, “Rarity, common”, says something about a food"},
	{"prose under foods", "## Nettle\nIt stings.\n## Dock\nIt soothes.", "Line 2, “It stings.”, says something about a food"},
	{"a kind before a word", "Berry, red\nBerry, blue", "Say which with name-column"},
	{"cells in a list", "Nettle\nDock,sour\nCress\nLeek", "Line 2, “Dock, sour”, has several columns"},
	{"too many rows to read", strings.Repeat("A\n", limits.Rows+1), "limit of 5,000"},
	{"too many rows", "name,kind\n" + strings.Repeat("A,plant\n", maxFoods+1), "limit of 5,000"},
	{"too many lines", strings.Repeat("A\n", maxFoods+1), "limit of 5,000"},
	{"too many in Markdown", "|name|\n|-|\n" + strings.Repeat("|A|\n", maxFoods+1), "limit of 5,000"},
	{"too many by terrain", "name,terrain\n" + strings.Repeat("A,a/b/c\n", 2000), "limit of 5,000"},
	{"too many columns", "name,kind" + strings.Repeat(",x", limits.Columns), "limit of 200 columns"},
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
	_, err := Read([]byte("name,terrain\nA,swamp\nB,swamp\nC,"), Options{})
	const want = "Row 4, “C”, has no terrain. Give the terrain option, or say which column has them with terrain-column."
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
		shown := told(sheet)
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
		if _, err := Read(file, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkReadCrafted(b *testing.B) {
	for name, c := range map[string]struct{ start, again string }{
		"headers":  {"", strings.Repeat("Swamp,", 199) + "Coast\n"},
		"cells":    {"|name" + strings.Repeat("|x", 199) + "\n|-|\n", strings.Repeat("|*a*", 200) + "\n"},
		"links":    {"- ", "[["},
		"headings": {"", "# " + strings.Repeat("swamp a ", 24) + "\n- a\n"},
	} {
		file := []byte(c.start + strings.Repeat(c.again, (MaxBytes-len(c.start))/len(c.again)))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Read(file, hills) // some are refused
			}
		})
	}
}
