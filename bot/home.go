package bot

import (
	"slices"
	"strings"

	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var homeOption = func() option[string] {
	o := textOption("home", "Home terrains, with commas between, or none", func(typed string) (string, error) {
		if len([]rune(typed)) > limit.HomesLength {
			return "", refusef("`home` is longer than the limit of %s. List fewer terrains.", text.Count(limit.HomesLength, "character"))
		}
		return typed, nil
	})
	o.Max = limit.HomesLength
	return o.completed(func(c *call, typed string) []Suggestion {
		last := strings.LastIndex(typed, ",") + 1
		before := pick(last > 0, typed[:last]+" ", "")
		suggestions := among(familiarTerrains)(c, typed[last:])
		suggestions = slice.Map(suggestions, func(s Suggestion) Suggestion { return Suggestion{before + s.Label, before + s.Value} })
		return slices.DeleteFunc(suggestions, func(s Suggestion) bool { return len([]rune(s.Value)) > maxTyped })
	})
}()

var homeSeparators = []string{",", ";", "/", "&", " and ", " "}

// homes reads a list of terrains, or "none".
func (c *call) homes(list string) ([]rules.Terrain, error) {
	byKey := map[rules.Key]rules.Terrain{}
	for _, terrain := range terrains(c) {
		byKey[rules.Name(terrain).Key()] = terrain
	}
	homes, unknown := splitTerrains(list, byKey, homeSeparators)
	if unknown != "" {
		return nil, c.noTerrain(unknown)
	}
	return slice.Distinct(homes), nil
}

// splitTerrains tries each separator in turn, and never splits what is a
// terrain's name as it stands.
func splitTerrains(typed string, byKey map[rules.Key]rules.Terrain, separators []string) (found []rules.Terrain, unknown string) {
	switch key := rules.Name(typed).Key(); {
	case key == "", key == "none", key == "and":
		return nil, ""
	case byKey[key] != "":
		return []rules.Terrain{byKey[key]}, ""
	case len(separators) == 0:
		return nil, typed
	}
	for part := range strings.SplitSeq(typed, separators[0]) {
		more, unknown := splitTerrains(strings.TrimSpace(part), byKey, separators[1:])
		if unknown != "" {
			return nil, pick(separators[0] == " ", typed, unknown)
		}
		found = append(found, more...)
	}
	return found, ""
}
