package playtest

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestEachProcedureFindsItsRations(t *testing.T) {
	const fifth, bx, wild = "/campaign rules preset:5e | ", "/campaign rules preset:bx | ", "/campaign rules preset:wildcrafting | "
	for _, c := range []struct{ game, facts, says string }{
		{fifth + "check=10 yield=4 | /forage", `"found":true,"minutes":0,"rations":4,"label":"safe","encounter":false`, "![Forage again]"},
		{fifth + "check=9 | /forage time:until found", `"found":false,"minutes":0`, "![Keep looking]"},
		{fifth + "/character edit wis:16 | check=7 yield=1 | /forage", `"rations":4`, "check 7 (by hand) +3 Survival = 10"},
		{fifth + "/character edit wis:1 survival:9 | check=1 yield=2 | /forage", `"rations":1`, "+9 Survival"},
		{fifth + "/character edit survival:9 | /region set dc:18 | /forage roll:17", `"found":false`, "check 17 (by hand)"},
		{"/campaign rules procedure:5e | /character edit wis:20 | yield=1 | /forage roll:10", `"rations":6,"label":"untested"`, "+5 Wis"},
		{fifth + "nodes=7 | /camp make name:Ford | check=20 yield=6 | /forage | /day | check=20 yield=6 | /forage", `"rations":1`, "could spare"},
		{bx + "luck=1 yield=5 | /forage", `"found":true,"minutes":0,"rations":5`, "luck 1"},
		{bx + "/forage roll:2", `"found":false`, "luck 2 (by hand)"},
		{bx + "/character create name:Cy | luck=1 yield=2 | /forage character:all", `"rations":2`, "one try"},
		{bx + "/character create name:Cy | luck=1 yield=2 | /day days:5 forage:on-the-march", `"gathered":10,"hexes_lost":0`, ""},
		{fifth + "check=20 yield=3 | /day days:5 forage:until-fed", `"gathered":15`, ""},
		{wild + "nodes=2 food=1 | /forage", `"found":true,"minutes":480,"rations":5,"food":"Hazelnuts"`, ""},
		{wild + "nodes=2 | /forage time:4h", `"minutes":240,"rations":3`, ""},
		{wild + "/campaign rules movement:on | nodes=2 | /forage time:on the march", `"minutes":60,"rations":1`, "no travel lost"},
		{wild + "nodes=2 | /day days:4 forage:until-fed", `"gathered":4,"hungry":0`, ""},
		{wild + "/campaign rules preset:simple | search=5 | /forage", `"minutes":60`, "[Forage again]"},
	} {
		g := newGame(t, "/region set terrain:woodland", "/character create name:Bo")
		reply := g.play(steps(c.game)...)
		g.has(reply, c.facts)
		g.says(reply, c.says)
	}
}

func TestWhatAProcedureRefuses(t *testing.T) {
	for _, c := range []struct{ procedure, line, says string }{
		{"5e", "/forage time:17", "roll"},
		{"bx", "/forage time:2h", "roll"},
		{"bx", "/forage roll:17", "1 to 6"},
		{"5e", "/forage roll:17 character:all", "one character's"},
		{"wildcrafting", "/forage roll:3", "hidden"},
		{"simple", "/forage roll:3", "hidden"},
		{"simple", "/forage for:water", "does not count water"},
		{"simple", "/larder fill", "does not count water"},
	} {
		partyOfFour(t, "/region set terrain:woodland", "/campaign rules procedure:"+c.procedure).refused(c.line, c.says)
	}
}

func TestAChangeOfProcedureGivesNoSecondTry(t *testing.T) {
	procedures := []string{"simple", "wildcrafting", "5e", "bx"}
	for _, first := range procedures {
		for _, second := range procedures {
			g := partyOfFour(t, "/region set terrain:woodland", "/campaign rules procedure:"+first)
			g.play("search=1", "/forage character:Wren", "/campaign rules procedure:"+second)
			if first == "simple" && second == "simple" {
				continue
			}
			g.refused("/forage character:Wren")
			if forParty := first == "bx" || second == "bx"; g.try("/forage character:Tam").OK() == forParty {
				t.Errorf("from %s to %s, another's try should be refused: %v", first, second, forParty)
			}
			if g.play("/day meals:none", "/campaign rules procedure:simple"); first == "simple" {
				g.says(g.play("/forage character:Wren"), "2 h searched")
			}
		}
	}
}

func TestAHarvestIsTheDaysForagingInWildcrafting(t *testing.T) {
	g := partyOfFour(t, "/region set terrain:woodland", "/campaign rules procedure:5e")
	g.play("/forage character:Tam", "/campaign rules procedure:wildcrafting", "/harvest character:Wren")
	g.refused("/harvest character:Tam", "already foraged")
	g.play("/campaign rules procedure:5e")
	g.refused("/forage character:Wren", "already foraged")
}

