package rules

import (
	"cmp"
	"slices"
)

// survivalCheck is fifth edition's: one check a day for each character, which
// finds food and water together.
type survivalCheck struct{ untimed }

func (p survivalCheck) try(s *Scene, g gatherer, _ *Search, a Attempt) (Foraged, error) {
	c := g.Character
	if err := p.check(c, a, AlreadyTried); err != nil {
		return Foraged{}, err
	} else if err := s.checkGround(c, Forage); err != nil && s.Skins == nil {
		return Foraged{}, err
	}
	check := s.rollOrOwn(c, CheckDie, a)
	if a.Roll == nil {
		check.add(c.SurvivalBonus(), "Survival")
	}
	s.show(check)
	result := Foraged{Searched: Searched{Found: check.Total() >= s.Region.DC()}}
	if result.Found {
		s.takeFood(g, s.rollYield(c, "", fifth.modifier(c.Wis)), &result)
	}
	if result.Found && s.Skins != nil {
		result.Water = s.drawWater(c, s.rollYield(c, "water", fifth.modifier(c.Wis)))
	}
	return result, nil
}

// SurvivalBonus is the character's own, or else their Wis modifier.
func (c *Character) SurvivalBonus() int {
	if c.Survival != nil {
		return *c.Survival
	}
	return fifth.modifier(c.Wis)
}

// DC is what a Survival check must reach here: the GM's choice, or else the land's.
func (r Region) DC() int {
	terrain, dc := r.Terrain(), 20
	switch {
	case !terrain.BuiltIn():
		dc = [...]int{10, 15, 20, 20}[slices.Index(Biomes(), r.Biome)]
	case slices.Contains([]Terrain{"jungle", "riverbank", "swamp", "woodland", "deep-forest", "coast"}, terrain):
		dc = 10
	case slices.Contains([]Terrain{"fields", "hills", "scrubland"}, terrain):
		dc = 15
	}
	return cmp.Or(r.ChosenDC, dc)
}
