package playtest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"forager/bot"
)

var (
	regroupMoves = []string{
		"/party start name:{Scouts|Rear|Main} from:{table|north|south}{| characters:Wren| characters:Tam, Bo| characters:all}",
		"/party join{| character:Wren| character:Tam| character:Bo}",
		"/party join character:{Wren|Tam|Bo}",
		"/party {merge into:Main|merge into:Scouts|merge into:Rear party:Scouts|list}",
	}
	// campMoves keep the parties at one camp, and on days near each other's.
	campMoves = []string{
		"/forage{| time:2h| for:water} character:all",
		"/harvest area:{camp|A1}{| strip:true} character:{Wren|Tam|Bo}",
		"/eat food:Trail rations character:all",
		"/day meals:safe",
		"/day meals:safe{| days:2| half:true| days:30}",
		"/larder add rations:{7|30}",
	}
)

// newOpenTable has two parties at one camp.
func newOpenTable(t *rapid.T) *game {
	g := newRandomGame(t)
	g.play("/character create name:Wren player:wren home:jungle", "/character create name:Tam player:tam home:jungle", "/character create name:Bo eats:2",
		"/campaign rules water:2 followers:1", "/larder add rations:101", "nodes=7", "/camp make name:Ford",
		"#north", "/party start name:Scouts from:table characters:Tam")
	return g
}

// roam makes a move in some channel, or presses a recent button there.
func (g *game) roam(t *rapid.T, moves ...[]string) (line string, reply bot.Reply) {
	who, line := drawMove(t, rapid.SampledFrom(moves).Draw(t, "kind"))
	if g.in(rapid.SampledFrom([]string{"table", "north", "south"}).Draw(t, "channel")); g.party() == "" {
		who, line = drawMove(t, regroupMoves[:1]) // anything else might start a second campaign
	} else if recent := g.offered[max(0, len(g.offered)-4):]; rapid.IntRange(0, 7).Draw(t, "press") == 7 {
		line = "[" + rapid.SampledFrom(recent).Draw(t, "button").Label + "]"
	}
	reply = g.as(who).try(line)
	t.Log(g.place.Channel, who, line, words(reply))
	return line, reply
}

// party is the id of the channel's party, or empty.
func (g *game) party() string {
	return strings.Join(g.column(`SELECT id FROM parties WHERE channel = ?`, g.place.Channel), "")
}

// keyed runs a query whose rows are "key=value".
func (g *game) keyed(query string) map[string]string {
	values := map[string]string{}
	for _, row := range g.column(query) {
		key, value, _ := strings.Cut(row, "=")
		values[key] += value
	}
	return values
}

// numbers runs a query whose rows are "key=1 2 3".
func (g *game) numbers(query string) map[string][]int {
	numbers := map[string][]int{}
	for key, value := range g.keyed(query) {
		for field := range strings.FieldsSeq(value) {
			n, err := strconv.Atoi(field)
			must(g.t, err)
			numbers[key] = append(numbers[key], n)
		}
	}
	return numbers
}

func TestRegroupingConservesAndExportKeepsEveryParty(t *testing.T) {
	// It leaves out the food that a merge may age past its spoiling.
	const holdings = `
		SELECT concat_ws(' ', food, kind, label, day, bought, danger, sum(rations)) FROM batches, house_rules
			WHERE bought OR spoilage_days = 0 OR day + spoilage_days > (SELECT max(day) FROM parties) GROUP BY food, kind, label, day, bought, danger
		UNION ALL SELECT concat_ws(' ', 'water', label, danger, sum(drinks)) FROM skins GROUP BY label, danger
		UNION ALL SELECT concat_ws(' ', c.name, owner, hungry_days, (SELECT count(*) FROM knowledge WHERE character_id = c.id)) FROM characters c JOIN parties p ON p.id = party_id
		UNION ALL SELECT 'followers ' || sum(followers) FROM parties ORDER BY 1`
	rapid.Check(t, func(t *rapid.T) {
		g := newOpenTable(t)
		for range 40 {
			before := g.column(holdings)
			if line, _ := g.roam(t, regroupMoves, campMoves, allMoves); strings.HasPrefix(line, "/party") || strings.HasPrefix(line, "[Join") {
				if diff := cmp.Diff(before, g.column(holdings)); diff != "" {
					t.Fatalf("%s changed what the campaign holds:\n%s", line, diff)
				}
			}
		}
		g.in(g.column(`SELECT channel FROM parties ORDER BY id`)[0]).roundTrip()
	})
}

