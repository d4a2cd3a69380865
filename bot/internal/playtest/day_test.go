package playtest

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"

	"forager/bot"
	"forager/rules"
	"forager/storage"
)

var players = []string{"Wren", "Tam", "Odo", "Isla"}

// partyOfFour has a player for each character, as they are first made.
func partyOfFour(t testingT, lines ...string) *game {
	g := newGame(t, lines...)
	for _, name := range players {
		g.play("@"+name, "/character create name:"+name)
	}
	return g.as("gm")
}

func (g *game) reseed(seed uint64) {
	g.bot = bot.New(g.store, rules.NewChance(seed), slog.New(slog.NewTextHandler(&g.log, nil)))
}

// has checks some of a reply's facts, given as JSON without its braces.
func (g *game) has(reply bot.Reply, facts string) {
	g.t.Helper()
	var got, want map[string]json.RawMessage
	must(g.t, json.Unmarshal(reply.Facts(), &got))
	must(g.t, json.Unmarshal([]byte("{"+facts+"}"), &want))
	for key, value := range want {
		if string(got[key]) != strings.TrimPrefix(string(value), "null") {
			g.t.Errorf("want %s:%s in %s\n%s", key, value, reply.Facts(), words(reply))
		}
	}
}

func TestAFortnightInCampTakesThreeInputs(t *testing.T) {
	for _, biome := range []string{"lush", "average"} {
		var counts []int
		for seed := range uint64(12) {
			g := partyOfFour(t, "/region set biome:"+biome)
			g.reseed(seed)
			reply, inputs := g.play("/camp make name:Tor", "/day days:14 harvest:true"), 1
			for ; reply.Title != "Day 15 dawns"; inputs++ {
				reply = g.play("[" + reply.Buttons[0].Label + "]")
			}
			counts = append(counts, inputs)
		}
		t.Log(biome, counts)
		if slices.Sort(counts); counts[6] > 3 {
			t.Errorf("%s land took %v inputs", biome, counts)
		}
	}
}

func TestForagingOnTheMarch(t *testing.T) {
	for _, c := range []struct{ game, facts, says string }{
		{"/region set biome:lush | search=4", `"rations":3,"minutes":60`, "no travel lost"},
		{"/region set biome:lush | search=1 | /forage | /day meals:none | search=5", `"rations":4,"minutes":70`, "no travel lost"},
		{"/region set biome:average | search=5", `"rations":1,"minutes":60`, "no travel lost"},
		{"/region set biome:average | search=4", `"found":false,"minutes":60`, "Another hour costs 1 hex"},
		{"/region set biome:sparse | /campaign rules movement:off | search=5", `"rations":2,"minutes":480`, "no daylight"},
		{"/region set biome:average | /campaign rules movement:off | search=3", `"rations":2,"minutes":480`, "[Keep looking]"},
	} {
		g := newGame(t)
		reply := g.play(append(steps(c.game), "/forage time:On-the-March")...)
		g.has(reply, c.facts)
		g.says(reply, c.says)
	}
	for biome, cost := range map[string]string{"sparse": "4 h costs 2 hexes", "barren": "cuts travel to 1 hex"} {
		g := newGame(t)
		g.says(g.play("/region set biome:"+biome), "![Forage on the march]")
		g.refused("/forage time:on the march", cost)
	}
}

func TestTheMorningSaysWhoIsAwaited(t *testing.T) {
	g := partyOfFour(t, "/region set biome:lush", "/character create name:Mule", "/campaign gm role:wardens")
	g.as("Warden").caller.Roles = []storage.RoleID{"wardens"}
	g.play("/character create name:Guide", "/character edit character:Isla away:true", "@Tam", "/character create name:Bo")
	g.has(g.play("/status"), `"waiting":3`)
	g.has(g.play("/forage", "/status"), `"waiting":3`)
	g.says(g.play("[Done]"), "Waiting for Wren and Odo", "![Next day]")
	g.refused("[Done]", "already done its work")
	g.has(g.play("@Onlooker", "[Done]"), `"waiting":2`)
	g.says(g.play("@Wren", "search=5", "[Forage on the march]"), "Wren finds", "Waiting for Odo.")
	g.says(g.play("@Odo", "[Forage until found]"), "Everyone is done", "[Next day]")
	g.refused("[Next day]", "Only a GM")
	g.has(g.play("@gm", "/undo", "/status"), `"waiting":1`)
	g.has(g.play("/day meals:none", "/status"), `"waiting":3`)
}

func TestAMorningsButtonsAreForThatDayOnly(t *testing.T) {
	for _, c := range []struct{ offer, then, says string }{
		{"/day", "/day", "another day"},
		{"/day", "/undo", "undone"},
		{"/day", "/undo | /day", "undone"},
		{"/day | /status", "/undo", "another day"},
		{"/day | /status", "/undo | /day", "undone"},
	} {
		for _, button := range []string{"[Harvest]", "[Forage until found]", "[Done]"} {
			g := partyOfFour(t, "/region set biome:lush", "/camp make name:Ford")
			g.play(steps(c.offer)...)
			offered := g.offered
			g.play(steps(c.then)...)
			g.offered = offered
			g.as("Wren").refused(button, c.says)
		}
	}
}

