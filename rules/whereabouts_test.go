package rules

import "testing"

func TestRegionChoices(t *testing.T) {
	fen := Region{ID: 1, Name: "Fen", Biome: Sparse, Risk: HighRisk, ChosenDensity: "dead", Danger: Conceal(2)}
	for _, tc := range []struct {
		choices      RegionChoices
		subject      Name
		made, change Region // made is zero if the choices make none
	}{
		{RegionChoices{}, "Fen", Region{}, fen},
		{RegionChoices{Name: "Tor"}, "Tor", Region{}, fen},
		{
			RegionChoices{Biome: Lush},
			"Jungle",
			Region{Name: "Jungle", Biome: Lush, Risk: LowRisk, ChosenTerrain: "jungle"},
			Region{ID: 1, Name: "Fen", Biome: Lush, Risk: HighRisk, ChosenDensity: "dead", Danger: Conceal(2)},
		},
		{
			RegionChoices{Name: "Tor", Biome: Lush, Danger: Conceal(0)},
			"Tor",
			Region{Name: "Tor", Biome: Lush, Risk: LowRisk, Danger: Conceal(0)},
			Region{ID: 1, Name: "Fen", Biome: Lush, Risk: HighRisk, ChosenDensity: "dead", Danger: Conceal(0)},
		},
		{
			RegionChoices{Terrain: "high-mountain", Risk: ModerateRisk, Density: "dense"},
			"High Mountain",
			Region{Name: "High Mountain", Biome: Barren, Risk: ModerateRisk, ChosenTerrain: "high-mountain", ChosenDensity: "dense"},
			Region{ID: 1, Name: "Fen", Biome: Barren, Risk: ModerateRisk, ChosenTerrain: "high-mountain", ChosenDensity: "dense", Danger: Conceal(2)},
		},
		{
			RegionChoices{Terrain: "ash-flats"},
			"ash-flats",
			Region{Name: "ash-flats", Biome: Average, Risk: LowRisk, ChosenTerrain: "ash-flats"},
			Region{ID: 1, Name: "Fen", Biome: Sparse, Risk: HighRisk, ChosenTerrain: "ash-flats", ChosenDensity: "dead", Danger: Conceal(2)},
		},
	} {
		made, ok := tc.choices.New()
		if !ok {
			made = Region{}
		}
		same(t, tc.choices.Subject(fen), tc.subject)
		same(t, []Region{made, tc.choices.Change(fen)}, []Region{tc.made, tc.change}, tc.choices)
	}
}

func TestWhatMovingEnds(t *testing.T) {
	fen := Region{ID: 1, Biome: Lush, Visited: true}
	atFord := Whereabouts{fen, 7, "Ford"}
	for name, tc := range map[string]struct {
		to           Whereabouts
		camp         CampID
		endsSearches bool
	}{
		"a new risk":     {atFord.Enter(Region{ID: 1, Biome: Lush, Risk: HighRisk}), 7, false},
		"a new biome":    {atFord.Enter(Region{ID: 1, Biome: Barren, ChosenTerrain: "jungle"}), 7, true},
		"a new terrain":  {atFord.Enter(Region{ID: 1, Biome: Lush, ChosenTerrain: "swamp"}), 7, true},
		"another region": {atFord.Enter(Region{ID: 2, Biome: Lush}), 0, true},
		"another camp":   {Whereabouts{fen, 8, "Tor"}, 8, true},
		"no camp":        {Whereabouts{Region: fen}, 0, true},
	} {
		same(t, tc.to.Camp, tc.camp, name)
		same(t, tc.to.Region.Visited, true, name)
		same(t, atFord.EndsSearches(tc.to), tc.endsSearches, name)
	}
}
