package mapfile

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"forager/rules"
)

func readsBack(t *testing.T, m Map) {
	t.Helper()
	file := Write(m)
	again, err := Read(file, Options{Own: campaign.Own})
	if err != nil || again.Layout != m.Layout || !slices.Equal(again.Tiles, m.Tiles) || again.Guessed > 0 || again.Notes != nil {
		t.Errorf("%.500q came back as %.500q, with the notes %q and error %v", file, brief(again), again.Notes, err)
	}
}

func TestAnExportReadsBack(t *testing.T) {
	m := Map{Layout: rules.OddColumnsLower}
	names := []rules.Name{"=1+1", "-x", "@a", "a;=b", "'=c", "None", "?", "[[Tor]]", "*Star*", `"Q", r`, "0412", "#REF!", "hex", "terrain", "a|b", "東京", "'tis"}
	for i, terrain := range slices.Concat(rules.Terrains(), campaign.Own, []rules.Terrain{rules.OpenWater}) {
		name := names[i%len(names)]
		m.Tiles = append(m.Tiles, rules.Tile{
			At: rules.Coord{Column: 12*i - 108, Row: 10 - 2*i}, Terrain: terrain, Label: name, Region: name,
			Risk: rules.Risks()[i%3], Danger: rules.Conceal(i%7 - 3), Roads: rules.Sides(i), Rivers: rules.Sides(63 - i),
		})
	}
	readsBack(t, m)
	for _, tile := range m.Tiles {
		readsBack(t, Map{Layout: rules.EvenColumnsLower, Tiles: []rules.Tile{tile}})
	}

	records, _ := csv.NewReader(bytes.NewReader(Write(m))).ReadAll()
	for _, record := range records {
		for cell := range strings.SplitSeq(strings.Join(record[:4], ";"), ";") {
			if strings.IndexAny(cell, "=+-@") == 0 {
				t.Errorf("a spreadsheet would run %q", cell)
			}
		}
	}
}

func TestTheLargestMapReadsBack(t *testing.T) {
	m, err := Read([]byte(grid("", "%d.%d mountain \""+strings.Repeat("x", rules.MaxName)+"\"\n", MaxHexes)), Options{})
	if err != nil {
		t.Fatal(err)
	}
	readsBack(t, m)
}

func fuzz(f *testing.F, textMapper bool) {
	f.Helper()
	for _, c := range files {
		if isTextMapper(c.file) == textMapper {
			f.Add([]byte(c.file))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Read(data, campaign)
		said := m.Notes
		if err != nil {
			said = []string{err.Error()}
		} else {
			readsBack(t, m)
		}
		for _, sentence := range said {
			if sentence != rules.OneLine(sentence) {
				t.Errorf("%q is not one plain line", sentence)
			}
		}
	})
}

func FuzzTextMapper(f *testing.F) { fuzz(f, true) }
func FuzzKey(f *testing.F)        { fuzz(f, false) }
