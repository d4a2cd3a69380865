package playtest

import (
	"fmt"
	"testing"

	"forager/bot"
	"forager/rules"
	"forager/storage"
)

// time measures a command through dispatch and a database file. After every so
// many, it plays the reset lines off the clock.
func (g *game) time(b *testing.B, line string, every int, reset ...string) {
	b.Helper()
	for i := 1; b.Loop(); i++ {
		if reply := g.bot.Handle(b.Context(), g.request(line)); !reply.OK() {
			b.Fatal(words(reply))
		}
		if reset != nil && i%every == 0 {
			b.StopTimer()
			g.play(reset...)
			b.StartTimer()
		}
	}
}

// timeForaging ends each day before its daylight does. Food spoils overnight,
// so the larder stays the same size.
func (g *game) timeForaging(b *testing.B) {
	b.Helper()
	g.play("/campaign rules spoilage:1", "/day meals:none")
	g.time(b, "/forage", 40, "/day meals:none")
}

func BenchmarkForage(b *testing.B) { newGame(b, "/region set biome:lush").timeForaging(b) }

func BenchmarkCampMap(b *testing.B) {
	g := newGame(b, "/region set biome:lush", "/character create name:Wren home:jungle", "/camp make name:Ford", "/day days:300 harvest:true")
	g.time(b, "/camp map", 0)
}

func BenchmarkTenYears(b *testing.B) {
	for name, line := range map[string]string{"larder": "/day days:3650", "land": "/day days:3650 harvest:true", "forage": "/day days:3650 forage:until-fed"} {
		b.Run(name, func(b *testing.B) {
			g := newGame(b, "/region set biome:lush", "/larder add rations:73000")
			for i := range 20 {
				g.play(fmt.Sprintf("/character create name:%d home:hills, coast, swamp, jungle", i))
			}
			g.says(g.play(line), "3,650 days passed")
			g.play("/undo")
			g.time(b, line, 1, "/undo")
		})
	}
}

func BenchmarkImportFoods(b *testing.B) {
	g := newGame(b, "/region set biome:lush")
	g.file = foodTable(5000)
	g.time(b, "/foods import file:herbs.csv", 0)
}

// BenchmarkAge compares a new campaign with one that has 100,000 journal
// entries and 100 camps. Each has the same 200 characters, and a full page of log.
func BenchmarkAge(b *testing.B) {
	for _, age := range []string{"new", "old"} {
		g := newGame(b, "/region set biome:lush")
		g.fill(199, addCharacter)
		if age == "old" {
			g.fill(100, addCamp)
			g.fill(100_000, func(l *storage.Ledger, _ *storage.Tx, name rules.Name) {
				l.Record(storage.Entry{Request: storage.RequestID(name), Day: 1, User: "gm", Command: "forage", Headline: "Wren finds nothing yet", Story: "1 period searched"})
			})
		}
		g.play("/character create name:Wren")
		for range 10 {
			g.play("/forage")
		}
		in := func(name string, measure func(*testing.B)) {
			b.Run(name+"/"+age, func(b *testing.B) {
				outer := g.t
				defer func() { g.t = outer }()
				g.t = b
				measure(b)
			})
		}
		in("status", func(b *testing.B) { b.Helper(); g.time(b, "/status", 0) })
		in("log", func(b *testing.B) { b.Helper(); g.time(b, "/log", 0) })
		in("suggest", func(b *testing.B) {
			b.Helper()
			req := bot.Request{Place: g.place, Caller: g.caller, Command: "forage", Options: map[string]string{"character": "wr"}}
			for b.Loop() {
				if len(g.bot.Suggest(b.Context(), req, "character")) != 1 {
					b.Fatal("want one suggestion")
				}
			}
		})
		in("forage", g.timeForaging)
	}
}
