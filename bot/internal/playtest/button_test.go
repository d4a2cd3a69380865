package playtest

import (
	"strings"
	"testing"

	"forager/bot"
)

func TestButtonsGoStale(t *testing.T) {
	const (
		searching = "search=1 | /forage"
		found     = "search=5 | /forage"
		tracking  = "search=1 | /hunt game:small"
		game      = "search=5 | /hunt game:small"
	)
	for _, c := range []struct{ offer, then, button, says string }{
		{searching, "/forage time:until found", "[Keep looking]", "that search is over"},
		{searching, "/camp make name:Ford", "[Until found]", "that search is over"},
		{searching, "/character remove name:gm", "[Keep looking]", "has left the campaign"},
		{searching, "/undo", "[Keep looking]", "was undone"},
		{searching, "@Tam", "[Keep looking]", "gm is @gm's character"},
		{searching, "[Keep looking]", "[Keep looking]", "already done its work"},
		{searching, "/campaign delete | [Confirm] | /region set biome:lush", "[Keep looking]", "another campaign"},
		{found, "/region set terrain:swamp", "[Forage again]", "the party has moved"},
		{found, "/day meals:risky", "[Eat]", "that food is gone"},
		{tracking, "/hunt game:small time:until found", "[Keep looking]", "that search is over"},
		{game, "search=5 | /hunt game:small", "[Set a trap]", "has gone"},
		{game, "trap=6 | [Set a trap]", "[Caught]", "has been caught"},
		{"/harvest", "/day meals:none", "[Next day]", "It is now day 2"},
		{"/harvest", "@Tam", "[Next day]", "Only a GM can end the day"},
		{"food=1 | /harvest | /day", "[Go hungry]", "[Eat untested]", "another day"},
		{"/character create name:Bo | search=1 | /forage character:all", "/camp make name:Ford", "[Keep looking]", "searches are over"},
		{"/character create name:Bo | search=1 | /forage character:all", "/camp make name:Ford | search=1 | /forage character:all", "[Until found]", "searches are over"},
		{"/character create name:Bo | search=1 | /forage character:all", "@Tam", "[Keep looking]", "none of its characters is yours"},
		{game, "@Tam", "[Caught]", "Only a GM"},
		{"/character create name:Bo | search=5 | /forage character:all", "/camp make name:Ford", "[Forage again]", "has moved"},
		{"/campaign delete", "@Tam", "[Confirm]", "Only a GM"},
	} {
		g := newGame(t, "/region set biome:lush", "/larder inspect")
		g.play(steps(c.offer)...)
		offered := g.offered
		g.play(steps(c.then)...)
		g.offered = offered
		g.refused(c.button, c.says)
	}
}

func TestEatFeedsEachPresserOnce(t *testing.T) {
	g := newGame(t, "/region set biome:lush", "search=6 bounty=3 danger=1", "/forage")
	g.restart()
	g.says(g.play("@Tam", "[Eat]"), "Tam eats", "3 rations left")
	g.refused("[Eat]", "already done its work")
	g.says(g.play("@gm", "[Eat]"), "gm eats", "2 rations left")
}

func TestAnUndonePressCanBeMadeAgain(t *testing.T) {
	g := newGame(t, "/region set biome:lush", "search=6", "/hunt game:small", "[Caught]", "/undo", "[Caught]")
	g.refused("[Caught]", "already done its work")
	g.says(g.play("/larder show"), "1 safe")
}

func TestEatWarnsOfFoodThatHasTurnedSuspect(t *testing.T) {
	g := newGame(t, "/region set biome:lush danger:1", "search=6 bounty=3 food=1 danger=6", "/forage", "[Eat]", "@Tam")
	before := g.dump(allTables)
	if g.says(g.play("[Eat]"), "suspect"); len(g.dump(allTables)) != len(before) {
		t.Error("the warning changed something")
	}
	g.says(g.play("[Wild plantains]"), "Tam is poisoned")
}

func TestInspectionIsOfferedWhereSomeoneKnowsTheFood(t *testing.T) {
	g := newGame(t, "/region set terrain:woodland", "@Tam", "/larder inspect", "@Wren")
	g.says(g.play("search=5 food=1 danger=5", "/forage"), "![Inspect]")
	g.play("@gm", "/knowledge grant food:Hazelnuts character:Tam", "@Wren")
	for _, line := range []string{"search=5 food=1 danger=1 | /forage", "/eat", "/larder inspect"} {
		g.says(g.play(steps(line)...), "Tam knows Hazelnuts", "[Inspect]")
	}
	g.as("Onlooker").refused("[Inspect]", "None of your characters")
	g.says(g.play("@gm", "[Inspect]"), "The party inspects", "×1: a lookalike", "×1: the real thing")
}

func TestGroupButtonsMoveTheSameGroup(t *testing.T) {
	g := midGame(t)
	g.play("@Tam", "search=1", "/forage", "@Wren", "/character create name:Bo", "search=1", "/forage character:all")
	g.says(g.play("@gm", "[Until found]"), "Wren finds", "Bo finds", "!Tam")
	g.says(g.play("@Wren", "[Forage again]"), "Wren", "Bo", "!Tam")
}