func TestNobodyLivesADayTwiceByChangingParty(t *testing.T) {
	const (
		people  = `SELECT c.name || '=' || concat_ws(' ', p.id, day, ordinary_minutes + lush_minutes + whole_day_minutes, fed, coalesce(eats, 1)) FROM characters c JOIN parties p ON p.id = party_id`
		parties = `SELECT id || '=' || concat_ws(' ', day, followers, (SELECT coalesce(sum(rations), 0) FROM batches WHERE party_id = p.id)) FROM parties p`
	)
	type lifeDay struct {
		name string
		day  int
	}
	rapid.Check(t, func(t *rapid.T) {
		g := newOpenTable(t)
		worked, ate := map[lifeDay]int{}, map[lifeDay]bool{}
		for range 60 {
			were, stores := g.numbers(people), g.numbers(parties)
			line, reply := g.roam(t, regroupMoves, campMoves)
			if was, is := stores[g.party()], g.numbers(parties)[g.party()]; reply.OK() && (strings.HasPrefix(line, "/day") || strings.HasPrefix(line, "/eat")) {
				owed := was[1] * (is[0] - was[0])
				for name, c := range were {
					for day := was[0]; strconv.Itoa(c[0]) == g.party() && day < max(is[0], was[0]+1); day++ {
						if !ate[lifeDay{name, day}] {
							owed += c[4]
						}
						ate[lifeDay{name, day}] = ate[lifeDay{name, day}] || day < is[0]
					}
				}
				if eaten := was[2] - is[2]; eaten > owed && strings.HasPrefix(line, "/day") {
					t.Fatalf("%d rations were eaten, and only %d owed", eaten, owed)
				}
			}
			for name, c := range g.numbers(people) {
				today := lifeDay{name, c[1]}
				if c[2] < worked[today] {
					t.Fatalf("%v has %d minutes spent, after working %d", today, c[2], worked[today])
				}
				worked[today], ate[today] = c[2], ate[today] || c[3] == 1
			}
		}
	})
}

func TestAnAreaRegrowsOnceForEachDay(t *testing.T) {
	const areas = `SELECT camp_id || ',' || area || '=' || concat_ws(' ', stock_365ths, as_of_day,
		4 * (SELECT count(*) FROM nodes n WHERE n.camp_id = a.camp_id AND n.area = a.area)) FROM areas a`
	rapid.Check(t, func(t *rapid.T) {
		g := newOpenTable(t)
		lastTaken := map[string]int{}
		for range 50 {
			before := g.numbers(areas)
			line, _ := g.roam(t, regroupMoves, campMoves, campMoves[1:2])
			for area, now := range g.numbers(areas) {
				stock, asOf, daily := now[0], now[1], now[2]
				if slices.Equal(now, before[area]) || stock == 365*daily {
					continue
				}
				if last, taken := lastTaken[area]; taken && (asOf < last || asOf < last+365 && stock >= before[area][0]+(asOf-last)*daily) {
					t.Fatalf("%s took area %s from %v to %v, and it was last taken from on day %d", line, area, before[area], now, last)
				}
				lastTaken[area] = asOf
			}
		}
	})
}

// belongings describes each thing of the game. A party's own begin with "party ID ".
func (g *game) belongings() map[string]string {
	var parts []string
	for table, key := range map[string]string{
		"parties": `'party ' || id || ' itself'`, "batches": `'party ' || party_id || ' itself'`, "skins": `'party ' || party_id || ' itself'`,
		"active_characters": `'party ' || party_id || ' choice ' || user`, "characters": `'party ' || party_id || ' member ' || id`,
		"knowledge": `(SELECT 'party ' || party_id || ' member ' || c.id FROM characters c WHERE c.id = character_id)`,
		"searches":  `(SELECT 'party ' || party_id || ' member ' || c.id FROM characters c WHERE c.id = character_id)`,
		"areas":     `'area ' || camp_id || ',' || area`, "camps": `'camp ' || id`, "regions": `'region ' || id`, "house_rules": `'rules'`, "foods": `'foods'`,
	} {
		columns := g.column(`SELECT 'quote("' || name || '")' FROM pragma_table_info(?)`, table)
		parts = append(parts, fmt.Sprintf(`SELECT %s || '=%s ' || concat_ws(',', %s) || char(10) FROM %[2]s`, key, table, strings.Join(columns, ",")))
	}
	slices.Sort(parts)
	return g.keyed(strings.Join(parts, " UNION ALL ") + " ORDER BY 1")
}

