package foodfile

import (
	"regexp"
	"slices"
	"strings"

	"forager/bot/internal/text"
	"forager/rules"
)

var (
	builtIn = func() map[rules.Key]rules.Terrain {
		known := map[rules.Key]rules.Terrain{}
		for _, t := range rules.Terrains() {
			known[keyOf(string(t))] = t
		}
		return known
	}()
	// landscapes are the usual terrains of other games.
	landscapes = strings.Fields("arctic badland beach bog cave cavern coast coastal desert farmland forest grassland hill jungle lake " +
		"marsh meadow moor mountain ocean plain rainforest river savanna sea steppe swamp taiga tundra underdark underground underwater urban wasteland wetland wood woodland")
	// description matches "banks near old walls", but not "Vale of the Dead".
	description = regexp.MustCompile(`( \p{Ll}+){3}`)
	between     = regexp.MustCompile(`(?i) ?[,;/] ?(?:and |or )?| (?:and|or|&) `)
	anywhere    = []rules.Key{"any", "all", "anywhere", "everywhere", "anyterrain", "allterrains"}
)

func isTerrain(name string) bool {
	key := keyOf(name)
	return builtIn[key] != "" || slices.Contains(landscapes, strings.TrimSuffix(string(key), "s"))
}

func listsTerrain(cell string) bool {
	return slices.ContainsFunc(between.Split(cell, maxColumns), isTerrain)
}

// prose reports whether a cell reads as a list or a sentence. A leading
// apostrophe, which Write adds, makes it one terrain's name as it stands.
func prose(cell string) bool {
	return between.MatchString(cell) || description.MatchString(cell) || strings.HasSuffix(cell, ".") || slices.Contains(anywhere, keyOf(cell))
}

// locate gives each entry its terrains.
func (r *reader) locate(l layout, entries []entry) error {
	var named []rules.Terrain
	var everywhere []*entry
	merged := mergedCells(l, entries)
	above := ""
	for i := range entries {
		e := &entries[i]
		cell := l.cell(e.row, terrainRole)
		if merged && cell == "" {
			cell = above
			r.notef("%s has a blank terrain, taken as %s from above.", e.at, text.Quote(cell))
		}
		above = cell
		if slices.Contains(anywhere, keyOf(cell)) && cell[0] != '\'' {
			everywhere = append(everywhere, e)
			continue
		}
		terrains, err := r.terrainsIn(e.at, cell, keyOf(l.cell(l.header, terrainRole)) == "biome")
		if err != nil {
			return err
		}
		if len(terrains) == 0 && l.column(terrainRole) >= 0 {
			r.notef("%s has no terrain, so it went to %s.", e.at, text.Quote(r.fallback.Terrain))
		}
		if err := r.place(e, terrains); err != nil {
			return err
		}
		named = append(named, terrains...)
	}
	named = distinct(named)
	for _, e := range everywhere {
		r.notef("%s is found anywhere, so it went to each terrain of its table.", e.at)
		if err := r.place(e, named); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) place(e *entry, terrains []rules.Terrain) error {
	if len(terrains) == 0 {
		if r.fallback.Terrain == "" {
			return refusef("%s, %s, has no terrain. Give the terrain option, or add a terrain column and fill it in.", e.at, e.quoted())
		}
		terrains = []rules.Terrain{r.fallback.Terrain}
	}
	e.terrains = terrains
	if r.placed += len(terrains); r.placed > maxRows {
		return errTooMany
	}
	return nil
}

// terrainsIn reads a cell. In a column of biomes, each stands for its default terrain.
func (r *reader) terrainsIn(at position, cell string, biomes bool) ([]rules.Terrain, error) {
	if blank(cell) {
		return nil, nil
	}
	parts := []string{cell}
	if one, ok := strings.CutPrefix(unguard(cell), "'"); ok && prose(one) && !strings.Contains(one, ",") {
		parts[0] = guard(one)
	} else if parts = between.Split(strings.TrimRight(cell, "."), maxRows+1); len(parts) > maxRows {
		return nil, errTooMany
	} else if slices.ContainsFunc(parts, description.MatchString) {
		return nil, refusef("%s has the terrain %s, which reads as a description. Write a terrain's name there, with capitals if it is long, or head the column “note”.", at, text.Quote(cell))
	}
	var terrains []rules.Terrain
	for _, part := range slices.DeleteFunc(parts, blank) {
		name, err := parseName(at, "terrain", part)
		if err != nil {
			return nil, err
		}
		terrain := rules.Terrain(name)
		if biome := rules.Biome(name.Key()); biomes && slices.Contains(rules.Biomes(), biome) {
			terrain = biome.Terrain()
			r.notef("%s names the biome %s, taken as its default terrain, %s.", at, biome, terrain)
		}
		terrains = append(terrains, terrain)
	}
	if terrains = distinct(terrains); len(terrains) > 1 {
		r.notef("%s lists several terrains, %s, and its food went to each.", at, text.Quote(cell))
	}
	return terrains, nil
}

// mergedCells reports whether blank terrains continue the one above, as merged
// cells do once saved. Each terrain is then written once, and either leads its
// row or heads a run of blanks.
func mergedCells(l layout, entries []entry) bool {
	seen, runs := map[rules.Key]bool{}, 0
	for i, e := range entries {
		switch key := keyOf(l.cell(e.row, terrainRole)); {
		case key == "" && i == 0, seen[key]:
			return false
		case key != "":
			seen[key] = true
		case l.cell(entries[i-1].row, terrainRole) != "":
			runs++
		}
	}
	return l.column(terrainRole) < l.column(nameRole) || runs > 1
}

func distinct(terrains []rules.Terrain) []rules.Terrain {
	seen := map[rules.Key]bool{}
	return slices.DeleteFunc(terrains, func(t rules.Terrain) bool {
		key := keyOf(string(t))
		again := seen[key]
		seen[key] = true
		return again
	})
}
