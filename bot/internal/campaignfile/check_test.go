package campaignfile

import (
	"strconv"
	"strings"
	"testing"
)

// repeated is the start of a list: n entries, each with its number for #.
func repeated(n int, entry string) string {
	var list strings.Builder
	for i := range n {
		list.WriteString(strings.ReplaceAll(entry, "#", strconv.Itoa(i)) + ",")
	}
	return list.String()
}

const (
	aCharacter = `{"name": "c#", "owner": "1002", "int": 1, "wis": 1, "con": 1, "rank": "master", "homes": [], "danger": 0, "away": true,
		"hungry_days": 0, "knowledge": [], "searches": [], "today": {"ordinary_minutes": 0, "lush_minutes": 0, "whole_day_minutes": 0,
		"lush_attempts": 0, "harvested": false, "fed": false}}`
	aRegion = `{"name": "r#", "biome": "lush", "risk": "low", "visited": true, "camps": []}`
	aCamp   = `{"name": "c#", "areas": [{"area": "camp", "stock_365ths": 0, "as_of_day": 1, "nodes": []}]}`
	aNode   = `{"food": "f#", "kind": "bug"}`
	aBatch  = `{"food": "f#", "kind": "fish", "rations": 1, "label": "safe", "day": 1, "bought": false}`
	aFood   = `{"name": "f#", "kind": "bug", "weight": 1}`
)

func aTable(foods int) string {
	return `{"terrain": "swamp", "foods": [` + strings.TrimSuffix(repeated(foods, aFood), ",") + `]},`
}

