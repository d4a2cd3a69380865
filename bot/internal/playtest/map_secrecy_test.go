package playtest

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"forager/bot"
	"forager/rules"
)

// Two games get the same moves and dice on maps that differ in all that players
// have not seen, and must look the same to them.
//
// Each move is made in the original first. Its twin's map is then made up afresh,
// but for what has been seen by then, and the twin follows.
func TestPlayersSeeNothingOfUnseenHexes(t *testing.T) {
	moves := []string{
		"/travel to:{0101|0104|0108|0208|0303, 0101|0601|0205, 0106|stop}",
		"/travel to:{0102|0106|0203|0303}{| now:true}",
		"/day{| days:3| forage:on-the-march days:2}",
		"/day",
		"/map set hex:{0108|0203|0305} terrain:hills{| seen:true| seen:false}",
		"/{camp make|forage|harvest|undo|region set terrain:swamp|campaign rules players-end-day:off}",
	}
	rapid.Check(t, func(t *rapid.T) {
		g := twins{t: t, original: onTheVale(t), twin: onTheVale(t)}
		for _, each := range []*game{g.original, g.twin} {
			each.play("/campaign rules players-end-day:on pace:2 meals:safe")
		}
		for step := range 15 {
			who, line := drawMove(t, moves)
			if rapid.IntRange(0, 5).Draw(t, "press") == 5 && g.buttons != nil {
				line = "[" + rapid.SampledFrom(g.buttons).Draw(t, "button").Label + "]"
			}
			for _, each := range []*game{g.original, g.twin} {
				each.reseed(uint64(step))
				each.requests = 1000 * (step + 1)
			}
			g.followOnTheMap(g.original.as(who).request(line))
		}
		see := func(g *game) []string { return slices.Concat(g.as("Wren").views(), g.mapViews(), g.pages("/log")) }
		g.disguise(g.original.sights(), false)
		g.same("a view", see(g.original), see(g.twin))
	})
}

func (g *twins) followOnTheMap(req bot.Request) {
	before, edits := g.original.sights(), req.Command == "map set" || req.Command == "undo"
	if edits { // the twin must start from the hex as it was
		g.disguise(before, false)
	}
	reply := g.original.send(req)
	g.t.Log(req.Caller.Name, req.Command, req.Options, req.Button, words(reply))
	if reply.Buttons != nil {
		g.buttons = reply.Buttons
	}
	byGM := req.Caller.ID == "gm"
	if byGM && reply.Tone == bot.Refusal { // which may rest on secrets, and is private
		return
	}
	sights := g.original.sights()
	for at, sight := range before {
		sights[at] = max(sights[at], sight)
	}
	if !edits {
		g.disguise(sights, byGM && req.Command == "travel") // a GM's course is known to be passable
	}
	g.same("the reply", shown(req, reply), shown(req, g.twin.send(req)))
}

func (g *game) sights() map[rules.Coord]rules.Sight {
	sights := map[rules.Coord]rules.Sight{}
	for _, sight := range []rules.Sight{rules.Glimpsed, rules.Known} {
		for _, number := range g.column(`SELECT col || '.' || row FROM sights WHERE sight = ?`, sight) {
			at, _ := rules.ParseCoord(number)
			sights[at] = sight
		}
	}
	// A party knows the land that it stands on, even if a GM has hidden it since.
	for _, number := range g.column(`SELECT col || '.' || row FROM journeys`) {
		at, _ := rules.ParseCoord(number)
		sights[at] = rules.Known
	}
	return sights
}

// disguise gives the twin a map that has only so much in common with the original's.
func (g *twins) disguise(sights map[rules.Coord]rules.Sight, allLand bool) {
	chance := rand.New(rand.NewPCG(rapid.Uint64().Draw(g.t, "map"), 0))
	pick := func(from ...string) string { return from[chance.IntN(len(from))] }
	script := []byte(`BEGIN; DELETE FROM hexes;`)
	for i := range 8 * 10 {
		at := rules.Coord{Column: i / 10, Row: i % 10}
		terrain, roads := pick("'fields'", "'glacier'", "'Lich Garden'", "'water'", ""), chance.IntN(64)
		if allLand {
			terrain = "'desert'"
		}
		var row []string
		rest := fmt.Sprintf("'%s', '%s', '%s', %s", pick("", "Lich Gate", "Aldery", "Greywatch"), pick("", "Lichfield"), pick("", "high"), pick("NULL", "3"))
		const where = ` FROM hexes WHERE col = ? AND row = ?`
		switch sights[at] {
		case rules.Known:
			row = g.original.column(`SELECT format('%Q, %Q, %Q, %Q, %s, %d, %d', terrain, label, region, risk, quote(danger), roads, rivers)`+where, at.Column, at.Row)
		case rules.Glimpsed: // a road that comes from a known hex is known
			toKnown := rules.Sides(0)
			for side := range rules.Side(6) {
				if sights[rules.EvenColumnsLower.Coord(rules.EvenColumnsLower.Hex(at).Across(side))] == rules.Known {
					toKnown = toKnown.With(side)
				}
			}
			row = g.original.column(`SELECT format('%Q, %s, %d, %d', terrain, ?, roads & ? | ?, ?)`+where, rest, toKnown, rules.Sides(roads)&^toKnown, chance.IntN(64), at.Column, at.Row)
		case rules.Unseen:
			if terrain != "" {
				row = []string{fmt.Sprintf("%s, %s, %d, %d", terrain, rest, roads, chance.IntN(64))}
			}
		}
		if row != nil {
			script = fmt.Appendf(script, `INSERT INTO hexes SELECT id, %d, %d, %s FROM maps;`, at.Column, at.Row, row[0])
		}
	}
	g.twin.exec(string(script) + `COMMIT`)
}

// mapViews is what the caller is told when they ask about places, seen or not.
// None of it changes the game.
func (g *game) mapViews() (seen []string) {
	for _, line := range steps("/map show | /map show hex:0108 | /map show hex:0502 | /map show hex:Greywatch | /map show hex:Lich Gat | /travel to:Lich Gate | /character edit home:Lich Garden") {
		reply := g.try(line)
		seen = append(seen, words(reply), string(reply.Facts()))
		for _, file := range reply.Files {
			seen = append(seen, fmt.Sprintf("%s %x", file.Description, sha256.Sum256(file.Data)))
		}
	}
	return seen
}
