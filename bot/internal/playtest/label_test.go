package playtest

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"forager/bot"
	"forager/bot/internal/slice"
)

func (g *game) labelOf(line, option, value string) string {
	g.t.Helper()
	for _, s := range g.bot.Suggest(context.Background(), g.request(line), option) {
		if s.Value == value {
			return s.Label
		}
	}
	g.t.Fatalf("%s does not suggest %q", line, value)
	return ""
}

func TestEverySuggestionWorksAsItsLabel(t *testing.T) {
	start := func() *game {
		g := midGame(t)
		g.play("/map import file:vale.csv", "/map set hex:0102 label:Tor · West", "/travel to:0101 now:true",
			"/region set name:"+strings.Repeat("Long · ", 8)+"Fen biome:lush", "/camp make name:Ford · East", "/character create name:Bo · Jr",
			"/knowledge grant food:Ramsons", "/larder add rations:900 food:Figs", "/larder add rations:900 food:Figs · safe",
			"/larder add rations:90000 food:"+strings.Repeat("Very ", 11)+"dry",
			"/character create name:Cy · Sr", "#north", "/party start name:Scouts · North from:table characters:Cy · Sr",
			"#south", "/party start name:Scouts from:table", "#table/thread")
		return g
	}
	// The twins make the same moves, one by values and one by labels.
	byValue, byLabel := start(), start()
	example := regexp.MustCompile(`For example: (.*)`)
	detailed := 0
	for _, c := range byValue.bot.Commands() {
		usage := "/" + c.Path
		if found := example.FindStringSubmatch(words(byValue.play("/help topic:" + c.Path))); found != nil {
			usage = found[1]
		}
		for _, o := range slice.Filter(c.Options, func(o bot.Option) bool { return o.Suggests }) {
			send := func(g *game, typed string) string {
				req := g.request(usage)
				req.Options[o.Name] = typed
				entries := g.column(`SELECT count(*) FROM journal`)
				reply := g.send(req)
				if !slices.Equal(entries, g.column(`SELECT count(*) FROM journal`)) {
					changed := g.column(`SELECT channel FROM undo JOIN parties ON id = party ORDER BY entry_id DESC LIMIT 1`)[0]
					g.play("#"+changed, "/undo", "#table/thread")
				}
				return words(reply)
			}
			req := byValue.request(usage)
			req.Options[o.Name] = ""
			suggestions := byValue.bot.Suggest(context.Background(), req, o.Name)
			if suggestions == nil {
				t.Errorf("/%s has no suggestion for %s in this game: give it one", c.Path, o.Name)
			}
			for _, s := range suggestions {
				if utf8.RuneCountInString(s.Label) > min(o.Max, 100) {
					t.Errorf("/%s %s: %q cannot be sent", c.Path, o.Name, s.Label)
				}
				if s.Label == s.Value && !strings.Contains(s.Label, "·") {
					continue
				}
				detailed++
				if want, got := send(byValue, s.Value), send(byLabel, s.Label); got != want {
					t.Fatalf("/%s %s:%s says\n%s\nwhere its value says\n%s", c.Path, o.Name, s.Label, got, want)
				}
			}
		}
	}
	if detailed == 0 {
		t.Error("no label differed from its value")
	}
}

func TestStaleLabels(t *testing.T) {
	g := midGame(t)
	g.play("/larder add rations:5 food:Figs", "/larder add rations:7 food:Figs · safe")
	figs, dotted, area := g.labelOf("/eat food:", "food", "Figs"), g.labelOf("/eat food:", "food", "Figs · safe"), g.labelOf("/harvest area:", "area", "A1")
	g.play("/larder add rations:1 food:Figs", "/larder add rations:1 food:Figs · safe", "nodes=2", "/camp survey area:A1")

	g.says(g.play("/larder discard food:"+figs), "discards Figs\n")
	g.says(g.play("/larder discard food:"+dotted), "discards Figs · safe\n")
	g.says(g.play("/harvest area:"+area), "A1")
	g.play("/camp break")
	g.refused("/camp survey area:"+area, "has no camp")
}

func TestANewNameIsNotTakenForALabel(t *testing.T) {
	g := midGame(t)
	g.says(g.play("/region set name:Old Wood · North biome:lush"), "Old Wood · North")
	g.says(g.play("/larder add rations:1 food:Ramsons · pickled"), "Ramsons · pickled")
}
