package playtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"forager/bot"
	"forager/rules"
	"forager/storage"
)

// fill changes the table's campaign directly, to reach a limit quickly.
func (g *game) fill(n int, add func(l *storage.Ledger, tx *storage.Tx, name rules.Name)) {
	g.t.Helper()
	must(g.t, g.store.Update(context.Background(), "", func(tx *storage.Tx) error {
		l := tx.Ledger(g.place.Channel)
		for i := range n {
			add(l, tx, rules.Name(fmt.Sprintf("%s %04d", strings.Repeat("W", 55), i)))
		}
		return nil
	}))
}

func addCharacter(l *storage.Ledger, _ *storage.Tx, name rules.Name) {
	l.SaveSheet(rules.NewCharacter(name, "gm"))
}

func addCamp(l *storage.Ledger, _ *storage.Tx, name rules.Name) {
	l.SaveCamp(l.Region.ID, &rules.Camp{Name: name, Areas: [rules.AreaCount]*rules.Area{{AsOf: 1}}})
}

func addBatch(l *storage.Ledger, _ *storage.Tx, name rules.Name) {
	l.AddBatch(&rules.Batch{Food: name, Kind: rules.Plant, Rations: 1, Label: rules.Untested, Day: 1})
}

func TestLimitsAreNamed(t *testing.T) {
	for _, c := range []struct {
		room       int
		add        func(*storage.Ledger, *storage.Tx, rules.Name)
		line, says string
	}{
		{500, addCharacter, "/character create name:%d", "limit of 500 characters"},
		{25, func(l *storage.Ledger, _ *storage.Tx, name rules.Name) { l.SaveSheet(rules.NewCharacter(name, "wren")) }, "/character create name:%d player:wren", "limit of 25 characters"},
		{500, addCamp, "/camp make name:%d", "limit of 500 camps"},
		{2000, addBatch, "/larder add rations:%d", "limit of 2,000 batches"},
		{499, func(l *storage.Ledger, _ *storage.Tx, name rules.Name) {
			l.SaveRegion(&rules.Region{Name: name, Biome: rules.Lush, Risk: rules.LowRisk})
		}, "/region set name:%d biome:lush", "limit of 500 regions"},
		{99, func(l *storage.Ledger, _ *storage.Tx, name rules.Name) { l.AddGM(rules.UserID(name)) }, "/campaign gm add:%d", "limit of 100 GMs"},
	} {
		g := newGame(t, "/region set biome:lush")
		g.fill(c.room-1, c.add)
		g.play(fmt.Sprintf(c.line, 1))
		g.refused(fmt.Sprintf(c.line, 2), c.says)
	}

	g := newGame(t, "/region set biome:lush", "search=6", "/hunt game:small")
	g.fill(2000, addBatch)
	for _, line := range []string{"/forage", "/harvest", "[Set a trap]", "[Caught]"} {
		g.refused(line, "limit of 2,000 batches")
	}
	g.fill(99, addCharacter)
	g.has(g.play("/campaign rules spoilage:1 followers:500", "/day", "/day days:3650 harvest:true meals:risky stop:never"), `"stopped":"limit"`)
	for _, name := range g.column(`SELECT name FROM characters WHERE name <> 'gm' LIMIT 25`) {
		g.play("/character edit player:wren character:" + name)
	}
	g.refused("/character edit player:wren", "limit of 25 characters")
	g.fill(999, func(_ *storage.Ledger, tx *storage.Tx, name rules.Name) {
		tx.StartCampaign("server", storage.ChannelID(name), "gm")
	})
	g.place.Channel = "another"
	g.refused("/region set biome:lush", "limit of 1,000 campaigns")
	g.place.Guild = "elsewhere"
	g.play("/region set biome:lush")
}

func TestAHugePartyStillFitsItsReplies(t *testing.T) {
	g := newGame(t, "/region set biome:lush risk:high", "/campaign rules followers:500 open-rolls:on")
	g.fill(200, addCharacter)
	g.fill(300, addBatch)
	g.says(g.play("/forage character:all"), "more. /log has")
	g.play("/eat", "/harvest character:all", "/day meals:risky", "/knowledge grant food:Ramsons character:all")
	for _, name := range g.column(`SELECT name FROM characters LIMIT 14`) {
		g.play("search=6", "/hunt game:small character:"+name)
	}
	for _, line := range []string{"/status", "/character list", "/log"} {
		if all := strings.Join(g.pages(line), ""); !strings.Contains(all, "W 0000") || !strings.Contains(all, "W 0199") {
			t.Errorf("%s leaves someone out", line)
		}
	}
	g.says(g.play("[Previous page]"), "[Next page]")
}

func TestUndoGoesFiftyDeep(t *testing.T) {
	g := newGame(t, "/region set biome:lush")
	for range 52 {
		g.play("/larder add rations:1")
	}
	g.play("/campaign gm add:wren", "@Wren")
	for range 50 {
		g.says(g.play("/undo"), "Undone: The party gains")
	}
	g.refused("/undo", "nothing left to undo")
	g.says(g.play("/larder show"), "×2,")
}