// badFiles are changes to the manual's example.
var badFiles = []struct{ replace, with, want string }{
	{`forager-campaign`, `other`, "no campaign file"},
	{`"version": 7,`, `"version": 99, "weather": [],`, "version 99, and this Forager reads up to version 7. Ask whoever hosts the bot to upgrade"},
	{`"version": 7`, `"version": 0`, "version is 0, but must be from 1 to 7"},
	{`"version": 7,`, ``, "version is missing"},
	{`"day": 12,`, `"day": 12`, "broken on line 5"},
	{"\n}\n", "\n}\n{}", "after top-level value"},
	{"\n}\n", "\n", "unexpected end"},
	{`Wren`, "Wr\xe9n", "not UTF-8"},
	{`"day": 12`, `"day": 12, "guild": 1`, "The file has the unknown field “guild”"},
	{`"int"`, `"Int"`, "characters[0] has the unknown field “Int”. Use name, owner, party, int,"},
	{`"int": 13,`, ``, "characters[0].int is missing"},
	{`"int": 13`, `"int": 13, "int": 9`, "characters[0].int is given twice"},
	{`"int": 13`, `"int": "13"`, "characters[0].int is the text “13”, but must be a whole number"},
	{`"int": 13`, `"int": 1.5`, "int is 1.5, but must be a whole number"},
	{`"int": 13`, `"int": 18446744073709551629`, "int is 18446744073709551629"},
	{`"int": 13`, `"int": null`, "int is null"},
	{`"away": false`, `"away": 0`, "away is 0, but must be true or false"},
	{`"owner": "1002"`, `"owner": 1002`, "owner is 1002, but must be text in quotes"},
	{`["woodland"]`, `{}`, "homes is an object, but must be a list"},
	{`"larder": [`, `"larder": [[],`, "larder[0] is a list, but must be an object"},
	{`Wren`, strings.Repeat("w", 5000), "w…”, but must be far shorter"},

	{`"day": 12`, `"day": 0`, "day is 0, but must be from 1 to 1000000000"},
	{`"day": 12`, `"day": 1000000001`, "day is 1000000001"},
	{`classic`, `3e`, "house_rules.abilities is “3e”, but must be classic, bx or 5e"},
	{`"workday_hours": 8`, `"workday_hours": 17`, "workday_hours is 17, but must be from 4 to 16"},
	{`"followers": 2`, `"followers": 501`, "followers is 501"},
	{`"spoilage_days": 0`, `"spoilage_days": -1`, "spoilage_days is -1"},
	{`["1001"]`, `["\u0004"]`, "gms[0] is empty"},
	{`["1001"]`, `["1001", "1001"]`, "gms[1] is “1001”, the same as an earlier"},
	{`2001`, strings.Repeat("2", 61), "gm_role is “" + strings.Repeat("2", 59) + "…”, which has 61 characters"},
	{`["Salt Marsh"]`, `[]`, "regions[0].terrain is “Salt Marsh”, which is not in the file's list"},
	{`["Salt Marsh"]`, `["Salt, Marsh"]`, "terrains[0] is “Salt, Marsh”, but a terrain's name may hold no comma"},
	{`["Salt Marsh"]`, `["Deep Forest"]`, "terrains[0] is “Deep Forest”, which is built in"},
	{`["Salt Marsh"]`, `["Salt Marsh", "saltmarsh"]`, "terrains[1] is “saltmarsh”, the same"},

	{`"region": "Mirefen"`, `"region": "Nowhere"`, "party.region is “Nowhere”"},
	{`"region": "Mirefen"`, `"region": "The Teeth"`, "party.region is “The Teeth”, but must name one of the file's visited"},
	{`"region": "Mirefen",`, ``, "party.camp is “Heron Rock”"},
	{`"camp": "Heron Rock"`, `"camp": "Ford"`, "party.camp is “Ford”"},
	{`"followers_hungry_days": 0`, `"followers_hungry_days": 12`, "followers_hungry_days is 12"},
	{`The Teeth`, `mire-fén`, "regions[1].name is “mire-fén”, the same"},
	{`"lush"`, `"wet"`, "regions[0].biome is “wet”"},
	{`"moderate"`, `"wild"`, "regions[0].risk is “wild”"},
	{`"sparse"`, `"barren"`, "regions[0].density is “barren”"},
	{`"danger": 1`, `"danger": 4`, "regions[0].danger is 4, but must be from -3 to 3"},
	{`"visited": true`, `"visited": false`, "regions[0].visited is false"},
	{`"camps": [`, `"camps": [` + repeated(1, aCamp) + repeated(1, aCamp), "camps[1].name is “c0”, the same"},
	{`"area": "camp"`, `"area": "A1"`, "camps[0].areas lacks the area “camp”"},
	{`"area": "camp"`, `"area": "A7"`, "areas[0].area is “A7”"},
	{`"areas": [`, `"areas": [{"area": "CAMP", "stock_365ths": 0, "as_of_day": 1, "nodes": []},`, "areas[1].area is “camp”, the same"},
	{`1095`, `1461`, "stock_365ths is 1461, but must be from 0 to the full stock of the area's nodes, 1460"},
	{`1095`, `-1`, "stock_365ths is -1"},
	{`"as_of_day": 11`, `"as_of_day": 13`, "as_of_day is 13, but must be from 1 to the campaign's present day, 12"},
	{`"plant"`, `"provisions"`, "nodes[0].kind is “provisions”"},

	{`"Wren"`, `" A L L "`, "characters[0].name is “A L L”, which stands for the whole party"},
	{`"Wren"`, `"-\n\u202e-"`, "characters[0].name is “- -”, a name that has no letter"},
	{`Wren`, strings.Repeat("w", 61), "has 61 characters, and the limit is 60"},
	{`"characters": [`, `"characters": [` + strings.Replace(aCharacter, "c#", "WREN", 1) + ",", "characters[1].name is “Wren”, the same"},
	{`"owner": "1002"`, `"owner": ""`, "owner is empty"},
	{`"int": 13`, `"int": 31`, "characters[0].int is 31, but must be from 1 to 30"},
	{`"wis": 9`, `"wis": 0`, "wis is 0"},
	{`"con": 11`, `"con": -1`, "con is -1"},
	{`apprentice`, `novice`, "rank is “novice”"},
	{`woodland`, `moon`, "homes[0] is “moon”"},
	{`"woodland"`, `"woodland", "Woodland"`, "homes[1] is “woodland”, the same"},
	{`"danger": 0`, `"danger": -4`, "characters[0].danger is -4"},
	{`"hungry_days": 0`, `"hungry_days": -1`, "characters[0].hungry_days is -1"},
	{`"ordinary_minutes": 60`, `"ordinary_minutes": -1`, "today.ordinary_minutes is -1"},
	{`"ordinary_minutes": 60`, `"ordinary_minutes": 950`, "today adds up to 970 minutes"},
	{`"lush_attempts": 1`, `"lush_attempts": 3`, "lush_attempts is 3"},
	{`"knowledge": [`, `"knowledge": [{"food": "Dock", "tasted": false},`, "knowledge[0] is neither tasted nor known_safe"},
	{`"knowledge": [`, `"knowledge": [{"food": "samphire", "tasted": true},`, "knowledge[1].food is “Samphire”, the same"},
	{`taught`, `dreamt`, "known_safe.how is “dreamt”"},
	{`"teacher": "Odo",`, ``, "known_safe.teacher is missing"},
	{`"day": 10`, `"day": 13`, "known_safe.day is 13"},
	{`"region": "Mirefen", "camp": "Heron Rock",`, ``, "searches[0] is a search, but the party is in no region"},
	{`"medium"`, `"tiny"`, "searches[1].quarry is “tiny”"},
	{`"forage"`, `"medium"`, "searches[1].quarry is “medium”, the same"},
	{`"medium"`, `"forage"`, "only a hunt finds an animal"},
	{`, "animal": "goose"`, ``, "searches[1] must have either open or animal"},
	{`"forage"`, `"small", "animal": "vole"`, "searches[0] must have either open or animal"},
	{`goose`, strings.Repeat("g", 56), "the limit is 55"},
	{`"die": 2`, `"die": 7`, "open.die is 7"},
	{`"periods": 2`, `"periods": 4`, "a die of 2 would already have found in period 4"},
	{`"periods": 2`, `"periods": 0`, "open.periods is 0"},
	{`"home_modifier": 0`, `"home_modifier": 2`, "home_modifier is 2"},
	{`"land_modifier": 0`, `"land_modifier": -1`, "land_modifier is -1"},
	{`"wary_modifier": 0`, `"wary_modifier": 1`, "wary_modifier is 1"},
	{`"wary_modifier": 0`, `"wary_modifier": -1`, "in foraging all three must be 0"},
	{`"character": "Wren"`, `"character": "Odo"`, "active_characters[0].character is “Odo”"},
	{`"active_characters": [`, `"active_characters": [{"user": "1002", "character": "Wren"},`, "active_characters[1].user is “1002”, the same"},

	{`"rations": 20`, `"rations": 0`, "larder[0].rations is 0, but must be from 1 to 100000"},
	{`"provisions"`, `"drink"`, "larder[0].kind is “drink”"},
	{`"untested"`, `"rotten"`, "larder[1].label is “rotten”"},
	{`"day": 9`, `"day": 13`, "larder[1].day is 13"},
	{`"bought": false`, `"bought": true`, "larder[1].label is “untested”, but bought food"},
	{`"fungus"`, `"fish"`, "larder[1].label is “untested”, but bought food, fish and game are always safe"},
	{`"bought": true`, `"bought": true, "danger_total": 1`, "only gathered plants, fungi and bugs have one"},
	{`"untested"`, `"safe"`, "danger_total is 6, but a batch labelled safe is sound"},
	{`"untested", "day": 9, "bought": false, "danger_total": 6`, `"suspect", "day": 9, "bought": false`, "danger_total is missing"},
	{`"danger_total": 6`, `"danger_total": 20`, "danger_total is 20, but must be from -15 to 19"},
	{`"food_tables": [`, `"food_tables": [` + aTable(0), "food_tables[0].foods is empty"},
	{`"food_tables": [`, `"food_tables": [` + aTable(1) + aTable(1), "food_tables[1].terrain is “swamp”, the same"},
	{`"name": "Dune cap"`, `"name": "SAMPHIRE"`, "foods[1].name is “SAMPHIRE”, the same"},
	{`"fungus", "weight"`, `"provisions", "weight"`, "foods[1].kind is “provisions”"},
	{`"weight": 3`, `"weight": 0`, "foods[0].weight is 0"},
	{`Salty and crisp`, strings.Repeat("n", 301), "has 301 characters, and the limit is 300"},
}

