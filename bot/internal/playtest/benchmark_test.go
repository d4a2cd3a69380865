package playtest

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"forager/bot"
	"forager/bot/internal/limit"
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

// BenchmarkParties compares a lone party with one of 200, each of which has two
// characters. The campaigns take turns, so that a busy machine slows both alike.
func BenchmarkParties(b *testing.B) {
	for _, command := range []string{"forage", "day"} {
		b.Run(command, func(b *testing.B) {
			var games [2]*game
			for i := range games {
				games[i] = newGame(b, "/region set biome:lush", "/character create name:Tam", "/character create name:Wren",
					"/campaign rules spoilage:1 meals:safe", "/larder add rations:100000")
			}
			games[1].fill(limit.Parties-1, func(l *storage.Ledger, tx *storage.Tx, name rules.Name) {
				other := l.StartParty(name, storage.ChannelID(name), 1)
				addCharacter(other, tx, name)
				addCharacter(other, tx, name[1:])
				addBatch(other, tx, name)
			})
			for _, channel := range games[1].column(`SELECT channel FROM parties ORDER BY id DESC`) {
				games[1].play("#"+channel, "/day meals:none") // which stakes its claims
			}
			var times [2][]time.Duration
			for n := 1; b.Loop(); n++ {
				for i, g := range games {
					req, began := g.request("/"+command), time.Now()
					if reply := g.bot.Handle(b.Context(), req); !reply.OK() {
						b.Fatal(words(reply))
					}
					if times[i] = append(times[i], time.Since(began)); n%40 == 0 {
						g.play("/day meals:none")
					}
				}
			}
			median := func(of []time.Duration) float64 { slices.Sort(of); return 1000 * of[len(of)/2].Seconds() }
			b.ReportMetric(median(times[0]), "ms-alone")
			b.ReportMetric(median(times[1]), "ms-of-200")
			b.ReportMetric(median(times[1])/median(times[0]), "ratio")
		})
	}
}
