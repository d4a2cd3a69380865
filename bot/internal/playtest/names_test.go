package playtest

import (
	"os"
	"testing"
)

func TestNamesThatDifferInTheirNumbersAreDifferent(t *testing.T) {
	for _, pair := range [][2]string{{"Hex 1-12", "Hex 11-2"}, {"3,4", "-3,4"}, {"0 1", "0 -1"}} {
		a, b := pair[0], pair[1]
		g := newGame(t, "/region set biome:lush name:"+a, "/region set biome:barren name:"+b, "/camp make name:"+a)
		g.says(g.play("/camp make name:"+b), "makes camp")
		g.says(g.play("/region set name:"+a), "lush biome")
		g.says(g.play("/character create name:"+a, "/character create name:"+b, "/character list"), "2 characters")
		g.says(g.play("/larder add rations:1 food:"+a, "/larder add rations:2 food:"+b, "/larder discard food:"+a), "2 rations left")
	}
}

func TestABlankNameIsRefused(t *testing.T) {
	g := newGame(t, "/region set biome:lush", "/character create name:Bo")
	for _, line := range []string{
		"/region set biome:lush name:", "/region prepare biome:lush name:", "/camp make name:",
		"/character create name:", "/character edit name:", "/larder add rations:1 food:", "/foods import file:a.csv terrain:",
	} {
		g.refused(line+"\u3164", "can be seen")
		g.refused(line+"\u2800 \u2800", "can be seen")
	}
	g.says(g.play("@\u3164", "/forage"), "Forager joins the party")
}

// Format 1 ignored all separators in a name, and took blank ones.
func TestFormat1NamesAreFoundAsBefore(t *testing.T) {
	script, err := os.ReadFile("../../testdata/released/1/numbers.sql")
	must(t, err)
	stored, imported := openGame(t, string(script)), newGame(t)
	stored.place.Guild = ""
	imported.file, err = os.ReadFile("../../testdata/released/1/numbers.json")
	must(t, err)
	imported.play("/campaign import file:a.json", "[Confirm]")
	for _, g := range []*game{stored, imported} {
		g.says(g.play("/region set name:hex 1-12 risk:high"), "The party is in Hex 1-12")
		g.refused("/camp make name:-3, 4", "already camped")
		g.refused("/knowledge grant food:Root 1-12 character:Guard 11-2", "already knows")
		g.says(g.play("/foods list terrain:Zone 1-2"), "2 foods")
		g.says(g.play("/character edit character:\u3164 name:Bo"), "is now Bo")
	}

	knows := func(name, foods string) { stored.says(stored.play("/knowledge show character:"+name), "knows "+foods) }
	stored.play("/undo", "/undo", "/undo")
	stored.refused("/knowledge grant food:Cap -3 character:Guard 11-2", "already knows")
	stored.play("/undo")
	knows("Guard 11-2", "1 food")
	stored.play("/undo")
	knows("Guard 1-12", "1 food")
	stored.says(stored.play("/undo", "/region prepare name:Hex 2-21"), "Zone 1-2")
	stored.play("/undo", "/undo", "/undo", "/undo")
	knows("Guard 1-12", "no food")
	stored.play("/undo", "/undo", "/undo")
	stored.refused("/foods list terrain:Zone 1-2", "no terrain")
}
