package playtest

import (
	"context"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// The same few dozen games are played on every run, unless flags ask for others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "30"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// Moves are lines in which each {a|b} is a choice.
var (
	firstGameMoves = slices.Concat(firstMoves, tastingMoves)
	// blindMoves never put a batch to the test.
	blindMoves = slices.Concat(firstMoves, []string{
		"/campaign rules {water:2|water:0|water:1|procedure:5e|procedure:bx|procedure:wildcrafting|procedure:simple}",
		"/forage {for:water|for:water time:until found character:all|roll:1|roll:18}",
		"/{larder fill|region set water:dry dc:12|character edit eats:2 survival:5|character edit eats:0}",
	})
	firstMoves = []string{
		"/forage{| time:2h| time:until found| time:on the march}{| character:all}",
		"/forage time:until found",
		"/hunt game:{medium|large|huge} time:until found",
		"/hunt game:small",
		"/harvest{| rations:1| strip:true| area:A1}{| character:all}",
		"/day meals:none{| days:3| days:400}",
		"/region set {biome:lush|terrain:hills|name:Fen terrain:swamp|risk:high|risk:moderate density:dense}",
		"/camp {make name:Ford|make name:Tor|break|survey area:A2|map}",
		"/character {create name:Bo|create name:Cy rank:master home:jungle|edit int:7 wis:5 con:4|edit name:Di|edit away:true|edit gathers:false|edit character:all home:hills|use name:Bo|remove name:Bo|list}",
		"/larder {add rations:2|add rations:1 food:Palm hearts|discard food:Wild plantains|discard food:Palm hearts rations:1|show}",
		"/knowledge {grant food:Wild plantains character:all|grant food:Palm hearts|revoke food:Wild plantains|teach food:Palm hearts to:all|show}",
		"/campaign rules {preset:simple|preset:combined|followers:2|spoilage:2|workday:4|sensitive-stomachs:on|players-end-day:on|abilities:5e|meals:risky|meals:safe}",
		"/status",
	}
	// tastingMoves put the larder's batches to the test.
	tastingMoves = []string{
		"/eat{| food:Wild plantains| food:Palm hearts}{| character:all}",
		"/larder inspect",
		"/day{| meals:safe| meals:risky}{| days:3}{| half:true}",
		"/day {harvest:true|forage:on-the-march|forage:until-fed}{| meals:safe| meals:none}{| days:3| days:40}{| stop:never}",
	}
	allMoves = slices.Concat(blindMoves, tastingMoves, mapMoves, []string{
		"/day meals:risky days:20 harvest:true",
		"/region {set danger:2|set terrain:Ash danger:-1|prepare name:Fen terrain:swamp danger:3|remove name:Fen|remove name:Jungle}",
		"/foods {import file:a.csv|import file:a.csv terrain:Ash|reset}",
		"/character edit {home:Ash|danger:2|player:tam}",
		"/campaign rules open-rolls:on",
	})
	choice = regexp.MustCompile(`\{.*?\}`)
)

func drawMove(t *rapid.T, moves []string) (who, line string) {
	line = choice.ReplaceAllStringFunc(rapid.SampledFrom(moves).Draw(t, "move"), func(choices string) string {
		return rapid.SampledFrom(strings.Split(strings.Trim(choices, "{}"), "|")).Draw(t, "choice")
	})
	return rapid.SampledFrom([]string{"gm", "gm", "Wren", "Tam"}).Draw(t, "who"), line
}

func newRandomGame(t *rapid.T) *game {
	g := newGame(t, "/region set biome:lush")
	g.file = []byte("name,kind,weight\nCinder root,plant,3\nAsh eel,fish,1\n")
	return g
}

// perhapsOnTheMap gives half of the games a map from their start.
func (g *game) perhapsOnTheMap(t *rapid.T) *game {
	if rapid.Bool().Draw(t, "map") {
		g.play("/map import file:vale.csv", "/travel to:0101 now:true", "/travel to:0208")
	}
	return g
}

// wander makes any move, or presses a recent button.
func (g *game) wander(t *rapid.T) {
	who, line := drawMove(t, allMoves)
	if recent := g.offered[max(0, len(g.offered)-4):]; len(recent) > 0 && rapid.IntRange(0, 2).Draw(t, "press") == 0 {
		line = "[" + rapid.SampledFrom(recent).Draw(t, "button").Label + "]"
	}
	t.Log(who, line, words(g.as(who).try(line)))
}

func TestUndoRestoresExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t).perhapsOnTheMap(t)
		var earlier [][]string
		entries := func() string { return g.column(`SELECT count(*) FROM journal`)[0] }
		undo := func() {
			g.play("@gm", "/undo")
			if diff := cmp.Diff(earlier[len(earlier)-1], g.dump(gameTables)); diff != "" {
				t.Fatalf("undo left a difference:\n%s", diff)
			}
			earlier = earlier[:len(earlier)-1]
		}
		for range 40 {
			if len(earlier) > 0 && rapid.IntRange(0, 5).Draw(t, "undo") == 5 {
				undo()
			}
			before, logged := g.dump(gameTables), entries()
			if g.wander(t); entries() != logged {
				earlier = append(earlier, before)
			} else if diff := cmp.Diff(before, g.dump(gameTables)); diff != "" {
				t.Fatalf("a change is not in the journal:\n%s", diff)
			}
		}
		for len(earlier) > 0 {
			undo()
		}
	})
}

// views is everything that a player can ask to see: the commands that only
// show, and every option that suggests.
func (g *game) views() (seen []string) {
	for _, line := range []string{"/status", "/odds", "/larder show", "/knowledge show", "/character list", "/foods list", "/campaign rules"} {
		seen = append(seen, g.pages(line)...)
	}
	for _, command := range g.bot.Commands() {
		for _, option := range command.Options {
			if !option.Suggests {
				continue
			}
			for _, typed := range []string{"", "li"} { // a list is cut short, so narrowing it shows more
				line := fmt.Sprintf("/%s %s:%s", command.Path, option.Name, typed)
				seen = append(seen, fmt.Sprint(line, g.bot.Suggest(context.Background(), g.request(line), option.Name)))
			}
		}
	}
	return seen
}
