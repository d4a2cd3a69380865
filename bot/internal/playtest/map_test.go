package playtest

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"forager/bot"
)

// vale is three columns: fields that end at a lake, a named wood, and a swamp.
const vale = `hex,terrain,name,region,risk,danger,roads,rivers
0101,fields,Aldery,,,,S,
0102,fields,,,,,north,
0103,fields,,,,,,
0104,fields,Old Mill,,,,,
0105,fields,,,,,,
0106,fields,"Ford, Old",,,,,S
0107,water,Stillmere,,,,,north
0108,hills,Greywatch,,,,,
0201,woodland,,Mirk,,,,
0202,woodland,,Mirk,,,,
0203,woodland,Elder Oak,Mirk,high,2,,
0204,hills,,Mirk,,,,
0205,woodland,,Mirk,,,,
0206,woodland,,Mirk,,,,
0207,woodland,,Mirk,,,,
0208,woodland,,Mirk,,,,
0301,swamp,,,,,,
0302,swamp,Cairn,,,,,
0303,swamp,Cairn,,,,,
`

// mapFiles are sent by their names.
var mapFiles = map[string]string{
	"vale.csv":    vale,
	"shire.csv":   strings.ReplaceAll(vale, "fields,Aldery,", "fields,Aldery,Shire"),
	"flooded.csv": strings.Replace(vale, "0101,fields", "0101,water", 1),
	"cropped.csv": regexp.MustCompile(`0101,.*\n`).ReplaceAllString(vale, ""),
	"ash.txt":     "0101 ash\n0102 ash\n0103 forest \"Elder Oak\"\n0101-0103 trail\ninclude other.txt\n",
	"marks.csv":   "hex,terrain,name,region\n0101,fields,@everyone,`Wold`\n0102,fields,=1+1,\n",
	"prose.txt":   "Dear all,\nwe play on Friday.\n",
}

var mapMoves = []string{
	"/map import file:{vale.csv|vale.csv layout:odd-columns-lower|shire.csv|flooded.csv|cropped.csv}",
	"/map {remove|export|show|show all:true|show hex:0203}",
	"/map set hex:{0101|0102|0202|0401} {terrain:water|terrain:hills|terrain:coast region:Fen|label:Ford seen:true|seen:false}",
	"/travel to:{0101|0102|0203|0303} now:true",
	"/travel to:{0101|0104|0208|0303, 0101|0108|stop}",
	"/travel to:{0102|0106|0205}",
	"/camp make",
}

func onTheVale(t testingT) *game {
	t.Helper()
	return newGame(t, "/map import file:vale.csv", "/travel to:Aldery now:true", "/larder add rations:90", "@Wren", "/character create name:Wren", "@gm")
}

// plain is a hex key of so many hexes of fields, each with a label.
func plain(hexes, rows int) []byte {
	key := []byte("hex,terrain,name\n")
	for i := range hexes {
		key = fmt.Appendf(key, "%d.%d,fields,Farm %d\n", 1+i/rows, 1+i%rows, i)
	}
	return key
}

// shows is says, over a reply's facts too.
func (g *game) shows(reply bot.Reply, phrases ...string) {
	g.t.Helper()
	reply.Footer += "\n" + string(reply.Facts())
	for _, file := range reply.Files {
		reply.Footer += "\n" + file.Name
	}
	if reply.Private {
		reply.Footer += "\n(private)"
	}
	g.says(reply, phrases...)
}