func wantRefusal(t *testing.T, data []byte, want string) {
	t.Helper()
	if _, err := Read(data); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func TestBadFilesNameTheirCause(t *testing.T) {
	for _, bad := range badFiles {
		wantRefusal(t, example(t, bad.replace, bad.with), bad.want)
	}
}

func TestCountsUpToTheirLimitsAndNoFurther(t *testing.T) {
	entries := func(entry string) func(int) string { return func(n int) string { return repeated(n, entry) } }
	for list, test := range map[string]struct {
		more func(n int) string
		room int // left by the example
		want string
	}{
		"gms":         {entries(`"u#"`), 99, "gms has more than 100"},
		"characters":  {entries(aCharacter), 499, "characters has more than 500"},
		"regions":     {entries(aRegion), 498, "regions has more than 500"},
		"nodes":       {entries(aNode), 6, "nodes has more than 7"},
		"larder":      {entries(aBatch), 1998, "larder has more than 2000"},
		"food_tables": {aTable, 4998, "more than 5000 entries of foods"},
	} {
		start := `"` + list + `": [`
		mustRead(t, example(t, start, start+test.more(test.room)))
		wantRefusal(t, example(t, start, start+test.more(test.room+1)), test.want)
	}

	camps := func(n int) []byte {
		return example(t, `"visited": false, "camps": []`, `"visited": true, "camps": [`+repeated(n-2, aCamp)+aCamp+`]`)
	}
	mustRead(t, camps(500))
	wantRefusal(t, camps(501), "more than 500 entries of camps")

	homes := func(n int) []byte {
		list := repeated(n, `"`+strings.Repeat("t", 50)+`#"`)
		return example(t, `"terrains": [`, `"terrains": [`+list, `"homes": [`, `"homes": [`+list)
	}
	mustRead(t, homes(18))
	wantRefusal(t, homes(19), "homes takes 1005 characters to type")
}

// Each text in the example gets stray spaces and the control characters that
// restyle a reply.
func TestAllTextIsTidied(t *testing.T) {
	want := string(encoded(t, mustRead(t, example(t))))
	parts := strings.Split(string(example(t)), `"`)
	for i := 1; i < len(parts); i += 2 {
		if isKey := strings.HasPrefix(parts[i+1], ":"); isKey || parts[i] == marker {
			continue
		}
		clean := parts[i]
		parts[i] = ` \u0001` + clean + `\u202e\n`
		if f, err := Read([]byte(strings.Join(parts, `"`))); err == nil && string(encoded(t, f)) != want {
			t.Errorf("%q was taken untidied", clean)
		}
		parts[i] = clean
	}
}
