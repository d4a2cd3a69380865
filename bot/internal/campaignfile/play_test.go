package campaignfile

import (
	"math/rand/v2"
	"slices"

	"forager/rules"
	"forager/storage"
)

// A game plays at random through the rules, and saves as commands do.
type game struct {
	*rand.Rand
	chance *rules.Chance
}

func newGame(seed uint64) game { return game{rand.New(rand.NewPCG(seed, 0)), rules.NewChance(seed)} }

func pick[T any](g game, from ...T) T { return from[g.IntN(len(from))] }

func (g game) flip() bool { return g.IntN(2) == 0 }

func (g game) terrain() rules.Terrain {
	return pick(g, pick(g, rules.Terrains()...), pick[rules.Terrain](g, "Fey Wood", "feywood", "Ash & <Ember>", "swamp"))
}

func (g game) step(l *storage.Ledger) {
	switch n := g.IntN(20); {
	case n == 0:
		g.changeHouse(l)
	case n == 1:
		g.changeTable(l)
	case n == 2 || l.Region.ID == 0:
		g.changeRegion(l)
	case n == 3 || len(l.Characters()) < 2:
		g.changeCharacter(l)
	case n == 4 && !l.Split:
		g.split(l)
	case n == 5:
		g.travel(l)
	default:
		g.act(l)
	}
}

// split leaves a party behind, with a character who has lived today already.
func (g game) split(l *storage.Ledger) {
	rear, c := l.StartParty("The rear", "", 1), l.Characters()[0]
	c.Today.Supped, c.Lived = true, []rules.LivedDays{{First: 1, Last: l.Day, Workday: rules.Workday{Fed: true, Supped: true}}}
	rear.Admit(c)
	rear.FollowersThirstyDays = int(l.Day) - 1
	rear.SaveParty()
	rear.AddBatch(&rules.Batch{Food: "Biscuit", Kind: rules.Provisions, Rations: 3, Label: rules.Safe, Day: l.Day, Bought: true})
}

// travel puts the party on a new map, in the camp that it has or else with a course.
func (g game) travel(l *storage.Ledger) {
	here, next := rules.Coord{Column: int(l.Camp), Row: -1}, rules.Coord{Column: 100, Row: 7}
	l.SaveMap(pick(g, rules.Layouts()...), []rules.Tile{
		{At: here, Terrain: rules.OpenWater, Rivers: rules.AllSides},
		{At: next, Terrain: "Fey Wood", Label: `The "Tor"`, Region: "Ærø", Risk: pick(g, rules.Risks()...), Danger: rules.Conceal(g.IntN(7) - 3), Roads: 9},
	})
	l.See(here, rules.Known)
	l.See(next, rules.Glimpsed)
	j := &rules.Journey{At: here, Trail: []rules.Coord{next}}
	if l.Camp != 0 {
		l.PlaceCamp(&rules.Camp{ID: l.Camp, Name: l.CampName}, l.Region.ID, here)
	} else {
		j.OnMap, j.Course, j.Progress = true, []rules.Coord{next}, g.IntN(rules.MaxProgress+1)
	}
	l.SaveJourney(j)
}

func (g game) changeHouse(l *storage.Ledger) {
	l.House = rules.HouseRules{
		OutsiderRoll: g.flip(), Movement: g.flip(), RankCheck: g.flip(), Depletion: g.flip(),
		SensitiveStomachs: g.flip(), OpenRolls: g.flip(), PlayersEndDay: g.flip(), LockedSheets: g.flip(), Procedure: pick(g, "simple", "simple", rules.FifthProcedure), Water: 2, Meals: pick(g, rules.StandingMeals()...),
		Abilities: pick(g, rules.AllAbilities()...), Workday: pick(g, rules.MinWorkday, 9*rules.Hour, rules.MaxWorkday),
		Followers: g.IntN(3), Spoilage: pick(g, 0, 5), Pace: pick(g, 1, rules.UsualPace),
	}
	l.SaveHouse()
}

func (g game) changeTable(l *storage.Ledger) {
	l.SaveTable(rules.Table{Terrain: g.terrain(), Foods: pick(g, nil, pick(g, rules.Terrains()...).Foods())})
}

func (g game) changeRegion(l *storage.Ledger) {
	name := pick[rules.Name](g, "Mirefen", "Ærø", `The "Teeth"`)
	r, _ := l.RegionNamed(name)
	r.Name, r.Biome, r.Risk = name, pick(g, rules.Biomes()...), pick(g, rules.Risks()...)
	r.ChosenTerrain, r.ChosenDensity = pick(g, "", g.terrain()), pick(g, "", pick(g, rules.Densities()...))
	r.Danger = pick(g, rules.Secret{}, rules.Conceal(g.IntN(7)-3))
	r.ChosenDC, r.ChosenWetness = pick(g, 0, 30), pick(g, "", rules.Damp)
	enter := g.flip()
	r.Visited = r.Visited || enter
	l.SaveRegion(&r)
	if enter && r.ID != l.Region.ID {
		l.Region, l.Camp = r, 0
		l.LapseSearches()
		l.SaveParty()
	}
}

