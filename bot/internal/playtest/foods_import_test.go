package playtest

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

// saveAsWorkbook does to a CSV file what a spreadsheet would, but keeps all of it text.
func saveAsWorkbook(t testingT, file []byte, edit func(*excelize.File)) []byte {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(file, []byte("\ufeff")))).ReadAll()
	must(t, err)
	book := excelize.NewFile()
	for i, row := range rows {
		must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	edit(book)
	saved, err := book.WriteToBuffer()
	must(t, err)
	return saved.Bytes()
}

func TestAnExportSavedAsAWorkbookImportsUnchanged(t *testing.T) {
	g := newGame(t, "/region set terrain:fields")
	g.file = []byte("name,terrain,kind,note\n'=1+1,'Salt and Ash,bug,'+2 to mood\n")
	g.play("/foods import file:a.csv")
	before := g.dump(gameTables)
	g.file = saveAsWorkbook(t, g.play("/foods export").Files[0].Data, func(*excelize.File) {})
	g.says(g.play("/foods reset", "/foods import file:foods.xlsx"), "New terrain: Salt and Ash (1 food)", "!Assumed", "!Left out")
	if diff := cmp.Diff(before, g.dump(gameTables)); diff != "" {
		t.Error(diff)
	}
}

func TestAWorkbooksSheetsAreTerrainsAndItsDatesAreNamed(t *testing.T) {
	g := newGame(t, "/region set terrain:fields")
	g.file = saveAsWorkbook(t, []byte("d6,Herb\n1-3,Reed\n4-6,Cress\n"), func(book *excelize.File) {
		must(t, book.SetSheetName("Sheet1", "Swamp"))
		_, err := book.NewSheet("Read me")
		must(t, err)
		must(t, book.SetCellValue("Read me", "A1", "Print on card"))
		date, err := book.NewStyle(&excelize.Style{NumFmt: 14})
		must(t, err)
		must(t, book.SetCellValue("Swamp", "A2", 46025))
		must(t, book.SetCellStyle("Swamp", "A2", "A2", date))
	})
	g.refused("/foods import file:a.xlsx", "Row 2 of “Swamp”", "turned into a date", "odds-column")
	g.says(g.play("/foods import file:a.xlsx odds-column:none"), "Table replaced: swamp (2 foods)", "Ignored: “d6”", "row 1 of “Read me”, “Print on card”")
}

func TestASheetWithoutTerrainsIsLeftOutBesideOneWithThem(t *testing.T) {
	g := newGame(t, "/region set terrain:fields")
	g.file = saveAsWorkbook(t, []byte("Herb,Terrain\nReed,forest\nCress,forrest\n"), func(book *excelize.File) {
		_, err := book.NewSheet("Prices")
		must(t, err)
		must(t, book.SetSheetRow("Prices", "A1", &[]string{"Item", "Cost"}))
		must(t, book.SetSheetRow("Prices", "A2", &[]string{"Sickle", "2"}))
	})
	g.says(g.play("/foods import file:a.xlsx"), "Read 2 foods", "Reed (plant, 100%); Cress", "row 1 of “Prices”", "woodland by forrest")
	g.says(g.play("/foods import file:a.xlsx terrain-column:headings"), "Prices (1 food)")
}

func TestAnUntidyFileStillShowsWhatWasAssumed(t *testing.T) {
	g := newGame(t, "/region set terrain:fields")
	g.file = []byte("name,terrain" + strings.Repeat(",x", 3) + "\n")
	for i := range 200 {
		g.file = fmt.Appendf(g.file, "Herb %d,Land %[1]d,a,b,c\nNothing,Land %[1]d,,,\n", i)
	}
	g.says(g.play("/foods import file:a.csv"), "New terrains: Land 0 (1 food)", "Left out: row 3", "all are plants", "has what happened in full")
}

func BenchmarkImportWorkbook(b *testing.B) {
	g := newGame(b, "/region set biome:lush")
	g.file = saveAsWorkbook(b, foodTable(5000), func(*excelize.File) {})
	g.time(b, "/foods import file:herbs.xlsx", 0)
}