func TestAGroupOutlastsChangesToIt(t *testing.T) {
	g := midGame(t)
	g.play("@Wren", "/character create name:Bo", "/character create name:Cy", "search=1", "/forage character:all")
	g.says(g.play("@gm", "/character edit character:Wren player:tam", "[Keep looking]"), "Bo", "Cy", "!Wren", "!Tam")

	g.play("search=4", "/forage character:Tam", "/forage character:all") // Tam finds, and so is out of the next search
	g.says(g.play("[Until found]", "[Forage again]"), "Tam", "Wren", "Bo", "Cy")
}

func TestAnAnswerMeansWhatWasAsked(t *testing.T) {
	g := newGame(t, "/region set biome:lush danger:3", "/character create name:Bo", "/character create name:Cy")
	g.play("search=5 food=1 danger=6", "/forage", "search=6 bounty=3 food=1 danger=6", "/forage")
	g.says(g.play("/eat", "/character use name:Bo", "/eat food:wild plantains", "[Wild plantains]"), "Cy is poisoned")

	g.play("search=6 bounty=3 food=2 danger=6", "/forage", "/eat character:all", "/eat food:strangler figs")
	g.says(g.play("[Strangler figs]"), "has turned suspect")
	reply := g.play("[Strangler figs]")
	if g.says(reply, "Bo is poisoned", "Cy is poisoned"); !strings.Contains(string(reply.Facts()), `"outcome":"poisoned","learned":false,"characters"`) {
		t.Errorf("facts: %s", reply.Facts())
	}
}

func TestAGroupStopsEatingWhatMadeSomeoneIll(t *testing.T) {
	g := newGame(t, "/region set biome:lush", "/character create name:Bo", "/character create name:Cy", "search=6 bounty=3 food=1 danger=5", "/forage")
	g.says(g.play("/eat character:all", "[Wild plantains]"), "Bo eats Wild plantains and feels ill", "Cy goes without", "3 rations left")
}

func TestEatChoosesFromWhatWasBroughtIn(t *testing.T) {
	g := newGame(t, "/region set biome:lush", "/larder add rations:5", "/character create name:Bo home:jungle", "nodes=2", "/harvest")
	g.says(g.play("[Eat]"), "Bo eats", "!Trail rations")
}

func TestTheAnswerToADayKeepsItsPlan(t *testing.T) {
	g := newGame(t, "/region set biome:lush", "/character create name:Bo")
	g.says(g.play("/day days:4 harvest:true", "danger=1", "[Eat untested]"), "Day 5 dawns", "Harvested 4 rations")
}

func TestPagesAreForWhoeverMayReadThem(t *testing.T) {
	g := midGame(t)
	g.fill(40, addBatch)
	g.play("/secrets", "@Wren")
	g.refused("[Next page]", "Only a GM")
}

func TestAChoiceFeedsWhoeverWasAsked(t *testing.T) {
	for asked, want := range map[string][]string{
		"/eat":               {"gm eats"},
		"/eat character:Bo":  {"Bo eats"},
		"/eat character:all": {"Bo eats", "Cy eats", "Di goes without"},
	} {
		g := newGame(t, "/region set biome:lush", "@Bo", "search=5 food=1 danger=1", "/forage",
			"@Cy", "search=5 food=1 danger=1", "/forage", "@Di", "/larder inspect", "@gm")
		g.says(g.play(asked, "[Wild plantains]"), want...)
	}
}

// FuzzButtons presses whatever Discord might say was pressed.
func FuzzButtons(f *testing.F) {
	g := midGame(f)
	g.play(steps("search=1 | /forage character:all | search=1 | /hunt game:small | search=5 | /hunt game:medium | /harvest | /eat | /log | /campaign delete")...)
	for _, b := range g.offered[:len(g.offered)-1] {
		f.Add(string(b.ID), true)
	}
	for _, id := range []string{"eat:1:x:-9:99", "eat-shared:1:x:-1:7:9", "day-risky:1:x:1:99999999:1", "trap:1:x:2:1", "foods list:1:x:-1:7", "import:1:x", "day:01:x", ":::", "log"} {
		f.Add(id, false)
	}
	f.Fuzz(func(t *testing.T, id string, isGM bool) {
		g.t = t
		defer func() { g.t = f }()
		if g.as("Tam"); isGM {
			g.as("gm")
		}
		req := g.request("/status")
		req.Command, req.Button = "", bot.ButtonID(id)
		g.offered = nil
		if reply := g.send(req); !reply.OK() && !reply.Private {
			t.Errorf("a public refusal: %s", words(reply))
		}
	})
}

func TestWhoeverIsPresentCanBeAskedToInspect(t *testing.T) {
	for before, offered := range map[string]string{"/status": "![Inspect]", "search=1 | /forage": "[Inspect]"} {
		g := newGame(t, "/region set terrain:woodland", "/character create name:Bo", "/knowledge grant food:Hazelnuts")
		g.play(steps(before)...)
		g.says(g.play("/character edit away:true", "@Wren", "search=5 food=1", "/forage"), offered)
	}
}
