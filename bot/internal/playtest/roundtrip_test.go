package playtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"forager/bot"
)

// notExported is the tables and columns that a campaign file rightly leaves
// out. All the rest of the schema must survive an export and an import.
var notExported = []string{
	"journal", "undo", "claims", "parties.log", // the log, and the way back through it
	"campaigns.guild", "campaigns.channel", "parties.channel", "campaigns.last_used", // where and when it was played
	"parties.moves", "parties.dawn", // only there to make buttons stale
	"role_gms", // learned again as they play
	"people",   // display names, which belong to the server
	"uploads", "shelves", "sqlite_sequence",
}

func TestExportThenImportChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t).perhapsOnTheMap(t)
		for range 60 {
			g.wander(t)
		}
		g.roundTrip()
	})
}

// A column that only ever held its default could be lost unseen, so this game
// must give each of them two values.
func TestExportKeepsEveryColumn(t *testing.T) {
	g := newGame(t, "/region set biome:lush")
	g.file = []byte("name,kind,place,weight,note\nSoot cap,fungus,cave,2,Earthy\nAsh eel,fish,pool,1,\n")
	values := map[string][]string{}
	for _, stage := range [][]string{
		{
			"/foods import file:a.csv terrain:Ash", "/foods import file:a.csv terrain:Soot", "/character create name:Bo",
			"/hunt game:small", "search=5 food=1 danger=1", "/forage", "[Eat]", "search=5 food=2 danger=6", "/forage", "[Eat]", "/larder add rations:1",
		},
		{
			"/campaign gm add:tam role:wardens", "/campaign rules followers:9 workday:16 spoilage:30 abilities:bx meals:risky",
			"/region prepare name:Fen terrain:swamp biome:sparse risk:high density:dense danger:2",
			"/day days:2 meals:safe", "search=6 bounty=3", "/forage", "/camp make name:Ford", "nodes=2", "/harvest area:A1",
		},
		{
			"/day meals:none", "/character edit away:true", "@Wren", "/character create name:Cy rank:master home:swamp int:14 wis:8 con:7",
			"/character create name:Di gathers:false", "/status", "[Done]", "@gm", "/character edit character:Cy danger:1", "/knowledge grant food:Ramsons character:Cy",
			"@Wren", "/knowledge teach character:Cy food:Ramsons to:Di", "search=6", "/hunt game:medium", "/forage", "@gm",
		},
		{
			"/region set name:Fen density:sparse", "nodes=7", "/camp make name:Tor",
			"search=6 bounty=3", "/forage character:Di", "/knowledge grant food:Hazelnuts character:Cy",
			"search=1", "/hunt game:huge character:Cy",
		},
		{
			"/campaign rules water:2", "/region set dc:12 water:average", "/character edit character:Cy eats:3 survival:4", "/larder add rations:99", "/day days:3 half:true",
			"search=5", "/forage for:water character:Di", "/eat character:Cy",
		},
		{"/day", "/larder fill", "/day half:true", "search=5", "/forage for:water character:Di", "/campaign rules procedure:bx"},
		{"/eat character:Cy", "#north", "/party start name:Scouts from:table characters:Cy", "/day days:2", "#table", "/party join character:Cy"},
		{"/map import file:vale.csv layout:odd-columns-lower", "/travel to:0101 now:true", "/camp make", "/region set name:Fen"},
		{"/map import file:vale.csv", "/campaign rules pace:2", "/travel to:0201 now:true", "/travel to:0208", "/day meals:none"},
		{"#south", "/party start name:Rear from:table", "/travel to:0303 now:true", "#table"},
		{
			"/campaign rules outsider-roll:off movement:off rank-check:off depletion:off",
			"/campaign rules sensitive-stomachs:on open-rolls:on players-end-day:on locked-sheets:on",
		},
	} {
		g.play(stage...)
		g.noteValues(values)
		g.roundTrip()
	}
	for column, held := range values {
		if len(held) < 2 {
			t.Errorf("%s only ever held %q: give it another value in this game", column, held)
		}
	}
}

// roundTrip imports the campaign's export into an empty database, and over itself.
func (g *game) roundTrip() {
	g.t.Helper()
	everything := func(g *game) []string {
		g.file = g.play("@gm", "/campaign export").Files[0].Data
		return slices.Concat(g.stored(), []string{string(g.file)}, g.pages("/secrets"), g.views()) // the views show the order of rows
	}
	before := everything(g)
	elsewhere := newGame(g.t)
	elsewhere.place, elsewhere.file = bot.Place{Guild: "another", Channel: "elsewhere"}, g.file
	for _, into := range []*game{elsewhere, g} {
		into.play("/campaign import file:campaign.json", "[Confirm]")
		if diff := cmp.Diff(before, everything(into)); diff != "" {
			g.t.Fatalf("the import into %s changed:\n%s", into.place.Channel, diff)
		}
	}
}

// stored describes every row that an export should keep, without its ids.
func (g *game) stored() (rows []string) {
	for _, table := range g.exportedTables() {
		rows = append(rows, g.column(fmt.Sprintf(`SELECT %s FROM %s ORDER BY 1`, g.rowInWords(table), table))...)
	}
	return rows
}

// rowInWords is an SQL expression for a row of the table. An import gives new
// ids, so in place of each foreign key it has the row that the key refers to.
func (g *game) rowInWords(table string) string {
	var parts []string
	for _, column := range g.exportedColumns(table) {
		parts = append(parts, fmt.Sprintf(`'%s=' || quote(%s."%[1]s")`, column, table))
	}
	for _, key := range g.column(`SELECT DISTINCT id FROM pragma_foreign_key_list(?)`, table) {
		parent := g.column(`SELECT "table" FROM pragma_foreign_key_list(?) WHERE id = ? + 0`, table, key)[0]
		matches := g.column(`
			SELECT format('%s."%s" = %s."%s"', ?1, k."from", k."table", coalesce(k."to", p.name))
			FROM pragma_foreign_key_list(?1) k JOIN pragma_table_info(k."table") p ON p.pk = k.seq + 1
			WHERE k.id = ?2 + 0`, table, key)
		parts = append(parts, fmt.Sprintf(`(SELECT %s FROM %s WHERE %s)`, g.rowInWords(parent), parent, strings.Join(matches, " AND ")))
	}
	return fmt.Sprintf(`'%s(' || concat_ws(' ', %s) || ')'`, table, strings.Join(parts, ", "))
}

func (g *game) exportedTables() []string {
	return slices.DeleteFunc(g.column(allTables), func(table string) bool { return slices.Contains(notExported, table) })
}

// exportedColumns leaves out ids and foreign keys.
func (g *game) exportedColumns(table string) []string {
	columns := g.column(`SELECT name FROM pragma_table_info(?1) WHERE name <> 'id' AND name NOT IN (SELECT "from" FROM pragma_foreign_key_list(?1))`, table)
	return slices.DeleteFunc(columns, func(column string) bool { return slices.Contains(notExported, table+"."+column) })
}

// noteValues adds what each exported column holds now to what it has held.
func (g *game) noteValues(values map[string][]string) {
	for _, table := range g.exportedTables() {
		for _, column := range g.column(`SELECT name FROM pragma_table_info(?) WHERE name NOT IN ('id', 'campaign_id')`, table) {
			if name := table + "." + column; !slices.Contains(notExported, name) {
				now := g.column(fmt.Sprintf(`SELECT quote("%s") FROM %s`, column, table))
				values[name] = slices.Compact(append(values[name], now...))
			}
		}
	}
}