func foodTable(rows int) []byte {
	table := []byte("name,kind,place,weight,note\n")
	for i := range rows {
		table = fmt.Appendf(table, "Herb %d,plant,meadow,%d,\"Bitter, and best picked young.\"\n", i, 1+i%9)
	}
	return table
}

func TestFoodTablesComeAndGo(t *testing.T) {
	g := midGame(t)
	g.play("@Wren", "[Eat]", "search=5 food=1", "/forage", "@gm")
	g.file = foodTable(5000)
	g.says(g.play("/foods import file:a.csv"), "Read 5,000 foods", "woodland")
	g.says(g.play("/knowledge show character:Wren"), "Hazelnuts")
	g.says(g.play("/larder show"), "Hazelnuts")
	g.says(g.play("/foods list", "[Next page]"), "Woodland: 5,000 foods", "Page 2", "!Herb 0")

	before := g.dump(gameTables)
	g.file = g.play("/foods export").Files[0].Data
	if g.play("/foods import file:foods.csv"); strings.Join(before, "") != strings.Join(g.dump(gameTables), "") {
		t.Error("importing an export changed the tables")
	}
	g.file = []byte("Glow moss\n")
	g.refused("/foods import file:a.txt terrain:Underdark", "5,001 foods, and the limit is 5,000")

	g.play("/foods reset terrain:woodland", "/foods import file:a.txt terrain:Underdark", "/region set terrain:underdark")
	g.says(g.play("/character edit home:Underdark", "search=5", "/forage"), "Glow moss", "safe")
	g.says(g.play("/foods reset", "search=5 food=1", "/forage"), "Hazelnuts")
	g.says(g.play("/foods list"), "Underdark has no table")
	g.refused("/foods export terrain:Underdark", "no table of its own")
	g.play("/character edit home:hills, underdark")
}

func TestAnAddedTerrainIsNotSuggestedEarly(t *testing.T) {
	g := midGame(t)
	g.file = []byte("name,kind,terrain\nBone eel,fish,Lich Garden\nReed,plant,Swamps\n")
	g.says(g.play("/foods import file:a.csv"), "First: Bone eel", "Lich Garden has no plant", "If you meant swamp")
	g.refused("/foods import file:a.csv terrain:None", "one name")
	g.play("/region prepare name:The Blight terrain:lich garden", "@Wren")
	g.refused("/foods list terrain:lich", "!Garden")
	if got := g.suggest("/character edit home:lich", "home"); got != nil {
		t.Errorf("suggested %q", got)
	}
	g.play("@gm", "/region set name:The Blight", "@Wren")
	g.refused("/foods list terrain:lich", "Did you mean Lich Garden?")
}

type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestUploadsAreReadNoFurtherThanNeeded(t *testing.T) {
	g := midGame(t)
	for _, c := range []struct {
		who, line, says string
		claimed         int64
		read            int
	}{
		{"gm", "/foods import file:a", "limit of 1 MiB", 1<<20 + 1, 0},
		{"gm", "/foods import file:a", "limit of 1 MiB", 5, 1<<20 + 1},
		{"gm", "/campaign import file:a", "limit of 10 MiB", 5, 10<<20 + 1},
		{"Wren", "/foods import file:a", "Only a GM", 5, 0},
	} {
		var file endless
		req := g.as(c.who).request(c.line)
		req.Upload = &bot.Upload{Name: "a", Size: c.claimed, Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(&file), nil }}
		if g.says(g.send(req), c.says); file.read != c.read {
			t.Errorf("%+v: read %d bytes", c, file.read)
		}
	}
	req := g.as("gm").request("/foods import file:a")
	req.Upload.Open = func(context.Context) (io.ReadCloser, error) {
		return io.NopCloser(iotest.ErrReader(errors.New("the line dropped"))), nil
	}
	g.says(g.send(req), "the line dropped", "again")
}

func TestImportAsksFirst(t *testing.T) {
	g := midGame(t)
	g.file = g.play("/campaign export").Files[0].Data
	g.play("/larder add rations:50", "/campaign gm add:tam", "/campaign import file:c.json")
	g.says(g.play("/status"), "53 safe")
	g.as("Tam").refused("[Confirm]", "the person who sent it")
	g.as("Wren").refused("[Confirm]", "Only a GM")
	g.restart()
	g.says(*g.play("@gm", "[Confirm]").Announcement, "gm imported a campaign", "@tam")
	g.says(g.play("/status"), " 3 safe")
	g.refused("[Confirm]", "already done")
	g.refused("/undo", "never past an import")
	g.file = g.play("/campaign export").Files[0].Data
	g.says(g.play("/campaign gm remove:tam", "/campaign import file:c.json"), "makes a GM of @tam.")
	g.place = bot.Place{Guild: "server", Channel: "whispers", Parent: "table", PrivateThread: true}
	g.refused("/campaign import file:c.json", "this thread is private")
}

func TestDeleteLeavesNoRow(t *testing.T) {
	g := midGame(t)
	g.file = g.play("/campaign export").Files[0].Data
	g.play("search=1", "/forage", "/campaign import file:c.json", "/campaign delete", "[Confirm]")
	if rows := g.dump(allTables + ` AND name <> 'sqlite_sequence'`); rows != nil {
		t.Errorf("left behind: %q", rows)
	}
}
