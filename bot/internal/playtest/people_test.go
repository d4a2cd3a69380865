package playtest

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"forager/bot"
	"forager/rules"
	"forager/storage"
)

func TestMentionsComeWithNames(t *testing.T) {
	g := midGame(t)
	g.file = g.play("/campaign export").Files[0].Data
	add := g.request("/campaign gm add:bo")
	add.Names = map[rules.UserID]string{"bo": "Bo\nthe \x01Bold"}
	g.send(add)
	g.as("Wren").caller.Name = "Wren of the Fen"
	g.play("/larder inspect", "@gm", "/undo")
	g.restart()

	want := func(reply bot.Reply, names map[rules.UserID]string) {
		t.Helper()
		if !maps.Equal(reply.Names, names) {
			t.Errorf("the names are %q in:\n%s", reply.Names, words(reply))
		}
	}
	want(g.play("/character list"), map[rules.UserID]string{"tam": "Tam", "wren": "Wren of the Fen"})
	want(g.as("Tam").try("/secrets"), map[rules.UserID]string{"gm": "gm", "bo": "Bo the Bold"})

	g.place.Channel = "where nobody was seen"
	want(*g.play("/campaign import file:a.json", "[Confirm]").Announcement, map[rules.UserID]string{"tam": "Tam"})
}

const leaver rules.UserID = "918273645546372819"

func (g *game) asLeaver(name string) *game {
	g.caller = bot.Caller{ID: leaver, Name: name}
	return g
}

// forget is what "forager purge --user" does, beside the running bot.
func (g *game) forget(user rules.UserID) (campaigns int) {
	g.t.Helper()
	host, err := storage.Open(g.path)
	must(g.t, err)
	defer host.Close()
	found, err := host.CampaignsOf(context.Background(), user)
	must(g.t, err)
	must(g.t, host.Forget(context.Background(), user, found, func(storage.Campaign) bool { return true }))
	return len(found)
}

// traces lists those of the words that are in the database's files, in any case.
func (g *game) traces(words ...string) (found []string) {
	g.t.Helper()
	for _, path := range []string{g.path, g.path + "-wal"} {
		// Another program reads them, since closing a file here would drop SQLite's locks on it.
		data, err := exec.Command("cat", path).Output()
		must(g.t, err)
		for _, word := range words {
			if bytes.Contains(bytes.ToLower(data), []byte(word)) && !slices.Contains(found, word) {
				found = append(found, word)
			}
		}
	}
	return found
}

func TestAForgottenPersonLeavesNoTrace(t *testing.T) {
	g, id := newGame(t), string(leaver)
	for _, channel := range []storage.ChannelID{"table", "cellar"} {
		g.place.Channel = channel
		g.play("@gm", "/region set biome:lush", "/campaign gm role:wardens add:"+id, "/campaign rules depletion:off", "@Tam", "/character create name:Tam")
		g.asLeaver("Quillon O'Zed").play("search=6 bounty=3 danger=1", "/forage", "[Eat]", "/knowledge grant food:Ramsons", "/knowledge teach food:Ramsons to:Tam",
			"/character create name:quillon o'zed’s "+strings.Repeat("m", 44), "/character create name:Mule", "/camp make name:Camp <@"+id+">")
		for day := range 40 {
			g.asLeaver("<Xyzzy>").play(fmt.Sprint("/character create name:<Xyzzy> ", day), "/forage", fmt.Sprint("/character remove name:<Xyzzy> ", day))
			g.play("@Tam", "/forage", "@gm", "/day meals:none", "/undo", "/day meals:none")
		}
		g.asLeaver("<Xyzzy>").caller.Roles = []storage.RoleID{"wardens"}
		g.play("/larder add rations:1", "@gm", "/character edit character:Quillon O'Zed player:tam", "/larder add rations:7")
		g.file = g.play("/campaign export").Files[0].Data
	}
	g.place.Channel = "attic"
	g.play("/campaign import file:a.json")
	g.place.Channel = "yard"
	g.play("/region set biome:lush")

	marks := []string{id, "quillon", "xyzzy"}
	if got := g.traces(marks...); len(got) != len(marks) {
		t.Fatalf("only %q can be seen even now", got)
	}
	if got := g.forget(leaver); got != 2 {
		t.Errorf("they were found in %d campaigns", got)
	}
	if got := g.traces(marks...); got != nil {
		t.Errorf("the files still hold %q", got)
	}

	g.place.Channel = "table"
	g.says(g.play("/character list"), "4 characters", "Mule", "played by @Stranger", "played by @tam")
	g.says(g.play("/campaign gm"), "@gm", "!Stranger")
	g.says(g.play("/undo"), "Undone")
	g.refused("/undo", "nothing left")
	for _, name := range g.suggest("/forage character:Stranger", "character") {
		g.says(g.play("/forage character:"+name), name)
	}
	g.file = g.play("/campaign export").Files[0].Data
	g.play("/campaign import file:a.json", "[Confirm]")
	g.says(g.asLeaver("Quillon").play("/forage"), "Quillon joins")
}

func TestForgettingSparesTheGamesOwnWords(t *testing.T) {
	g := newGame(t, "/region set biome:lush", "/character create name:Bo rank:master", "/larder add rations:2 food:Figs")
	for _, name := range []string{"master", "safe", "Figs"} {
		g.asLeaver(name).play("/larder inspect")
	}
	g.forget(leaver)
	g.says(g.play("@gm", "/larder show"), "Figs", "safe")
	g.says(g.play("/character list"), "Bo · master", "Stranger")
}

func TestTheLastGMCanBeForgotten(t *testing.T) {
	g := newGame(t).asLeaver("Quillon")
	g.play("/region set biome:lush")
	g.forget(leaver)
	g.refused("/secrets", "Ask @Stranger")
	g.as("Admin").caller.ManagesServer = true
	g.play("/campaign gm add:admin", "/secrets")
}

func TestAListingLeavesAnOlderDatabaseAsItIs(t *testing.T) {
	scripts, _ := filepath.Glob("../../testdata/released/*/forager.sql")
	if len(scripts) == 0 {
		t.Fatal("no released data")
	}
	for _, path := range scripts {
		script, err := os.ReadFile(path)
		must(t, err)
		file := filepath.Join(t.TempDir(), "forager.db")
		db, err := sql.Open("sqlite3", file)
		must(t, err)
		_, err = db.Exec(string(script))
		must(t, errors.Join(err, db.Close()))
		before, _ := os.ReadFile(file)

		store, err := storage.OpenReadOnly(file)
		must(t, err)
		all, err := store.Campaigns(t.Context())
		must(t, err)
		wrens, err := store.CampaignsOf(t.Context(), "wren")
		must(t, errors.Join(err, store.Close()))
		if after, _ := os.ReadFile(file); len(all) != 1 || len(wrens) != 1 || !bytes.Equal(before, after) {
			t.Errorf("%s: found %v and %v, or changed the file", path, all, wrens)
		}
	}
}