func TestMapRefusals(t *testing.T) {
	const anyone = "/campaign rules players-end-day:on | @Wren"
	for _, c := range []struct{ before, line, says string }{
		{"@Wren", "/map import file:vale.csv", "Only a GM"},
		{"@Wren", "/map set hex:0101 label:Home", "Only a GM"},
		{"@Wren", "/map export", "Only a GM"},
		{"@Wren", "/map remove", "Only a GM"},
		{"@Wren", "/map show all:true", "see the whole map"},
		{"@Wren", "/map show hex:0108", "Nobody has seen hex 0108"},
		{"@Wren", "/map show hex:5050", "Nobody has seen hex 5050"},
		{"@Wren", "/map show hex:Greywatch", "No hex or known place"},
		{"@Wren", "/map show hex:Greywach", "!Greywatch"},
		{"@Wren", "/travel to:0104", "players-end-day"},
		{anyone, "/travel to:0104 now:true", "move the party at once"},
		{anyone, "/travel to:Old Mill", "No hex or known place"},
		{anyone, "/travel to:0100", "0100 is off the map"},
		{anyone, "/travel to:1.600", "at most 500 hexes"},
		{"/travel to:0106 now:true | " + anyone, "/travel to:0108", "0107 is water | !Stillmere"},
		{"/travel to:0104 | " + anyone, "[Set out]", "Only a GM"},
		{"@gm", "/travel to:Greywatch", "0107 is water"},
		{"@gm", "/travel to:0301, 0501", "is off the map"},
		{"@gm", "/travel to:Stillmere now:true", "0107 is water"},
		{"@gm", "/travel to:Aldery", "already"},
		{"@gm", "/travel to:stop", "no course"},
		{"@gm", "/travel to:,", "No hex or known place"},
		{"@gm", "/travel to:0102, Greywach", "“Greywach” | Greywatch"},
		{"@gm", "/travel to:Cairn", "0302 and 0303"},
		{"@gm", "/map show hex:5050", "off the map"},
		{"@gm", "/map set hex:5050 label:Far", "give it a terrain"},
		{"@gm", "/map set hex:0101 terrain:cheese", "no terrain called"},
		{"@gm", "/map import file:prose.txt", "Nothing was imported"},
		{"@gm", "/map import file:ash.txt terrains:ash=cheese", "cheese"},
		{"/camp make", "/camp make name:Other", "already camped at Aldery"},
		{"/map remove", "/camp make", "needs name"},
		{"/map remove", "/travel to:0101", "no map"},
		{"/map remove", "/map show", "no map"},
		{"/map remove | /map import file:vale.csv", "/travel to:0104", "not on the map"},
		{"/map remove | /map import file:vale.csv | @Wren", "/map show", "not on the map"},
		{"/travel to:0104 | /travel to:stop", "[Set out]", "no course"},
		{"/travel to:0104 | /camp make", "[Set out]", "no course"},
		{"/travel to:0104 | /undo", "[Set out]", "was undone"},
		{"/travel to:0104 | /map remove", "[Set out]", "no course"},
		{"/travel to:0106 | /day", "[Set out]", "day"},
	} {
		t.Run(c.before+" "+c.line, func(t *testing.T) {
			g := onTheVale(t)
			g.play(steps(c.before)...)
			g.refused(c.line, steps(c.says)...)
		})
	}
}