func TestConcurrentPressesAllCountAndEndTheDayOnce(t *testing.T) {
	g := partyOfFour(t, "/region set biome:lush", "/campaign rules players-end-day:on")
	together := func(button string) (done int) {
		var all sync.WaitGroup
		replies := make([]bot.Reply, len(players))
		for i, name := range players {
			req := g.as(name).request(button)
			all.Go(func() { replies[i] = g.bot.Handle(t.Context(), req) })
		}
		all.Wait()
		for _, reply := range replies {
			if g.offered = append(g.offered, reply.Buttons...); reply.OK() {
				done++
			}
		}
		return done
	}
	if pressed, ended := together("[Forage on the march]"), together("[Next day]"); pressed != 4 || ended != 1 {
		t.Errorf("%d presses counted, and the day ended %d times", pressed, ended)
	}
	g.has(g.play("/status"), `"day":2,"waiting":4`)
}

func TestAPlayerMovesTheirOwnOfTheWholeParty(t *testing.T) {
	g := partyOfFour(t, "/region set biome:average")
	g.play("search=1", "/forage character:all")
	offered := g.offered
	for _, name := range []string{"Wren", "Tam"} {
		g.says(g.play("@"+name, "[Keep looking]"), name+" finds", "!Odo")
		g.offered = offered
		g.refused("[Keep looking]", "already done its work")
	}
	g.says(g.play("@gm", "[Keep looking]"), "Odo finds", "Isla finds")
	g.offered = offered
	g.as("Odo").refused("[Keep looking]", "already done its work")
}

func TestWhatStopsARun(t *testing.T) {
	for _, c := range []struct{ game, facts string }{
		{"danger=5 | /day days:9 forage:until-fed", `"days":1,"stopped":"mild"`},
		{"danger=5 | /day days:9 forage:until-fed | danger=5 | [Continue]", `"day":10,"days":8,"stopped":null,"hungry":0`},
		{"danger=5 | /day days:9 forage:until-fed stop:danger", `"days":9`},
		{"/region set danger:3 | danger=6 | /day days:9 harvest:true stop:danger", `"days":1,"stopped":"poisoned"`},
		{"/region set danger:3 | danger=6 | /day days:9 harvest:true stop:never", `"days":9,"stopped":null`},
		{"/region set risk:high | rank=6 mishap=1 | /day days:9 forage:on-the-march", `"days":1,"stopped":"encounter","encounter":true`},
		{"/day days:9 forage:until-fed meals:safe", `"days":1,"stopped":"hunger","hungry":1,"gathered":0,"hexes_lost":0`},
		{"/character edit gathers:false | /day days:9 forage:on-the-march", `"stopped":"hunger","gathered":0`},
		{"/character edit home:jungle | search=5 | /day days:3650 forage:on-the-march meals:none", `"days":667,"stopped":"full"`},
		{"/day days:9", `"days":9,"hungry":1`},
		{"/day days:9 stop:trouble", `"days":1,"stopped":"hunger"`},
		{"danger=1 search=5 | /day days:3 forage:on-the-march | danger=1 search=5 | [Same again]", `"day":7,"days":3,"gathered":9`},
		{"danger=5 | /day days:3 forage:until-fed | danger=1 | [Continue] | danger=5 | [Same again]", `"day":7,"days":3`},
		{"/campaign rules meals:ask | /day forage:until-fed | danger=1 | [Eat untested] | /region set terrain:hills | danger=1 | [Same again]", `"hungry":0`},
		{"/campaign rules meals:ask | /day forage:until-fed | danger=1 | [Eat untested] | /campaign rules meals:safe | /region set terrain:desert | /larder add rations:1 | [Same again]", `"gathered":0`},
	} {
		g := newGame(t, "/region set biome:lush", "/campaign rules meals:risky", "/character create name:Bo")
		g.has(g.play(steps(c.game)...), c.facts)
	}
	newGame(t, "/region set biome:lush").refused("/day harvest:true forage:until-fed", "not both")
}

func TestTheStandingAnswerAboutMeals(t *testing.T) {
	for _, c := range []struct{ rule, day, says string }{
		{"ask", "/day", "Eat untested food?"},
		{"ask", "@Bo | /day", "Hungry: Bo"},
		{"safe", "/day", "Hungry: Bo"},
		{"safe", "/day meals:risky", "Ate 1 ration"},
		{"risky", "@Bo | /day", "Ate 1 ration"},
		{"risky", "/day meals:safe", "Hungry: Bo"},
	} {
		g := newGame(t, "/region set biome:lush", "/campaign rules players-end-day:on meals:"+c.rule, "@Bo", "search=5 danger=1", "/forage", "@gm")
		g.says(g.play(steps(c.day)...), c.says)
	}
}

