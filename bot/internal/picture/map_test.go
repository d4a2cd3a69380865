package picture

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"forager/rules"
)

func at(column, row int) rules.Coord { return rules.Coord{Column: column, Row: row} }

func through(v MapView, stops ...rules.Coord) []rules.Coord {
	way := stops[:1:1]
	for i, to := range stops[1:] {
		for _, h := range v.Layout.Hex(stops[i]).Line(v.Layout.Hex(to)) {
			way = append(way, v.Layout.Coord(h))
		}
	}
	return way
}

// crowded has everything that can be drawn, around 0101. Its last column has no tiles.
func crowded() MapView {
	v := MapView{Layout: rules.EvenColumnsLower, Centre: at(1, 1), Day: 12, Own: true, Parties: []rules.Coord{at(1, 1), at(3, 4)}}
	v.Trail, v.Course = through(v, at(-6, 4), at(-1, 3), at(1, 1)), through(v, at(1, 1), at(5, -1))
	v.Camps = map[rules.Coord]rules.Condition{at(1, 1): rules.Rich, at(-1, 3): rules.Stripped, at(2, 5): rules.PickedOver}
	roads, rivers := v.crossings(through(v, at(-3, 0), at(1, 1), at(3, 0), at(3, 5))), v.crossings(through(v, at(0, -4), at(-1, 0), at(1, 4), at(0, 6)))
	terrains := append(rules.Terrains(), rules.OpenWater, "Ash waste", "Fungal wood", "荒野", "Salt pans of the uttermost south", "Fey")
	labels := map[rules.Coord]rules.Name{at(1, 1): "Aldery", at(-3, -2): "The Tower of the Ninth Magus", at(-1, -2): "Château d’Œuf", at(4, 2): "Оскол", at(2, -3): "東京"}
	for i := range 72 {
		c := at(i/9-3, i%9-3)
		tile := rules.Tile{At: c, Terrain: terrains[i/2%len(terrains)], Label: labels[c], Roads: roads[c], Rivers: rivers[c]}
		v.Tiles = append(v.Tiles, MapTile{tile, c.Column > 1 && c.Row < -1})
	}
	return v
}

