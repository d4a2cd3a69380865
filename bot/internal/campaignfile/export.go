package campaignfile

import (
	"cmp"
	"maps"
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/rules"
	"forager/storage"
)

// Export copies the campaign out of its ledger, and changes nothing.
func Export(l *storage.Ledger) *File {
	hexes := map[rules.CampID]number{}
	for at, camp := range l.MapCamps() {
		hexes[camp.ID] = numberOf(at)
	}
	c := campaign{
		Format: marker, Version: version, Map: exportMap(l),
		GMs:     append([]rules.UserID{}, l.GMs()...),
		GMRole:  l.GMRole,
		Regions: slice.Map(l.Regions(), func(r rules.Region) region { return exportRegion(l, r, hexes) }),
		FoodTables: slice.Map(l.OwnTerrains(), func(t rules.Terrain) table {
			return table{t, slice.Map(l.OwnFoods(t), func(f rules.Food) food { return food{f.Name, f.Kind, f.Place, f.Weight, f.Note} })}
		}),
	}
	c.HouseRules.link(toFile, &l.House)
	c.exportParties(l)
	c.Terrains = c.namedTerrains()
	return &File{c}
}

func exportRegion(l *storage.Ledger, r rules.Region, hexes map[rules.CampID]number) region {
	camps := slice.Map(l.Camps(r.ID), func(c rules.Camp) camp {
		land := l.OpenCamp(c.ID, c.Name)
		var visited []area
		for id := range rules.AreaID(rules.AreaCount) {
			if a := land.Area(id); a != nil {
				visited = append(visited, exportArea(a))
			}
		}
		return camp{c.Name, hexes[c.ID], visited}
	})
	return region{r.Name, r.Biome, r.Risk, r.ChosenTerrain, r.ChosenDensity, r.ChosenDC, r.ChosenWetness, reveal(r.Danger), r.Visited, camps}
}

func exportArea(a *rules.Area) area {
	return area{a.ID.String(), a.Stock, a.AsOf, slice.Map(a.Nodes, func(f rules.Food) node { return node{f.Name, f.Kind, f.Place} })}
}

func exportCharacter(c *rules.Character, known []rules.Knowledge, searches []rules.Search) character {
	f := character{Knowledge: slice.Map(known, exportKnowledge), Searches: slice.Map(searches, exportSearch)}
	f.link(toFile, c)
	f.Homes = append([]rules.Terrain{}, f.Homes...) // never null
	for _, days := range c.Lived {
		f.Lived = append(f.Lived, lived{days.First, days.Last, today(days.Workday)})
	}
	return f
}

func exportKnowledge(k rules.Knowledge) knowledge {
	if !k.Safe {
		return knowledge{Food: k.Food, Tasted: k.Tasted}
	}
	return knowledge{k.Food, k.Tasted, new(lesson(k.Lesson))}
}

func exportSearch(s rules.Search) search {
	die, open := s.Face.Reveal()
	if !open {
		return search{Quarry: s.Quarry, Animal: s.Animal}
	}
	return search{Quarry: s.Quarry, Open: &openSearch{die, s.ByHand, s.Periods, s.Edge.Home, s.Edge.Land, s.Edge.Wary}}
}

func exportChoices(active map[rules.UserID]rules.CharacterID, characters []*rules.Character) []choice {
	names := map[rules.CharacterID]rules.Name{}
	for _, c := range characters {
		names[c.ID] = c.Name
	}
	return slice.Map(slices.Sorted(maps.Keys(active)), func(user rules.UserID) choice { return choice{user, names[active[user]]} })
}

// namedTerrains lists the campaign's own terrains. Regions, homes and hexes count,
// since they keep a terrain whose foods were reset.
func (c *campaign) namedTerrains() []rules.Terrain {
	named := slice.Map(c.FoodTables, func(t table) rules.Terrain { return t.Terrain })
	for _, r := range c.Regions {
		named = append(named, r.Terrain)
	}
	for _, ch := range c.Characters {
		named = append(named, ch.Homes...)
	}
	for _, h := range c.Map.Hexes {
		if h.Terrain != rules.OpenWater && !h.Terrain.BuiltIn() {
			named = append(named, h.Terrain)
		}
	}
	own := map[rules.Key]rules.Terrain{}
	for _, terrain := range named {
		if key := keyOf(terrain); key != "" && spelling.BuiltIn(key) == "" {
			own[key] = cmp.Or(own[key], terrain)
		}
	}
	return slice.Map(slices.Sorted(maps.Keys(own)), func(key rules.Key) rules.Terrain { return own[key] })
}

func reveal(s rules.Secret) *int {
	if n, held := s.Reveal(); held {
		return &n
	}
	return nil
}
