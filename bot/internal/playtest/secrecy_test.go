package playtest

import (
	"bytes"
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"forager/bot"
	"forager/rules"
)

// Two games get the same moves and the same open dice, but different secrets,
// and must look the same to players.
//
// Some moves rightly give a secret away: a meal shows whether its batch is
// sound, and a find shows its search die. So each move is made in the original
// first, and its twin is given just those secrets before it follows.
func TestPlayersSeeNothingSecret(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := twins{t: t, original: newRandomGame(t), twin: newRandomGame(t)}
		for step := range 40 {
			for _, each := range []*game{g.original, g.twin} {
				each.scheme(t)
				each.reseed(uint64(step))         // a question to the GM uses up dice, as many as the secrets call for
				each.requests = 1000 * (step + 1) // buttons hold their request's id
			}
			g.follow(g.drawRequest())
			if step%10 == 9 {
				see := func(g *game) []string { return append(g.as("Wren").views(), g.pages("/log")...) }
				g.same("a view", see(g.original), see(g.twin))
			}
		}
	})
}

// scheme has the GM do, or not do, something behind the players' backs.
func (g *game) scheme(t *rapid.T) {
	for _, line := range steps(rapid.SampledFrom([]string{
		"/secrets",
		"/region set danger:3",
		"/region set danger:-2",
		"/region prepare name:The Blight biome:barren danger:1",
		"/foods import file:a.csv terrain:Lich Garden | /region prepare name:Crypt terrain:Lich Garden",
		"/region prepare name:Lair biome:lush | /undo",
		"/region prepare name:Maze biome:lush | /region remove name:Maze",
	}).Draw(t, "scheme")) {
		if reply := g.as("gm").try(line); !reply.Private || reply.Announcement != nil || reply.Tone == bot.Refusal {
			t.Fatalf("%s was not done in private: %s", line, words(reply))
		}
	}
}

type twins struct {
	t              *rapid.T
	original, twin *game
	buttons        []bot.Button // of the latest reply that had any
	offeredTo      string
}

// tastingVerbs are those of the buttons that put batches to the test.
var tastingVerbs = []string{"eat", "eat-asked", "eat-shared", "inspect", "day", "day-safe", "day-risky", "day-more"}

// drawRequest is a typed move or a press, and whether it may test a batch.
func (g *twins) drawRequest() (req bot.Request, tastes bool) {
	if g.buttons != nil && rapid.Bool().Draw(g.t, "press") {
		who := rapid.SampledFrom([]string{g.offeredTo, g.offeredTo, "Wren", "Tam", "gm"}).Draw(g.t, "who")
		req = g.original.as(who).request("[" + rapid.SampledFrom(g.buttons).Draw(g.t, "button").Label + "]")
		verb, _, _ := strings.Cut(string(req.Button), ":")
		return req, slices.Contains(tastingVerbs, verb)
	}
	moves := blindMoves
	if tastes = rapid.IntRange(0, 3).Draw(g.t, "taste") == 3; tastes {
		moves = tastingMoves
	}
	who, line := drawMove(g.t, moves)
	return g.original.as(who).request(line), tastes
}

// follow makes the request of both games, and compares what players see of it.
func (g *twins) follow(req bot.Request, tastes bool) {
	larder, searches := g.original.secrets(larderSecrets), g.original.secrets(searchSecrets)
	water := g.original.secrets(waterSecrets)
	face := rapid.IntRange(1, 6).Draw(g.t, "search")
	first := g.withSecrets(req, face)
	reply := g.original.send(first)
	g.t.Log(req.Caller.Name, req.Command, req.Options, req.Button, words(reply))
	if reply.Buttons != nil {
		g.buttons, g.offeredTo = reply.Buttons, req.Caller.Name
	}

	// A search that fails in the original fails with the lowest die too.
	g.twin.exec(`UPDATE searches SET die = 1 WHERE die IS NOT NULL`)
	gathered := strings.Contains(words(reply), "\nForaged ") || strings.Contains(words(reply), "\nHarvested ")
	if gathered || bytes.Contains(reply.Facts(), []byte(`"found":true`)) {
		for _, ended := range changed(searches, g.original.secrets(searchSecrets)) {
			g.twin.exec(`UPDATE searches SET die = ? WHERE id = ?`, ended.value, ended.id)
		}
	} else {
		face = 1
	}

	var tested []secret
	if tastes {
		tested = changed(larder, g.original.secrets(larderSecrets))
	}
	for _, batch := range tested {
		g.twin.exec(setDanger, g.tastingAlike(batch.value), batch.id)
	}
	for _, skin := range water { // the day's end drinks from any of them
		if tastes {
			g.twin.exec(`UPDATE skins SET danger = ? WHERE position = ?`, skin.value, skin.id)
		}
	}
	second := g.withSecrets(req, face)
	if gathered { // days that run themselves test what they gather as they go
		second = first
		g.twin.exec(`UPDATE regions SET danger = ? WHERE id = (SELECT region_id FROM parties)`, g.original.secrets(regionSecret)[0].value)
	}
	g.same("the reply", shown(req, reply), shown(req, g.twin.send(second)))
	for _, batch := range tested { // a sensitive stomach may yet meet it as safe food
		g.twin.exec(setDanger, batch.value, batch.id)
	}
	g.twin.requests = g.original.requests
}

