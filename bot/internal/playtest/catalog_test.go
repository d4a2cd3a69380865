package playtest

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestDescriptionsFitDiscord(t *testing.T) {
	for _, c := range newGame(t).bot.Commands() {
		descriptions := []string{c.Description}
		if strings.Contains(c.Path, " ") {
			descriptions = append(descriptions, c.GroupDescription)
		}
		for _, o := range c.Options {
			descriptions = append(descriptions, o.Description)
		}
		for _, d := range descriptions {
			if n := utf8.RuneCountInString(d); n == 0 || n > 100 {
				t.Errorf("/%s: %q has %d characters", c.Path, d, n)
			}
		}
	}
}

func TestEveryExampleWorksAndHasHelp(t *testing.T) {
	reader := newGame(t)
	for _, c := range reader.bot.Commands() {
		help := reader.play("/help topic:" + c.Path)
		reader.says(help, "/"+c.Path+"\n")
		_, example, _ := strings.Cut(help.Body.Words(), "For example: ")
		example = cmp.Or(example, "/"+c.Path)
		g := newGame(t, "/region prepare name:The Blight terrain:swamp", "/region set biome:lush", "/camp make name:Ford",
			"/larder add rations:5 food:Strangler figs", "/character create name:Tam", "/campaign rules water:1")
		if !strings.HasPrefix(example, "/character create") {
			g.play("/character create name:Wren home:jungle", "/knowledge grant food:Strangler figs")
		}
		g.file = g.play("/campaign export").Files[0].Data
		if strings.HasPrefix(example, "/foods") {
			g.file = foodTable(3)
		}
		if strings.HasPrefix(c.Path, "map ") || c.Path == "travel" {
			g.file = plain(100, 20)
			g.play("/map import file:map.csv", "/travel to:0101 now:true")
		}
		if c.Path == "party join" || c.Path == "party merge" {
			g.play("#north", "/party start name:Scouts from:table characters:Wren")
		}
		g.place.Channel, g.place.Parent = "thread", "table"
		g.play(example)
	}
}

func TestHelpFindsItsPage(t *testing.T) {
	g := newGame(t)
	for typed, title := range map[string]string{
		"Camps": "Help: camps", "camp": "Help: camps", "/camp map": "/camp map", "inspect": "/larder inspect", "rules": "/campaign rules",
		"house rules": "Help: refereeing", "Poison": "Help: eating", "movement": "Help: days",
		"suspect": "Help: eating", "rank": "Help: characters", "trap": "/hunt", "spoilage": "/campaign rules",
	} {
		if got := g.play("/help topic:" + typed).Title; got != title {
			t.Errorf("%s: got %s, want %s", typed, got, title)
		}
	}
}

// The manual's games are real: each reply is what the bot says.
func TestTheManualQuotesRealGames(t *testing.T) {
	games := regexp.MustCompile("(?s)```text\n(> .*?)```")
	for page, transcripts := range map[string][]string{"README.md": {"first-game"}, "docs/guide.md": {"road", "by-post", "trek", "dungeon-door", "open-table"}} {
		var played []string
		for _, name := range transcripts {
			transcript, err := os.ReadFile("../../testdata/" + name + ".txt")
			must(t, err)
			played = append(played, strings.Split(string(transcript), "\n")...)
		}
		text, err := os.ReadFile("../../../" + page)
		must(t, err)
		quotes := games.FindAllStringSubmatch(string(text), -1)
		if quotes == nil {
			t.Errorf("%s quotes no game", page)
		}
		for _, quote := range quotes {
			for line := range strings.SplitSeq(quote[1], "\n") {
				at := slices.Index(played, line)
				if at < 0 {
					t.Fatalf("%s has a line that does not come next in %v: %s", page, transcripts, line)
				}
				played = played[at:]
			}
		}
	}
}
