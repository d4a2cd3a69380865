package foodfile

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"forager/bot/internal/spelling"
	"forager/rules"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestWrite(t *testing.T) {
	got := Write([]rules.Table{{Terrain: "Salt and Ash", Foods: []rules.Food{
		{Name: "Cèpe, brown", Kind: rules.Fungus, Weight: 3, Place: "log", Note: "+1 to mood;=A1"},
		{Name: "1-2", Kind: rules.Bug, Weight: 1, Note: "'Tis good"},
	}}})
	const want = "\ufeffname,terrain,kind,weight,place,note\r\n" +
		"\"Cèpe, brown\",'Salt and Ash,fungus,3,log,'+1 to mood;'=A1\r\n" +
		"'1-2,'Salt and Ash,bug,1,,'Tis good\r\n"
	if string(got) != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

// awkward text is made of what means something to a spreadsheet or to Read.
var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := rapid.OneOf(rapid.StringN(1, 3, -1), rapid.SampledFrom([]string{
		"=", "+", "-", "@", "'", `"`, ",", ";", "/", "|", " ", "#", "*", ".", "1", "00", "1-2", "---|---", "sep=;", "#REF!",
		"name", "terrain", "kind", "plant", "d6", "total", "nothing", "any", " and ", "Swamp", "lush", "n/a", "None", "?", " near old walls",
		"[[", "]]", "](x)", "Roll on ", "Note: ", "yes", "not ", "ditto", "2d4 ", "(swamp)",
	}))
	return rules.OneLine(strings.Join(rapid.SliceOfN(pieces, 0, 4).Draw(t, "pieces"), ""))
})

var names = rapid.Map(awkward, func(text string) rules.Name { return rules.Name(text) }).Filter(func(n rules.Name) bool {
	_, err := rules.ParseName(string(n))
	return err == nil
})

var foods = rapid.Custom(func(t *rapid.T) rules.Food {
	return rules.Food{
		Name:   names.Draw(t, "name"),
		Kind:   rapid.SampledFrom(rules.Kinds()).Draw(t, "kind"),
		Place:  rapid.OneOf(rapid.Just[rules.Name](""), names).Draw(t, "place"),
		Weight: rapid.IntRange(1, rules.MaxWeight).Draw(t, "weight"),
		Note:   awkward.Draw(t, "note"),
	}
})

var validTables = rapid.Custom(func(t *rapid.T) rules.Table {
	own := names.Filter(func(n rules.Name) bool { return !strings.Contains(string(n), ",") && spelling.BuiltIn(n.Key()) == "" })
	return rules.Table{
		Terrain: rapid.OneOf(rapid.SampledFrom(rules.Terrains()), rapid.Map(own, func(n rules.Name) rules.Terrain { return rules.Terrain(n) })).Draw(t, "terrain"),
		Foods:   rapid.SliceOfNDistinct(foods, 1, 5, func(f rules.Food) rules.Key { return f.Name.Key() }).Draw(t, "foods"),
	}
})

func TestWriteReadsBackAndRunsNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		terrain := func(table rules.Table) rules.Key { return rules.Name(table.Terrain).Key() }
		checkRoundTrip(t, rapid.SliceOfNDistinct(validTables, 1, 4, terrain).Draw(t, "tables"))
	})
}

func checkRoundTrip(t rapid.TB, tables []rules.Table) {
	t.Helper()
	file := Write(tables)
	sheet, err := Read(file, Options{})
	assumed := sheet.LeftOut != nil || sheet.Assumed != nil || slices.ContainsFunc(sheet.Notes, func(note string) bool { return !strings.Contains(note, "is named like a terrain") })
	if diff := cmp.Diff(tables, sheet.Tables); err != nil || diff != "" || assumed {
		t.Fatalf("%q gave error %v, notes %q, (-want +got):\n%s", file, err, sheet.Notes, diff)
	}
	for _, sep := range ",;" {
		r := csv.NewReader(bytes.NewReader(file))
		r.Comma, r.FieldsPerRecord, r.LazyQuotes = sep, -1, true
		records, err := r.ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, record := range records {
			for _, cell := range record {
				if strings.IndexAny(cell, "=+-@\t\r") == 0 {
					t.Fatalf("cut at %q, the cell %q starts a formula", sep, cell)
				}
			}
		}
	}
}