func differing(a, b map[string]string) []string {
	return slices.DeleteFunc(slices.Concat(slices.Collect(maps.Keys(a)), slices.Collect(maps.Keys(b))), func(key string) bool { return a[key] == b[key] })
}

func TestUndoOverwritesNothingOfAnotherPartys(t *testing.T) {
	type step struct{ before, after map[string]string }
	undone, refused := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		g := newOpenTable(t)
		g.exec(`DELETE FROM undo`)
		latest := func() string {
			return g.column(`SELECT coalesce(max(entry_id), 0) FROM undo JOIN parties ON id = party WHERE channel = ?`, g.place.Channel)[0]
		}
		history, now, merged := map[string]step{}, g.belongings(), false
		for range 60 {
			entries := g.column(`SELECT entry_id FROM undo`)
			line, reply := g.roam(t, regroupMoves, campMoves, allMoves, []string{"/undo"}, []string{"/undo"})
			before := now
			now, merged = g.belongings(), merged || strings.HasPrefix(line, "/party merge") && reply.OK()
			left := g.column(`SELECT entry_id FROM undo`)
			switch {
			case line != "/undo":
				for _, entry := range left {
					if !slices.Contains(entries, entry) {
						history[entry] = step{before, now}
					}
				}
				for _, key := range differing(before, now) {
					shared := strings.HasPrefix(line, "/party") || strings.HasPrefix(line, "[Join") || strings.HasPrefix(line, "/campaign rules water")
					if strings.HasPrefix(key, "party ") && !strings.HasPrefix(key, "party "+g.party()+" ") && !shared {
						t.Fatalf("%s changed %s", line, key)
					}
				}
			case reply.OK():
				undone++
				s := history[slices.DeleteFunc(entries, func(entry string) bool { return slices.Contains(left, entry) })[0]]
				for _, key := range append(differing(before, now), differing(s.before, s.after)...) {
					if before[key] != s.after[key] || now[key] != s.before[key] {
						t.Fatalf("the step took %s from\n%sto\n%sand undo took it from\n%sto\n%s", key, s.before[key], s.after[key], before[key], now[key])
					}
				}
			case g.caller.ID == "gm" && latest() != "0":
				refused++
				reasons := append(g.column(`SELECT name || ' has built' FROM parties WHERE channel <> ?`, g.place.Channel), "a name or a channel")
				if merged {
					reasons = append(reasons, "a party that has since merged")
				}
				if !slices.ContainsFunc(reasons, func(reason string) bool { return strings.Contains(words(reply), "because "+reason) }) {
					t.Fatalf("the refusal gives none of %q", reasons)
				}
			}
		}
	})
	if undone == 0 || refused == 0 {
		t.Errorf("%d changes were undone and %d refused", undone, refused)
	}
}

// All that is the hidden party's has "zz" in its name, and so has nothing else.
func TestAnotherPartysPlaceAndFoodAreSecret(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newOpenTable(t)
		g.play("#vault", "/party start name:Hidden from:table characters:Wren", "/foods import file:a.csv terrain:Zzwaste",
			"/region set name:Zzland terrain:Zzwaste", "/camp make name:Zzcamp",
			"/larder add rations:9 food:Zzcake", "/character create name:Spy player:tam", "/forage character:all", "/day meals:none")
		check := func(seen ...string) {
			for _, text := range seen {
				if strings.Contains(strings.ToLower(text), "zz") && !strings.Contains(strings.ToLower(text), "buzz") {
					t.Fatalf("%s is told in %s:\n%s", g.caller.Name, g.place.Channel, text)
				}
			}
		}
		prying := []string{
			"/{party list|log|status|region list|campaign list|camp map|foods list|larder show|party join character:Spy}",
			"/{knowledge show|odds|forage|character edit|knowledge teach to:all food:Figs} character:{Wren|Spy}",
			"/{eat food|larder discard food|foods list terrain|character edit home|camp make name}:{cake|waste|camp|z}",
		}
		for range 30 {
			if _, reply := g.roam(t, regroupMoves, allMoves, prying); g.caller.ID != "gm" || !reply.Private {
				check(words(reply), string(reply.Facts()))
			}
		}
		for _, channel := range g.column(`SELECT channel FROM parties WHERE channel <> 'vault'`) {
			g.in(channel).as("Tam")
			check(slices.Concat(g.views(), g.pages("/log"), g.pages("/party list"))...)
		}
	})
}