// withSecrets gives a request hidden dice of its own, and a region its danger.
func (g *twins) withSecrets(req bot.Request, search int) bot.Request {
	req.Hand = rules.Hand{
		rules.SearchDie: search,
		rules.RankDie:   rapid.IntRange(1, 6).Draw(g.t, "rank"),
		rules.MishapDie: rapid.IntRange(4, 6).Draw(g.t, "mishap"), // an encounter is announced
		rules.DangerDie: rapid.IntRange(1, 6).Draw(g.t, "danger"),
	}
	if req.Command == "region set" {
		req.Options = maps.Clone(req.Options)
		req.Options["danger"] = fmt.Sprint(rapid.IntRange(-3, 3).Draw(g.t, "region"))
	}
	return req
}

// tastingAlike gives another danger total with the same hazard, since a meal
// shows the hazard and not the total. A sensitive stomach can tell totals apart.
func (g *twins) tastingAlike(total sql.Null[int]) sql.Null[int] {
	switch {
	case g.twin.column(`SELECT sensitive_stomachs FROM house_rules`)[0] == "1":
		return total
	case rules.HazardOf(total.V+1) == rules.HazardOf(total.V):
		return sql.Null[int]{V: total.V + 1, Valid: true}
	}
	return sql.Null[int]{V: total.V - 1, Valid: true}
}

func (g *twins) same(what string, original, twin []string) {
	if diff := cmp.Diff(original, twin); diff != "" {
		g.t.Fatalf("%s shows a secret:\n%s", what, diff)
	}
}

// shown is all that any player sees of a reply.
func shown(req bot.Request, reply bot.Reply) (seen []string) {
	if !reply.Private || req.Caller.ID != "gm" {
		seen = []string{words(reply), fmt.Sprintf("%#v %s", reply.Buttons, reply.Facts()), fmt.Sprint(reply.Tone, reply.Private, reply.Files)}
	}
	if reply.Announcement != nil {
		seen = append(seen, shown(req, *reply.Announcement)...)
	}
	return seen
}

// A secret is a row's hidden number, with the open state that changes when the
// number is given away.
type secret struct {
	id    int
	value sql.Null[int]
	state string
}

const (
	larderSecrets = `SELECT id, danger, rations || label FROM batches`
	searchSecrets = `SELECT id, die, 'open' FROM searches WHERE die IS NOT NULL`
	waterSecrets  = `SELECT position, danger, label FROM skins`
	regionSecret  = `SELECT id, danger, name FROM regions WHERE id = (SELECT region_id FROM parties)`
	setDanger     = `UPDATE batches SET danger = ? WHERE id = ?`
)

func (g *game) secrets(query string) (all []secret) {
	rows, err := g.db.Query(query)
	must(g.t, err)
	for rows.Next() {
		var s secret
		must(g.t, rows.Scan(&s.id, &s.value, &s.state))
		all = append(all, s)
	}
	must(g.t, rows.Err())
	return all
}

// changed gives the secrets whose rows have since changed or gone.
func changed(before, after []secret) []secret {
	return slices.DeleteFunc(before, func(s secret) bool { return slices.Contains(after, s) })
}