func TestPlayOnTheMap(t *testing.T) {
	const (
		scouts = "#north | /party start name:Scouts from:table | "
		anyone = "/campaign rules players-end-day:on | @Wren | "
	)
	for name, c := range map[string]struct{ lines, says string }{
		"an import":            {"/map import file:vale.csv", `19 hexes | "hexes":19 | "guessed":0 | map.png | (private)`},
		"guesses are told":     {"/map import file:ash.txt", `“ash” ×2 | terrains:ash= | "guessed":2`},
		"and mended":           {"/map import file:ash.txt terrains:ash=desert | /status", `"terrain":"desert"`},
		"an own terrain":       {"/foods import file:a.csv terrain:Ash | /map import file:ash.txt | /status", `"terrain":"Ash"`},
		"status":               {"@Wren | /status", `At Aldery (0101) | "hex":"0101" | "terrain":"fields"`},
		"the picture":          {"@Wren | /map show", `"hex":"0101" | map.png | !(private)`},
		"a neighbour":          {"/travel to:0103 now:true | @Wren | /map show hex:203", `"hex":"0203" | "terrain":"woodland" | !Elder | !Mirk | !high | !danger`},
		"all of it":            {"/map show all:true hex:Elder Oak", "Elder Oak | in Mirk | high risk | danger +2 | (private)"},
		"a GM's unseen hex":    {"/map show hex:Greywatch", "have not seen it | (private)"},
		"a GM's seen hex":      {"/travel to:0203 now:true | /map show hex:2.3", "Elder Oak | !danger | !(private)"},
		"a label is shown":     {"/map set hex:0108 seen:true | @Wren | /map show hex:greywatch", `"hex":"0108" | Greywatch`},
		"a hex is added":       {"/map set hex:-01-02 terrain:marsh label:Bog region:Fen", `is added | "terrain":"swamp" | Bog | in Fen | (private)`},
		"a label is taken off": {"/map set hex:Aldery label:none | /status", "!Aldery"},

		"a course":                  {"/travel to:Old Mill", `3 hexes to 0104 | !Old Mill | !if no travel | [Set out] | "hex":"0101" | map.png`},
		"a known way has its days":  {"/travel to:0102", "1 day if no travel is lost"},
		"several places":            {"/travel to:0103, 0203 | /day days:5", `arrives at Elder Oak (0203), 3 hexes on | "stopped":"arrived"`},
		"a comma in a label":        {"/travel to:Ford, Old", "bound for 0106"},
		"a comma in a number":       {"/travel to:1, 4", "bound for 0104"},
		"a day's pace":              {"/travel to:0106 | /day", `Moved 4 hexes | "hex":"0105" | map.png`},
		"less what foraging lost":   {"/travel to:0106 | search=1 | /forage time:2h character:Wren | /day", `"hex":"0104"`},
		"another pace":              {"/campaign rules pace:2 | /travel to:0106 | /day", `"hex":"0103"`},
		"arrival on the last day":   {"/travel to:0104 | /day", `arrives at Old Mill | !"stopped"`},
		"setting out":               {"/travel to:0106 | [Set out]", `2 days passed | "stopped":"arrived" | map.png | ![Continue] | ![Same again]`},
		"a day at rest":             {"/day", `"hex":"0101" | !map.png | !Moved`},
		"a halt":                    {"/travel to:0106 | /day | /travel to:stop | /day", `"hex":"0105" | !map.png`},
		"a player meets water":      {anyone + "/travel to:0108 | /day | /day", `0107 is water | "hex":"0106" | !Stillmere`},
		"and the edge":              {anyone + "/travel to:0601 | @gm | /day days:9", `is off the map | "stopped":"blocked"`},
		"a named region":            {"/travel to:0201 | /day", "In Mirk: woodland"},
		"a prepared region":         {"/region prepare name:Mirk terrain:woodland risk:moderate danger:1 | /travel to:0201 | /day", "moderate risk | !danger"},
		"keeps its danger":          {"/region prepare name:Mirk terrain:woodland danger:1 | /travel to:0201 now:true | /secrets", "danger +1"},
		"a hex's own risk":          {"/travel to:0203 now:true | /status", "high risk | !danger"},
		"and danger":                {"/travel to:0203 now:true | /secrets", "danger +2"},
		"which end with the hex":    {"/travel to:0203 now:true | /region set density:sparse | /travel to:0202 | /day | /status", "low risk | sparse"},
		"a hex's own terrain":       {"/travel to:0202 now:true | /travel to:0204 now:true | /status", "in Mirk | hills ·"},
		"new land ends a hunt":      {"search=1 | /hunt game:huge character:Wren | /travel to:0201 | /day | /secrets", "!huge"},
		"off the map":               {"/travel to:0104 | /region set terrain:swamp | /day | /status", `Off the map, from Aldery | !"hex"`},
		"and back":                  {"/region set terrain:swamp | /travel to:0101 | /status", `in Fields | "hex":"0101"`},
		"and onward":                {"/region set terrain:swamp | /travel to:0104 | /day", `3 hexes on | "hex":"0104"`},
		"a change to the region":    {"/travel to:0104 | /region set risk:moderate | /day", `"hex":"0104"`},
		"setting out breaks camp":   {"/camp make | /travel to:0104", "Aldery is left behind"},
		"a camp needs no name":      {"/travel to:0102 now:true | /camp make", "makes camp at Camp 0102"},
		"a camp stays in its hex":   {"/camp make name:Home | /travel to:0102 now:true | /camp make name:Home", "makes camp at Home 2"},
		"and is returned to":        {"/camp make name:Home | /travel to:0201 now:true | /travel to:0101 now:true | /camp make", "returns to Home"},
		"by any party":              {scouts + "/camp make name:Home | #table | /camp make", "returns to Home"},
		"parties share their sight": {scouts + "/travel to:0108 now:true | #table | @Wren | /map show hex:Greywatch", `"hex":"0108"`},
		"but not a course":          {"/travel to:0104 | " + scouts + "/day", `"hex":"0101"`},

		"a new map keeps sights":    {"/travel to:0104 now:true | /map import file:shire.csv | @Wren | /map show hex:Aldery", `"hex":"0101"`},
		"and a course":              {"/travel to:0104 | /map import file:shire.csv | /day", `"hex":"0104"`},
		"and the party's camp":      {"/camp make name:Home | /map import file:shire.csv | /status", "in Shire | Camped at Home"},
		"and one left behind":       {"/camp make name:Home | /camp break | /map import file:shire.csv | /camp make", "returns to Home"},
		"for every party":           {"/camp make name:Home | " + scouts + "/map set hex:0101 region:Shire | #table | /status", "in Shire | Camped at Home"},
		"a new layout ends courses": {"/travel to:0104 | /map import file:vale.csv layout:odd-columns-lower | /day", `"hex":"0101"`},
		"a flooded hex":             {"/map import file:flooded.csv | /status", "Off the map"},
		"a lost hex can be left":    {"/map import file:cropped.csv | /travel to:0103 now:true | /day", `"hex":"0103"`},
		"a camp there is off it":    {"/map import file:cropped.csv | /camp make name:Edge | /day | /status", "Off the map | Camped at Edge"},
		"no map keeps the camp":     {"/camp make name:Home | /map remove | /status", `in Fields | Camped at Home | !0101`},
	} {
		t.Run(name, func(t *testing.T) {
			g := onTheVale(t)
			g.file = foodTable(3)
			g.shows(g.play(steps(c.lines)...), steps(c.says)...)
			if strings.Contains(c.lines, "/map import") {
				g.roundTrip()
			}
		})
	}
}

