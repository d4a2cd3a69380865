package campaignfile

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/rules"
	"forager/storage"
)

// Restore replaces the ledger's campaign, for good, with a draft that Fill has
// filled. Whoever is a GM stays one, so that an import locks nobody out.
func (f *File) Restore(l *storage.Ledger, filled *storage.Draft) {
	l.Adopt(filled)
	f.campaign.restoreGMs(l)
}

// Fill writes the file's game into an empty draft.
func (f *File) Fill(l *storage.Ledger) {
	c := &f.campaign
	c.HouseRules.link(toGame, &l.House)
	l.SaveHouse()
	for _, r := range c.Regions {
		r.restore(l)
	}
	c.Map.restore(l)
	c.restoreParties(l)
	for _, t := range c.FoodTables {
		l.SaveTable(rules.Table{Terrain: t.Terrain, Foods: slice.Map(t.Foods, func(f food) rules.Food { return rules.Food(f) })})
	}
}

func (c *campaign) restoreGMs(l *storage.Ledger) {
	gms := l.GMs()
	for _, user := range c.GMs {
		if len(gms) < limit.GMs && !slices.Contains(gms, user) {
			l.AddGM(user)
			gms = append(gms, user)
		}
	}
	if everyone := storage.RoleID(l.Guild); l.GMRole == "" && c.GMRole != everyone {
		l.SetGMRole(c.GMRole)
	}
}

// restore writes the region with its camps.
func (r region) restore(l *storage.Ledger) {
	saved := rules.Region{
		Name: r.Name, Biome: r.Biome, Risk: r.Risk, ChosenTerrain: r.Terrain, ChosenDensity: r.Density, ChosenDC: r.DC, ChosenWetness: r.Water,
		Danger: conceal(r.Danger), Visited: r.Visited,
	}
	l.SaveRegion(&saved)
	for _, c := range r.Camps {
		camp := rules.Camp{Name: c.Name}
		for _, a := range c.Areas {
			restored := a.restored()
			camp.Areas[restored.ID] = restored
		}
		if l.SaveCamp(saved.ID, &camp); c.Hex != "" {
			l.PlaceCamp(&camp, saved.ID, c.Hex.coord())
		}
	}
}

func (a area) restored() *rules.Area {
	id, _ := rules.ParseArea(a.Area)
	nodes := slice.Map(a.Nodes, func(n node) rules.Food { return rules.Food{Name: n.Food, Kind: n.Kind, Place: n.Place} })
	return &rules.Area{ID: id, Nodes: nodes, Stock: a.Stock, AsOf: a.AsOfDay}
}

func (c character) restore(l *storage.Ledger) rules.CharacterID {
	saved := new(rules.Character)
	c.link(toGame, saved)
	for _, days := range c.Lived {
		saved.Lived = append(saved.Lived, rules.LivedDays{First: days.First, Last: days.Last, Workday: rules.Workday(days.Each)})
	}
	l.SaveSheet(saved)
	for some := range slices.Chunk(c.Knowledge, 500) { // others have their turns only between writes
		saved.Lore = rules.Lore{}
		for _, k := range some {
			saved.Lore.Set(k.restored())
		}
		l.SavePlay(saved)
	}
	for _, s := range c.Searches {
		l.SaveSearch(saved.ID, s.restored())
	}
	return saved.ID
}

func (k knowledge) restored() rules.Knowledge {
	if k.KnownSafe == nil {
		return rules.Knowledge{Food: k.Food, Tasted: k.Tasted}
	}
	return rules.Knowledge{Food: k.Food, Tasted: k.Tasted, Safe: true, Lesson: rules.Lesson(*k.KnownSafe)}
}

func (s search) restored() *rules.Search {
	o := s.Open
	if o == nil {
		return &rules.Search{Quarry: s.Quarry, Animal: s.Animal}
	}
	edge := rules.Edge{Home: o.HomeModifier, Land: o.LandModifier, Wary: o.WaryModifier}
	return &rules.Search{Quarry: s.Quarry, Face: rules.Conceal(o.Die), ByHand: o.ByHand, Edge: edge, Periods: o.Periods}
}

func conceal(n *int) rules.Secret {
	if n == nil {
		return rules.Secret{}
	}
	return rules.Conceal(*n)
}
