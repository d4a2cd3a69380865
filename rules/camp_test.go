package rules

import (
	"fmt"
	"slices"
	"testing"
)

func TestAreas(t *testing.T) {
	var id AreaID
	next := func(label string, walk Minutes) {
		same(t, id.String(), label)
		same(t, at(label), id)
		same(t, id.Walk(), walk, label)
		id++
	}
	next("camp", 0)
	for ring, count := range []int{6, 12, 18} {
		for n := 1; n <= count; n++ {
			next(fmt.Sprintf("%c%d", "ABC"[ring], n), []Minutes{120, 240, 360}[ring])
		}
	}
	same(t, id, AreaCount)

	for typed, want := range map[string]string{
		" CAMP ": "camp", "b 12": "B12", "c-18": "C18", "": "", "A": "", "A0": "", "A7": "", "B13": "", "C19": "", "D1": "", "1": "",
	} {
		id, ok := ParseArea(typed)
		same(t, ok, want != "", typed)
		same(t, ok && id.String() == want, ok, typed)
	}
}

func TestConditionOfAnArea(t *testing.T) {
	for stock, want := range map[int]Condition{24: "rich", 13: "rich", 12: "thinning", 2: "thinning", 1: "picked over", 0: "stripped"} {
		same(t, camped(6).leave("camp", stock).View(0).Condition, want, stock)
	}
	s := land(Barren).rolling(Hand{NodesDie: 7})
	s.MakeCamp("Dunes")
	same(t, s.View(0), AreaView{Condition: "empty"})
	same(t, s.View(1), AreaView{ID: 1, Condition: "unvisited"})
}

func TestAStrippedAreaGivesNothingForAYear(t *testing.T) {
	s := camped(6).leave("camp", 3)
	s.Day += 10 // 3 + 240/365: the fraction that is left does not save it
	must(s.reap(native(), "camp", HarvestPlan{Strip: true}))
	stripped := s.Day
	for _, days := range []int{0, 1, 200, 364} {
		s.Day = stripped + Day(days)
		same(t, s.View(0), AreaView{Condition: Stripped, Full: 24, RecoversIn: 365 - days})
		same(t, causeOf(s.reap(native(), "camp", HarvestPlan{Strip: true})), AreaSpent)
	}
	s.Day = stripped + 365
	same(t, s.View(0), AreaView{Condition: Rich, Stock: 24, Full: 24})
}

func TestRegrowth(t *testing.T) {
	for days, want := range map[Day]int{0: 1, 15: 1, 16: 2, 73: 5, 349: 23, 350: 24, 100_000: 24} { // 24/365 a day
		s := camped(6).leave("camp", 1)
		s.Day += days
		same(t, s.View(0).Stock, want, "after", days)
	}
}

func TestRegrowthKeepsFractionsAcrossHarvests(t *testing.T) {
	s := camped(6)
	for range 4 { // each ten days regrow 0.66 of a ration
		must(s.reap(native(), "camp", HarvestPlan{Rations: 2}))
		s.Day += 10
	}
	same(t, s.View(0).Stock, 24-8+2)
}

func TestWithDepletionOffStockNeitherFallsNorLimits(t *testing.T) {
	s := camped(6).leave("camp", 2)
	s.House.Depletion = false
	for range 9 {
		got := must(s.reap(native(), "camp", HarvestPlan{Strip: true}))
		same(t, []int{got.Rations(), got.Area.Stock}, []int{6, 24})
	}
	same(t, s.rolling(Hand{SearchDie: 6, BountyDie: 3}).find(native()).Rations(), 4)
	s.House.Depletion = true
	same(t, s.View(0).Stock, 2)
}

func TestForagingInCampDrawsOnItsStock(t *testing.T) {
	for _, tc := range []struct {
		rank                  Rank
		before, rations, left int // of a find of 4
	}{
		{"apprentice", 24, 4, 20},
		{"apprentice", 5, 4, 1},
		{"apprentice", 4, 3, 1},
		{"apprentice", 2, 1, 1},
		{"grandmaster", 24, 4, 21},
		{"grandmaster", 4, 4, 1},
	} {
		s := camped(6).leave("camp", tc.before)
		got := s.rolling(Hand{SearchDie: 6, BountyDie: 3}).find(ranked(tc.rank, native()))
		same(t, []int{got.Rations(), s.View(0).Stock}, []int{tc.rations, tc.left}, tc)
		same(t, got.CutDown, tc.rations < 4, tc)
	}
}

func TestASurveyCostsTheWalkAndShowsTheArea(t *testing.T) {
	s, c := camped(6), native()
	same(t, s.rolling(Hand{NodesDie: 7}).Survey(c, at("B3")), nil)
	same(t, s.rolling(Hand{NodesDie: 2}).Survey(c, at("B3")), nil)
	same(t, s.View(at("B3")), AreaView{ID: at("B3"), Condition: Rich, Stock: 12, Full: 12})
	same(t, c.Today, Workday{Ordinary: 480})
}

func TestStay(t *testing.T) {
	away := native()
	away.Away = true
	for name, tc := range map[string]struct {
		party     []*Character
		followers int
		surveyed  string
		want      int
	}{ // six nodes an area: 23 rations to spare, and 24/365 more each day
		"one mouth":                   {[]*Character{native()}, 0, "camp", 24},
		"one mouth, and one away":     {[]*Character{away, native()}, 0, "camp", 24},
		"six mouths":                  {[]*Character{native()}, 5, "camp", 3},
		"more than one can gather":    {[]*Character{native()}, 6, "camp", 0},
		"a second gatherer":           {[]*Character{native(), native()}, 5, "camp", 3},
		"a second area":               {[]*Character{native()}, 0, "C1", 50},
		"too far to feed all from":    {[]*Character{native()}, 2, "C1", 7},
		"nobody to gather":            {[]*Character{away}, 1, "camp", 0},
		"a grandmaster stretches it":  {[]*Character{ranked("grandmaster", native())}, 3, "camp", 7},
		"where an apprentice may not": {[]*Character{native()}, 3, "camp", 5},
	} {
		s := camped(6)
		s.House.Followers = tc.followers
		same(t, s.Survey(native(), at(tc.surveyed)), nil)
		same(t, s.Stay(tc.party), tc.want, name)
		same(t, []int{s.View(0).Stock, int(s.Day)}, []int{24, 1}, "after asking")
	}
	s := camped(6)
	s.House.Depletion = false
	same(t, s.Stay([]*Character{native()}), LongStay)
}

func TestACampRecallsOnlyTheAreasThatAreNeeded(t *testing.T) {
	s, stored := camped(3), camped(3)
	must(stored.reap(native(), "B2", HarvestPlan{}))
	var asked [][2]AreaID
	s.Camp = RecalledCamp(1, "Door", func(first, last AreaID) []*Area {
		asked = append(asked, [2]AreaID{first, last})
		return slices.DeleteFunc(slices.Clone(stored.Camp.Areas[first:last+1]), func(a *Area) bool { return a == nil })
	})
	s.find(native())
	same(t, asked, [][2]AreaID{{0, 0}})
	same(t, []AreaView{s.View(at("A1")), s.View(at("B2"))}, []AreaView{{ID: 1, Condition: Unvisited}, stored.View(at("B2"))})
	same(t, asked, [][2]AreaID{{0, 0}, {1, 36}})
}