func TestSuggestedPlaces(t *testing.T) {
	g := onTheVale(t)
	g.play("/travel to:0103 now:true")
	for _, c := range []struct{ who, line, option, want string }{
		{"Wren", "/travel to:", "to", "Aldery|stop"},
		{"Wren", "/map show hex:", "hex", "Aldery"},
		{"Wren", "/map set hex:", "hex", ""},
		{"Wren", "/map set region:", "region", ""},
		{"gm", "/travel to:0102, gre", "to", "0102, Greywatch"},
	} {
		if got := strings.Join(g.as(c.who).suggest(c.line, c.option), "|"); got != c.want {
			t.Errorf("%s, %s: got %q, want %q", c.who, c.line, got, c.want)
		}
	}
}

func TestAnExportedMapImportsUnchanged(t *testing.T) {
	hexes := `SELECT concat_ws('|', layout, col, row, terrain, label, region, risk, danger, roads, rivers) FROM hexes JOIN maps ON id = map_id`
	for _, lines := range []string{
		"/map import file:vale.csv layout:odd-columns-lower | /map set hex:-01-02 terrain:water | /map set hex:100.7 terrain:deep-forest",
		"/map import file:marks.csv",
		"/foods import file:a.csv terrain:Ash | /map import file:ash.txt | /foods reset",
	} {
		g := newGame(t, "/region set biome:lush")
		g.file = foodTable(3)
		g.play(steps(lines)...)
		before := g.column(hexes)
		g.file = g.play("/map export").Files[0].Data
		g.shows(g.play("/map import file:map.csv"), `"guessed":0`)
		if diff := cmp.Diff(before, g.column(hexes)); diff != "" {
			t.Errorf("%s:\n%s", lines, diff)
		}
	}
}

