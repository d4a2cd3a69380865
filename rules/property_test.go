package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func oneOf[T any](t *rapid.T, label string, list ...T) T {
	return rapid.SampledFrom(list).Draw(t, label)
}

func between[T ~int](t *rapid.T, label string, least, most T) T {
	return T(rapid.IntRange(int(least), int(most)).Draw(t, label))
}

// anyGame draws a game, and returns a function that sets it up afresh.
func anyGame(t *rapid.T, inCamp bool) func() (*Scene, *Party) {
	flip := func(label string) bool { return rapid.Bool().Draw(t, label) }
	seed := rapid.Uint64().Draw(t, "seed")
	house := HouseRules{
		SensitiveStomachs: flip("sensitive"), Abilities: oneOf(t, "abilities", AllAbilities()...),
		Workday: between[Minutes](t, "workday", 4, 16) * Hour, Followers: between(t, "followers", 0, 4), Spoilage: between(t, "spoilage", 0, 5),
	}.With(oneOf(t, "preset", Presets()...))
	house.Water, house.OutsiderRoll = oneOf(t, "water", 0, 0, 2), house.OutsiderRoll || flip("outsider")
	region := Region{
		Biome: oneOf(t, "biome", Biomes()...), Risk: oneOf(t, "risk", Risks()...),
		ChosenDensity: oneOf(t, "density", Densities()...), Danger: Conceal(between(t, "danger", -3, 3)),
	}
	var characters []Character
	for i := range between(t, "characters", 1, 4) {
		c := ranked(oneOf(t, "rank", Ranks()...), oneOf(t, "origin", native, outsider)())
		c.Name, c.Con, c.Away = Name(fmt.Sprint(i)), between[Score](t, "con", 3, 18), i > 0 && flip("away")
		c.Eats = oneOf(t, "eats", nil, nil, new(0), new(3))
		c.Idle = i > 1 && flip("idle")
		characters = append(characters, *c)
	}
	reserve, expert := between(t, "bought", 1, 60), between(t, "expert", 0, 4)

	return func() (*Scene, *Party) {
		s := &Scene{House: house, Day: 1, Region: region, Foods: testFoods, Dice: NewChance(seed).Dice(nil)}
		if inCamp {
			s.MakeCamp("Door")
		}
		party := partyOf().with(bought(reserve), untested(berries, 3, 4), untested(caps, 3, 7))
		for i, c := range characters {
			if i == expert {
				knowing(berries, &c)
			}
			party.Characters = append(party.Characters, &c)
		}
		s.Skins = house.SkinsOf(party.Characters, nil)
		return s, party
	}
}

func anyPlan(t *rapid.T) HarvestPlan {
	return HarvestPlan{
		Rations: between(t, "rations", 0, 9), Time: between[Minutes](t, "hours", 0, 16) * Hour,
		Area: oneOf(t, "area", nil, new(at("camp")), new(at("A1")), new(at("C18"))), Strip: rapid.Bool().Draw(t, "strip"),
	}
}

func TestStockStaysInBoundsAndPaysForEveryRation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, party := anyGame(t, true)()
		s.House.Depletion = true
		for range 40 {
			c, before := oneOf(t, "who", party.Characters...), s.trial()
			c.Today = Workday{}
			var id AreaID
			var rations int
			var strip bool
			if rapid.Bool().Draw(t, "forage") {
				got, _ := s.Forage(c, &Search{Quarry: Forage}, UntilFound())
				id, rations = got.Area, got.Rations()
			} else {
				plan := anyPlan(t)
				got, _ := s.Harvest(c, plan)
				id, rations, strip = got.Area.ID, got.Rations(), plan.Strip
			}

			was, is := before.View(id), s.View(id)
			if was.Condition == Unvisited {
				was.Stock = is.Full
			}
			nodes, paid := is.Full/4, was.Stock-is.Stock
			worth := nodes + map[Rank]int{"master": 1, "grandmaster": 2}[c.Rank]
			if rations > 0 && (nodes == 0 || paid*worth < rations*nodes || paid > rations) || rations == 0 && paid != 0 {
				t.Fatalf("%d rations took %+v to %+v", rations, was, is)
			}
			if rations > 0 && !strip && is.Stock == 0 {
				t.Fatalf("stripped unasked: %+v", is)
			}
			if area := s.Camp.Areas[id]; area.Stock < 0 || area.Stock > area.Full() {
				t.Fatalf("stock out of bounds: %+v", area)
			}
			s.Day += oneOf[Day](t, "wait", 0, 0, 0, 0, 1, 1, 30, 400)
			if later := s.View(id); later.Stock < is.Stock || later.Stock > later.Full {
				t.Fatalf("%+v regrew to %+v", is, later)
			}
		}
	})
}

func anyDays(t *rapid.T) DayPlan {
	plan := oneOf(t, "gathering", DayPlan{}, DayPlan{Harvest: true}, DayPlan{Forage: FreeTime}, DayPlan{Forage: UntilFed})
	plan.Days, plan.Meals, plan.Stop = between(t, "days", 1, 40), oneOf(t, "meals", AllMeals()...), oneOf(t, "stop", append(Stoppings(), "")...)
	plan.Half = oneOf(t, "half", false, false, true)
	return plan
}