func mapped(t *testing.T, v MapView) []byte {
	t.Helper()
	file, err := Map(v)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestWhatChangesAMap(t *testing.T) {
	before := mapped(t, crowded())
	for name, c := range map[string]struct {
		change func(*MapView)
		shows  bool
	}{
		"the order of tiles": {func(v *MapView) { slices.Reverse(v.Tiles) }, false},
		"a tile out of reach": {func(v *MapView) {
			v.Tiles = append(v.Tiles, MapTile{Tile: rules.Tile{At: at(1, 2+Reach), Terrain: "Abyss", Label: "Pit", Roads: 1}})
		}, false},
		"a party out of reach": {func(v *MapView) { v.Parties = append(v.Parties, at(2+Reach, 1)) }, false},
		"a camp out of reach":  {func(v *MapView) { v.Camps[at(-Reach, 1)] = rules.Thinning }, false},
		"a leap in the trail":  {func(v *MapView) { v.Trail = slices.Insert(v.Trail, 0, at(4, 4)) }, false},
		"a region and its secrets": {func(v *MapView) {
			v.Tiles[0].Region, v.Tiles[0].Risk, v.Tiles[0].Danger = "Mire", rules.HighRisk, rules.Conceal(2)
		}, false},
		"a label the fonts lack":    {func(v *MapView) { v.Tiles[0].Label = "Inn 🍺" }, false},
		"the end of a long label":   {func(v *MapView) { v.Tiles[1].Label += " and his cat" }, false},
		"a label":                   {func(v *MapView) { v.Tiles[0].Label = "I" }, true},
		"a veil":                    {func(v *MapView) { v.Tiles[0].Hidden = true }, true},
		"a road":                    {func(v *MapView) { v.Tiles[0].Roads = 1 }, true},
		"a river":                   {func(v *MapView) { v.Tiles[0].Rivers = 1 }, true},
		"the layout":                {func(v *MapView) { v.Layout = rules.OddColumnsLower }, true},
		"the day":                   {func(v *MapView) { v.Day++ }, true},
		"whose party it is":         {func(v *MapView) { v.Own = false }, true},
		"a party in the same hex":   {func(v *MapView) { v.Parties = append(v.Parties, v.Parties[0]) }, true},
		"a shorter trail":           {func(v *MapView) { v.Trail = v.Trail[4:] }, true},
		"a course over blank paper": {func(v *MapView) { v.Course = append(v.Course, at(5, 0)) }, true},
		"the land of a camp":        {func(v *MapView) { v.Camps[at(1, 1)] = rules.Thinning }, true},
	} {
		v := crowded()
		if c.change(&v); bytes.Equal(mapped(t, v), before) == c.shows {
			t.Errorf("%s shows: %v", name, !c.shows)
		}
	}
}

func TestEveryTerrainHasASignOfItsOwn(t *testing.T) {
	terrains := append(rules.Terrains(), rules.OpenWater)
	for _, terrain := range terrains {
		if looks()[terrain].sign == nil {
			t.Errorf("%s has no sign", terrain)
		}
	}
	seen := map[string]rules.Terrain{}
	for terrain, l := range looksOf(append(terrains, "a", "b", "c", "d", "e", "f")) {
		p := newCanvas(40)
		p.fill(soot, l.sign, point{20, 20}, 12)
		if other, same := seen[string(p.Pix)]; same {
			t.Errorf("%s has the sign of %s", terrain, other)
		}
		seen[string(p.Pix)] = terrain
	}
}

func TestTheLegendHasOnlyWhatIsShown(t *testing.T) {
	v := MapView{Centre: at(1, 1), Parties: []rules.Coord{at(9, 9), at(2, 2)}, Own: true, Course: []rules.Coord{at(5, 1), at(6, 1)}}
	v.Tiles = []MapTile{{Tile: rules.Tile{At: at(1, 1), Rivers: 1}}, {Tile: rules.Tile{At: at(6, 1), Roads: 1}, Hidden: true}}
	var names []string
	for _, k := range new(mapCanvas).keys([]rules.Terrain{"deep-forest"}, v.cells()) {
		names = append(names, k.name)
	}
	if got, want := strings.Join(names, ", "), "Deep Forest, River, Course, Other party"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCellsFillTheGrid(t *testing.T) {
	for _, layout := range rules.Layouts() {
		for column := -1; column < 1; column++ {
			for _, c := range (MapView{Layout: layout, Centre: at(column, -7)}).cells() {
				if c.centre.x < cellRadius || c.centre.x > width-cellRadius || c.centre.y < gridTop+43 || c.centre.y > gridBottom-43 {
					t.Errorf("%s, column %d: %v lies at %v", layout, column, c.At, c.centre)
				}
			}
		}
	}
}

func TestAnyNumberOfTerrainsFitThePalette(t *testing.T) {
	v := crowded()
	for i := 32; i < len(v.Tiles); i++ {
		v.Tiles[i].Terrain = rules.Terrain(v.Tiles[i].At.String())
	}
	if img, err := png.Decode(bytes.NewReader(mapped(t, v))); err != nil || img.(*image.Paletted).Rect.Dx() != width {
		t.Error("the picture is not as wide as it should be, or:", err)
	}
}

func TestACampsUnknownConditionIsNamed(t *testing.T) {
	v := crowded()
	v.Camps[at(2, 2)] = "flooded"
	if _, err := Map(v); err == nil || !strings.Contains(err.Error(), `0202 has the unknown condition "flooded"`) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkMap(b *testing.B) {
	v := crowded()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Map(v); err != nil {
			b.Fatal(err)
		}
	}
}