func TestLabelsStayText(t *testing.T) {
	const label = "**@everyone** <@1> [a](b)"
	g := newGame(t, "/map import file:marks.csv", "/map set hex:0101 label:"+label)
	for _, line := range []string{"/travel to:0101 now:true", "/status", "/map show", "/map set hex:0101 seen:true", "/camp make", "/travel to:0102", "/log"} {
		g.says(g.play(line), label)
	}
	g.says(g.play("/map show all:true"), "`Wold`")
	if key := g.play("/map export").Files[0].Data; bytes.Contains(key, []byte(",=1+1")) {
		t.Errorf("a label would run as a formula:\n%s", key)
	}
}

func TestTheLargestMap(t *testing.T) {
	g := onTheVale(t)
	before := g.dump(gameTables)
	g.file = plain(20_001, 100)
	g.refused("/map import file:plain.csv", "20,000")
	g.file = bytes.Repeat([]byte("0101 sand\n"), 220_000)
	g.refused("/map import file:plain.txt", "2 MiB")

	g.file = bytes.ReplaceAll(plain(20_000, 100), []byte("Farm "), []byte("Farm,"))
	g.shows(g.play("/map import file:plain.csv"), `"hexes":20000`)
	g.says(g.try("/map set hex:-1.1 terrain:hills"), "limit of 20,000 hexes")
	g.says(g.try("/travel to:Farm"), "Give the hex that you mean")
	g.play("/undo")
	if diff := cmp.Diff(before, g.dump(gameTables)); diff != "" {
		t.Errorf("undo left a difference:\n%s", diff)
	}
}

func TestUndoOnTheMap(t *testing.T) {
	for _, line := range []string{"/day", "/travel to:0108 now:true", "/map set hex:0108 seen:true", "/map import file:shire.csv", "/map remove", "/camp make"} {
		g := onTheVale(t)
		g.play("/camp make", "/travel to:0104")
		see := func() []string { return append(g.as("Wren").mapViews(), g.dump(gameTables)...) }
		before := see()
		g.play("@gm", line, "/undo")
		if diff := cmp.Diff(before, see()); diff != "" {
			t.Errorf("undoing %s left a difference:\n%s", line, diff)
		}
	}
}

func TestTwoPartiesUndoOnTheMap(t *testing.T) {
	for name, c := range map[string]struct {
		main, scouts string
		undone       bool
	}{
		"far apart":                 {"/travel to:0303 now:true", "/travel to:0108 now:true", true},
		"side by side on old land":  {"/travel to:0102", "/travel to:0102 | /day", true},
		"the same sight":            {"/map set hex:0108 seen:true", "/travel to:0108 now:true", false},
		"the same new region":       {"/travel to:0201 now:true", "/travel to:0208 now:true", false},
		"the same camp":             {"/camp make", "/camp make", false},
		"a map that was walked":     {"/map import file:vale.csv", "/travel to:0102 | /day", false},
		"a hex that was walked":     {"/map set hex:0103 terrain:hills", "/travel to:0103 | /day", false},
		"a map that has been taken": {"/travel to:0102 now:true", "/map remove", false},
		"a map in its place":        {"/map remove", "/map import file:shire.csv", false},
	} {
		t.Run(name, func(t *testing.T) {
			g := onTheVale(t)
			g.play(steps("#north | /party start name:Scouts from:table | #table | " + c.main + " | #north | " + c.scouts)...)
			theirs := words(g.play("/status"))
			if g.in("table"); c.undone {
				g.shows(g.play("/undo", "/status"), "At Aldery (0101)\n")
			} else {
				g.refused("/undo")
			}
			g.says(g.play("#north", "/status"), theirs)
		})
	}
}

func TestACampaignWithNoMapNeverReadsOfOne(t *testing.T) {
	g := newGame(t)
	for _, line := range steps("/region set biome:lush | /forage | /day | /camp make name:Ford | /harvest | /camp break | /day days:3 forage:on-the-march | /status | /odds | /campaign rules | /secrets | /log") {
		g.shows(g.play(line), "!/travel", "!/map", "!the map", "!pace", "!course", `!"hex"`, "!map.png")
	}
}
