package foodfile

import (
	"strconv"

	"forager/bot/internal/tablefile"
	"forager/rules"
)

// Write returns the tables as a CSV file that Read turns back into the same
// tables, and in which no cell can run as a formula.
func Write(tables []rules.Table) []byte {
	records := [][]string{{"name", "terrain", "kind", "weight", "place", "note"}}
	for _, table := range tables {
		terrain := string(table.Terrain)
		if prose(terrain) {
			terrain = "'" + terrain
		}
		for _, f := range table.Foods {
			records = append(records, []string{
				tablefile.Guard(string(f.Name)), tablefile.Guard(terrain), string(f.Kind), strconv.Itoa(f.Weight), tablefile.Guard(string(f.Place)), tablefile.Guard(f.Note),
			})
		}
	}
	return tablefile.CSV(records)
}
