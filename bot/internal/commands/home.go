package commands

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var homeOption = route.Text("home", "Home terrains, with commas between, or none", func(typed string) (string, error) {
	if utf8.RuneCountInString(typed) > limit.HomesLength {
		return "", reply.Refusef("`home` is longer than the limit of %s. List fewer terrains.", text.Count(limit.HomesLength, "character"))
	}
	return typed, nil
}).Long(limit.HomesLength).Completed(afterCommas(suggestTerrain))

// afterCommas completes the last entry of a list.
func afterCommas(suggest func(*route.Call, string) []route.Suggestion) func(*route.Call, string) []route.Suggestion {
	return func(c *route.Call, typed string) []route.Suggestion {
		last := strings.LastIndex(typed, ",") + 1
		before := text.If(last > 0, typed[:last]+" ")
		suggestions := slice.Map(suggest(c, typed[last:]), func(s route.Suggestion) route.Suggestion {
			return route.Suggestion{Label: before + s.Label, Value: before + s.Value}
		})
		return slice.Filter(suggestions, func(s route.Suggestion) bool { return utf8.RuneCountInString(s.Value) <= route.MaxTyped })
	}
}

func showHomes(ch *rules.Character) text.Text {
	return text.IfElse(ch.Homes == nil, "no home", text.Format("at home in %s", text.Series(ch.Homes, "and")))
}

// setHomes reads a list of terrains, or "none".
func setHomes(c *route.Call, ch *rules.Character) error {
	list, given := homeOption.Given(c)
	if !given {
		return nil
	}
	byKey := terrainsByKey(c)
	homes, unknown := splitTerrains(list, byKey, []string{",", ";", "/", "&", " and ", " "})
	if unknown != "" {
		return noTerrain(c, unknown)
	}
	ch.Homes = slice.Distinct(homes)
	return nil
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
			return nil, text.IfElse(separators[0] == " ", typed, unknown)
		}
		found = append(found, more...)
	}
	return found, ""
}

const atHomeHere route.Verb[homeArgs] = "home"

type homeArgs struct {
	Character rules.CharacterID
	Terrain   route.Fingerprint
}

// homeButton is for a new character, if they have no home and the party is anywhere.
func homeButton(c *route.Call, ch *rules.Character) []reply.Button {
	if len(ch.Homes) > 0 || terrainHere(c) == "" {
		return nil
	}
	return []reply.Button{atHomeHere.Button(c, reply.Neutral, "At home here", homeArgs{ch.ID, route.FingerprintOf(terrainHere(c))})}
}

func makeAtHome(c *route.Call, args homeArgs) (*reply.Draft, error) {
	ch, terrain := c.Ledger.Character(args.Character), terrainHere(c)
	switch {
	case ch == nil:
		return nil, c.Stale(characterGone(c))
	case terrain == "" || route.FingerprintOf(terrain) != args.Terrain:
		return nil, c.Stale("the party has moved")
	case len(ch.Homes) > 0:
		return nil, c.Stale(text.Format("%s has a home by now", ch.Name))
	}
	if err := cmp.Or(checkOwner(c, ch), checkSheetsOpen(c)); err != nil {
		return nil, err
	}
	ch.Homes = []rules.Terrain{terrain}
	c.Ledger.SaveSheet(ch)
	d := reply.New(reply.Good, "%s is at home in %s", ch.Name, terrain).Note(sheet(ch))
	d.Facts.Character = ch.Name
	return d, nil
}
