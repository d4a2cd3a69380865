package playtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"forager/storage"
)

// Each folder of bot/testdata/released holds one campaign as a release stored it:
// its database, as SQL, and its export. They are never edited.
func TestReleasedDataOpensWhole(t *testing.T) {
	folders, _ := filepath.Glob("../../testdata/released/*")
	if len(folders) == 0 {
		t.Fatal("no released data")
	}
	for _, folder := range folders {
		script, err := os.ReadFile(filepath.Join(folder, "forager.sql"))
		must(t, err)
		stored := openGame(t, string(script))
		if log := strings.Join(stored.pages("/log"), "\n"); !strings.Contains(log, "Wren finds a tapir") {
			t.Errorf("%s has the log:\n%s", folder, log)
		}

		imported := newGame(t)
		imported.file, err = os.ReadFile(filepath.Join(folder, "campaign.json"))
		must(t, err)
		imported.play("/campaign import file:campaign.json", "[Confirm]")

		export := func(g *game) string { return string(g.play("/campaign export").Files[0].Data) }
		if diff := cmp.Diff(export(stored), export(imported)); diff != "" {
			t.Errorf("%s: the database and the export differ:\n%s", folder, diff)
		}
		for _, g := range []*game{stored, imported} {
			g.says(g.play("/status"), "Day 7 in Sahargeen Jungle", "Dungeon Door", "10 safe, 2 suspect", "1 follower", "tapir", "Mule-driver · away")
			g.says(g.play("/secrets"), "danger +1", "search 1 (by hand) +1 home terrain −2 wary", "poisonous (danger total 7)")
			g.says(g.play("/camp map"), "A1 14/20", "camp (364 days to go)")
			g.says(g.play("/region list"), "The Blight (prepared)", "danger +2", "camps: Cairn")
			g.says(g.play("/character list"), "Wis 14 · Con 10 · at home in jungle and Ashlands · played by @wren", "danger +1")
			g.says(g.play("/foods list terrain:Ashlands"), "Soot cap · fungus, 33%")
			g.says(g.play("/campaign rules"), "abilities bx", "workday 10 h", "spoilage 30")
			g.says(g.play("/campaign gm"), "@wardens, @gm, @tam")
			g.says(g.play("@Tam", "/knowledge show"), "Cinder root · taught by Wren", "tasted")
			g.says(g.play("@gm", "[Caught]", "/day", "/undo"), "Undone: Day 8 dawns")
		}
	}
}

// Every stored step must still run, and leave what the first change found.
func TestReleasedHistoriesAreUndoneWhole(t *testing.T) {
	scripts, _ := filepath.Glob("../../testdata/released/*/*.sql")
	if len(scripts) == 0 {
		t.Fatal("no released data")
	}
	for _, path := range scripts {
		script, err := os.ReadFile(path)
		must(t, err)
		g := openGame(t, string(script))
		left := func() []string {
			return g.column(`SELECT p.channel FROM undo JOIN parties p ON p.id = party ORDER BY entry_id DESC`)
		}
		if len(left()) < 10 {
			t.Errorf("%s has only %d steps", path, len(left()))
		}
		for channels := left(); channels != nil; channels = left() {
			g.place.Guild = storage.GuildID(g.column(`SELECT guild FROM campaigns c JOIN parties p ON c.id = campaign_id WHERE p.channel = ?`, channels[0])[0])
			g.play("@"+g.column(`SELECT user FROM gms`)[0], "#"+channels[0], "/undo")
		}
		if diff := cmp.Diff(newGame(t, "/region set biome:lush", "/undo").dump(gameTables), g.dump(gameTables)); diff != "" {
			t.Errorf("%s is not as a new campaign is:\n%s", path, diff)
		}
	}
}