func (g game) changeCharacter(l *storage.Ledger) {
	name := pick[rules.Name](g, "Wren", "Odo", "Ásta", "雲")
	if party := l.PartyOf(name); party != nil {
		l = party
	}
	c := l.CharacterNamed(name)
	if c == nil {
		c = rules.NewCharacter(name, pick(g, gm, "1002", "rené", "rene"))
	}
	c.Int, c.Wis, c.Con = pick[rules.Score](g, 1, 10, 30), pick[rules.Score](g, 1, 9, 30), pick[rules.Score](g, 1, 11)
	c.Rank, c.Danger, c.Away = pick(g, rules.Ranks()...), g.IntN(7)-3, g.IntN(5) == 0
	c.Idle, c.Today.Done = g.IntN(5) == 0, g.flip()
	c.Survival, c.Eats = pick(g, nil, new(-5)), pick(g, nil, new(3))
	c.Homes = pick(g, nil, []rules.Terrain{g.terrain()}, []rules.Terrain{"swamp", "Fey Wood"})
	l.SaveSheet(c)
	if g.flip() {
		l.SetActiveCharacter(c.Owner, c.ID)
	}
}

func (g game) scene(l *storage.Ledger) *rules.Scene {
	s := l.Scene(g.chance.Dice(pick(g, nil, rules.Hand{rules.SearchDie: 1}, rules.Hand{rules.DangerDie: 6})))
	s.Foods, s.Skins = s.RecallFoods(), l.Skins()
	return s
}

// act ignores obstacles, which change nothing.
func (g game) act(l *storage.Ledger) {
	s := g.scene(l)
	party := rules.Party{Characters: l.Characters(), Larder: l.Larder(), FollowersHungryDays: l.FollowersHungryDays}
	c, span := pick(g, party.Characters...), pick(g, rules.OnePeriod(), rules.UntilFound())
	var got []rules.Batch
	switch g.IntN(10) {
	case 0, 1:
		search := l.Search(c.ID, pick(g, rules.Forage, rules.Forage, rules.Water))
		foraged, _ := s.Forage(c, &search, span)
		got = foraged.Batches
		l.SaveSearch(c.ID, &search)
	case 2, 3:
		search := l.Search(c.ID, pick(g, rules.GameSizes()...))
		if search.Animal != "" {
			got = append(got, s.Catch(&search, 1))
		} else {
			_, _ = s.Hunt(c, &search, span)
		}
		l.SaveSearch(c.ID, &search)
	case 4:
		harvested, _ := s.Harvest(c, rules.HarvestPlan{Strip: g.flip()})
		got = harvested.Batches
	case 5, 6:
		if len(party.Larder) > 0 {
			s.Eat(c, &party.Larder[g.IntN(len(party.Larder))])
		}
	case 7:
		c.Lore.Learn(pick(g, s.Foods...).Name, pick(g, s.Lesson(rules.Granted), rules.Lesson{How: rules.Taught, Teacher: "Gone", Day: s.Day}))
		c.Inspect(party.Larder)
		got = append(got, rules.Batch{Food: "Hardtack", Kind: rules.Provisions, Rations: 2, Label: rules.Safe, Day: s.Day, Bought: true})
	case 8:
		name := pick[rules.Name](g, "Heron Rock", "Ford", "Hollow")
		if !slices.ContainsFunc(l.Camps(l.Region.ID), func(c rules.Camp) bool { return c.Name == name }) {
			s.MakeCamp(name)
		} else if s.Camp != nil {
			_ = s.Survey(c, rules.AreaID(g.IntN(rules.AreaCount)))
		}
	default:
		s.PassDays(&party, rules.DayPlan{Days: pick(g, 1, 1, 9), Meals: pick(g, rules.AllMeals()...), Harvest: g.flip(), Half: g.flip()})
	}
	if s.Camp != nil {
		l.SaveCamp(l.Region.ID, s.Camp)
		l.Camp = s.Camp.ID
		if j := l.Journey(); j != nil {
			j.SetCourse(nil)
			l.SaveJourney(j)
		}
	}
	for _, c := range party.Characters {
		l.SavePlay(c)
	}
	l.SaveLarder(append(party.Larder, got...))
	l.SaveSkins(s.Skins)
	l.Day, l.FollowersHungryDays, l.FollowersThirstyDays = s.Day, party.FollowersHungryDays, party.FollowersThirstyDays
	l.SaveParty()
}