func TestWater(t *testing.T) {
	const empty = "/day days:3 | "
	for _, c := range []struct{ game, facts, says string }{
		{"/status", `"water":12,"thirsty":0,"rations":99`, "3 days for 4 mouths"},
		{"/character create name:Ogre eats:4 | /status", `"water":24`, ""},
		{empty + "/character create name:Ogre eats:10 | /character remove name:Ogre | /status", `"water":8`, ""},
		{"/character edit character:all away:true | /day meals:none | /character edit character:all away:false | /status", `"water":12`, ""},
		{"/campaign rules water:1 | /status", `"water":4`, ""},
		{"/day days:5", `"water":0,"thirsty":4,"hungry":0`, "Wren (2 days)"},
		{empty + "/larder fill", `"water":12`, ""},
		{empty + "/day meals:none", `"water":12,"thirsty":0`, ""},
		{empty + "/region set terrain:swamp | /day", `"water":12,"thirsty":0`, ""},
		{empty + "@Wren | search=5 | /forage for:water", `"water":12,"minutes":60,"label":"untested","rations":null`, "12 drinks"},
		{empty + "/region set water:dry | @Wren | search=5 | /forage for:water", `"minutes":240`, "2 hexes"},
		{empty + "/region set terrain:desert | @Wren | search=5 yield=3 | /forage for:water", `"water":3,"minutes":480`, "cut to 1 hex"},
		{empty + "/character edit character:all home:hills | @Wren | search=4 | /forage for:water | [Keep looking]", `"label":"safe"`, ""},
		{empty + "search=5 danger=5 | /forage for:water character:Wren | /day meals:safe", `"water":11,"thirsty":3`, "drinks bad water"},
		{empty + "search=5 danger=1 | /forage for:water character:Wren | /day | /knowledge show character:Wren", "", "!Water"},
		{"/day | search=5 danger=5 | /forage for:water character:Wren | /day days:2", `"water":4,"thirsty":0`, "!ill"},
		{empty + "/campaign rules preset:5e | check=20 yield=5 | /forage character:Wren", `"water":5,"rations":5`, "5 drinks"},
		{empty + "/character edit character:Tam home:hills | search=5 | /forage for:water character:Wren | search=5 | /forage for:water character:Tam", `"water":12`, "12 safe"},
		{"/campaign rules preset:5e | nodes=7 | /camp make name:Tor | check=20 yield=6 | /day days:2 forage:on-the-march | /forage roll:20 character:Wren", `"found":true,"rations":null`, "finds water"},
		{"search=5 danger=1 | /day days:30 forage:until-fed meals:risky", `"days":30,"thirsty":0`, ""},
		{"/region set terrain:desert | search=1 | /day days:30 forage:until-fed", `"days":4,"stopped":"thirst"`, "Thirsty"},
		{"/day days:5 | /campaign rules water:0 | /status", `"water":null,"thirsty":null`, "!hirsty"},
	} {
		g := partyOfFour(t, "/region set terrain:hills", "/campaign rules water:3", "/larder add rations:99")
		reply := g.play(steps(c.game)...)
		g.has(reply, c.facts)
		g.says(reply, c.says)
	}
}

func TestAppetites(t *testing.T) {
	for _, c := range []struct{ game, facts, says string }{
		{"/character edit character:all eats:0 | /day", `"rations":5,"hungry":0`, ""},
		{"/character edit character:Wren eats:4 | /day", `"rations":0,"hungry":1`, "Wren (1 day)"},
		{"/character edit character:Wren eats:2 | @Wren | /eat | @gm | /day", `"rations":0,"hungry":0`, "Ate 4 rations"},
		{"/character edit character:Isla eats:5 | /day", `"hungry":1`, "Isla (1 day)"},
		{"/character edit character:Isla eats:0 | /eat character:all", "", "Isla needs no food"},
		{"/day half:true days:2", `"rations":1,"hungry":0`, "Half rations for 2 days"},
		{"/campaign rules followers:1 | /day half:true", `"rations":2,"hungry":0`, "Ate 3 rations"},
		{"/day half:true days:3", `"rations":0,"hungry":2`, ""},
		{"/day half:true | /day meals:none | /status", "", "!half"},
		{"/larder discard food:Trail rations | /character edit character:all home:hills | search=5 | /day half:true forage:until-fed", `"gathered":2`, ""},
	} {
		g := partyOfFour(t, "/region set terrain:hills", "/larder add rations:5")
		reply := g.play(steps(c.game)...)
		g.has(reply, c.facts)
		g.says(reply, c.says)
	}
}

// Foods and their notes may be wet, so the game has a table of its own.
func TestWhatIsNotTurnedOnIsNeverMentioned(t *testing.T) {
	unasked := regexp.MustCompile(`(?i)\b(water|thirsty?|skins|drinks|survival|dc|procedure|parties|hex key)\b|/party|/travel|/map`)
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		for _, terrain := range []string{"jungle", "hills", "swamp"} {
			g.play("/foods import file:a.csv terrain:" + terrain)
		}
		lines := steps("/help | /help topic:days | /help topic:eating | /help topic:forage | /help topic:region set | /campaign rules | /odds | /secrets | /log")
		for range 20 {
			_, line := drawMove(t, firstGameMoves)
			lines = append(lines, line)
		}
		for _, line := range lines {
			if said := words(g.try(line)); unasked.MatchString(said) && !strings.Contains(said, "Encounter") && !strings.Contains(said, " ill") {
				t.Fatalf("%s said:\n%s", line, said)
			}
		}
	})
}