func TestARunTakesOnlyWhatItCanServe(t *testing.T) {
	g := partyOfFour(t, "/region set terrain:hills", "/larder add rations:28", "/camp make name:Tor")
	reply := g.play("/day days:60 harvest:true", "[Go hungry]")
	g.says(reply, "Stopped by hunger", "A home here", "meals:risky")
	g.says(g.play("/larder show"), "!untested")
	g.says(g.play("[Continue]"), "!Eat untested food?")
}

func TestTheReportStaysOneScreenLong(t *testing.T) {
	g := newGame(t, "/region set biome:lush risk:high danger:3", "/campaign rules followers:30 spoilage:2")
	for i := range 60 {
		g.play(fmt.Sprint("/character create name:Porter ", i))
	}
	report := words(g.play("/day days:200 forage:on-the-march meals:risky stop:never"))
	if lines := strings.Count(report, "\n"); lines > 20 || !strings.Contains(report, "Poisoned:") || !strings.Contains(report, "more encounters") {
		t.Errorf("%d lines:\n%s", lines, report)
	}
}

func TestWhoeverKnowsAFoodInspectsItBeforeOthersEat(t *testing.T) {
	for _, c := range []struct {
		danger     int
		meal, says string
	}{
		{1, "/day meals:safe", "Ate 4 rations"},
		{6, "/day meals:risky", "4 rations of lookalikes thrown out"},
		{1, "/eat character:all", "Isla eats"},
		{6, "/eat character:all food:Wild plantains", "a lookalike, thrown out"},
	} {
		g := partyOfFour(t, "/region set biome:lush")
		g.play(fmt.Sprint("search=6 bounty=3 food=1 danger=", c.danger), "/forage character:Tam", "/knowledge grant food:Wild plantains character:Wren")
		g.says(g.play(c.meal), c.says, "!feels ill")
		g.says(g.play("/larder show"), "Food: none")
	}
}

func TestAHarvestTakesOnlyTheHoursThatItNeeds(t *testing.T) {
	for line, minutes := range map[string]int{"rations:1": 60, "rations:3": 180, "rations:1 area:B1": 300, "rations:9": 480, "hours:5": 300} {
		g := newGame(t, "/region set biome:lush", "nodes=2", "/camp make name:Ford")
		g.has(g.play("nodes=2", "/harvest "+line), fmt.Sprintf(`"minutes":%d`, minutes))
	}
}

func TestChangingTheLandEndsSearches(t *testing.T) {
	for change, says := range map[string]string{"biome:sparse": "Open searches end", "terrain:swamp": "Open searches end", "risk:high": "!searches"} {
		g := newGame(t, "/region set name:Fen biome:lush", "search=1", "/forage")
		g.says(g.play("/region set name:Fen "+change), says)
	}
}

func TestHomes(t *testing.T) {
	g := newGame(t, "/region set terrain:hills", "@Wren", "/forage", "@Tam")
	g.refused("[At home here]", "@wren's character")
	g.play("@gm", "/campaign rules locked-sheets:on", "@Wren")
	g.refused("[At home here]", "locked-sheets")
	g.says(g.play("@gm", "[At home here]"), "Wren is at home in hills")
	g.says(g.play("/character create name:Bo home:swamp"), "![At home here]")
	g.says(g.play("/character edit character:all home:hills"), "Bo · at home in swamp → at home in hills", "!Wren")
	g.refused("/character edit character:all name:Cy", "for one character")
	g.refused("/region set terrain:forest", "Did you mean woodland?")
	if got := g.suggest("/region set terrain:forest", "terrain"); !slices.Equal(got, []string{"woodland", "deep-forest"}) {
		t.Errorf("forest suggests %v", got)
	}
}

func TestTheFieldJournalNamesNoUnknownFood(t *testing.T) {
	g := newGame(t, "/region set biome:lush", "search=5 food=1 danger=1", "/forage", "[Eat]", "search=5 food=2 danger=5", "/forage", "[Eat]")
	g.file = []byte("Wild plantains\nSoot cap\n")
	g.play("/foods import file:a.csv terrain:Lich Garden", "/knowledge grant food:Soot cap")
	g.says(g.play("/knowledge show"), "Jungle · 1 of 10 known", "Wild plantains · eaten in Jungle, day 1\n", "Elsewhere\nSoot cap", "!Strangler", "!Lich")
}

func TestTheCampsOutlookNamesWhatRunsOut(t *testing.T) {
	for followers, says := range map[string]string{"0": "the land runs out", "40": "too few hands"} {
		g := partyOfFour(t, "/region set terrain:hills", "/camp make name:Tor", "/campaign rules workday:16 followers:"+followers)
		g.says(g.play("/camp map"), says)
		g.says(g.play("/help topic:days"), "workday of 16 hours")
	}
}