func TestDaysAccountForEveryRation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, party := anyGame(t, rapid.Bool().Draw(t, "camp"))()
		before, mouths := party.Larder.Rations(), s.House.Mouths(party.Characters)
		passed := s.PassDays(party, anyDays(t))
		gone, poisonings := passed.Eaten+passed.Spoiled+passed.ThrownOut, 0
		for _, meal := range passed.Meals {
			if meal.Outcome == Poisoned && !meal.Drink {
				poisonings++
			}
			same(t, meal.Outcome != Spotted, true, "a lookalike was served to someone who knew it")
		}
		same(t, party.Larder.Rations(), before+passed.Harvested-gone)
		same(t, passed.Eaten-poisonings <= passed.Days*mouths, true, "one ration a mouth a day")
		same(t, slices.ContainsFunc(party.Larder, func(b Batch) bool { return b.Rations <= 0 }), false, "an empty batch")
	})
}

func TestARunIsTheSameHoweverItIsCutUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setUp, plan := anyGame(t, rapid.Bool().Draw(t, "camp")), anyDays(t)
		continued, continuedParty := setUp()
		for left := plan; left.Days > 0; {
			passed := continued.PassDays(continuedParty, left)
			left = left.After(passed)
			same(t, passed.Stopped != "", left.Days > 0, "a reason for stopping early")
			same(t, left.Days > 0 && (plan.Stop == NeverStop || plan.Stop == "" && !plan.Gathers()), false, "stopped unasked")
		}
		same(t, continued.Day, Day(1+plan.Days))

		cut, cutParty := setUp()
		for left := plan.Days; left > 0; {
			piece := plan
			piece.Days, piece.Stop = between(t, "piece", 1, left), NeverStop
			left -= cut.PassDays(cutParty, piece).Days
		}
		same(t, stateOf(cut, cutParty), stateOf(continued, continuedParty))
	})
}

// stateOf is all that days can change, whatever order the characters are in.
func stateOf(s *Scene, party *Party) []any {
	state := []any{s.Day, s.Camp, party.Larder, party.FollowersHungryDays, party.FollowersThirstyDays, s.Skins}
	for _, c := range newCompany(party.Characters).byName {
		state = append(state, c, party.search(c, Forage), party.search(c, Water))
	}
	return state
}

func TestNobodyGoesHungryBesideFoodThatWouldBeServed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, party := anyGame(t, rapid.Bool().Draw(t, "camp"))()
		plan := anyDays(t)
		days := plan.Days
		for plan.Days = 1; days > 0; days-- {
			passed, served := s.PassDays(party, plan), plan.Meals
			if passed.LeanDays == 0 {
				continue
			} else if passed.Poisoning { // whoever was poisoned takes no second risk
				served = SafeMeals
			}
			for _, b := range party.Larder {
				judged := slices.ContainsFunc(Present(party.Characters), func(c *Character) bool { return b.Label != Safe && c.Lore.Of(b.Food).Safe })
				if served.serves(&b) || judged {
					t.Fatalf("hunger on day %d beside %+v", s.Day-1, b)
				}
			}
		}
	})
}

func TestTheOrderOfMakingChangesNobodysRisk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setUp, plan := anyGame(t, rapid.Bool().Draw(t, "camp")), anyDays(t)
		first, firstParty := setUp()
		second, secondParty := setUp()
		secondParty.Characters = rapid.Permutation(secondParty.Characters).Draw(t, "order")
		a, b := first.PassDays(firstParty, plan), second.PassDays(secondParty, plan)
		same(t, a.Meals, b.Meals)
		same(t, a.Encounters, b.Encounters)
		same(t, stateOf(first, firstParty), stateOf(second, secondParty))
	})
}

// Results are compared as printed, which shows all of them but their Secrets.
func TestWhatPlayersSeeDoesNotDependOnSecrets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setUp, plan := anyGame(t, rapid.Bool().Draw(t, "camp")), anyPlan(t)
		seen := func() string {
			s, party := setUp()
			s.Skins, s.Region.Danger = nil, Conceal(between(t, "region", -3, 3))
			s.Dice.hand = Hand{
				RankDie: between(t, "rank", 1, 6), MishapDie: between(t, "mishap", 1, 6), DangerDie: between(t, "danger", 1, 6),
			}
			var text strings.Builder
			for _, c := range party.Characters {
				found, findErr := s.Forage(c, &Search{Quarry: Forage}, lasting("4"))
				fmt.Fprintf(&text, "%+v\n", c.Today)
				c.Today = Workday{}
				harvest, harvestErr := s.Harvest(c, plan)
				found.Encounter, harvest.Encounter = "", ""
				fmt.Fprintf(&text, "%+v %v\n%+v %v\n%+v\n", found, findErr, harvest, harvestErr, c.Today)
			}
			rolls := slices.DeleteFunc(s.Dice.Seen().Rolls, func(r Roll) bool { return r.Die == EncounterDie })
			return text.String() + fmt.Sprintf("%+v", rolls)
		}
		same(t, seen(), seen())
	})
}
