package mapfile

import (
	"fmt"
	"strings"
	"testing"

	"forager/rules"
)

func TestTerrain(t *testing.T) {
	for typed, want := range map[string]rules.Terrain{
		" Deep Forest": "deep-forest", "forest": "woodland", "hill": "hills", "water": "water", "Open water": "water", "sea": "water",
		"fungal wood": "Fungal Wood", "moors": "Moors", "for": "", "green": "", "village": "", "": "",
	} {
		if got, ok := Terrain(typed, campaign.Own); got != want || ok != (want != "") {
			t.Errorf("%q is %q, %v; want %q", typed, got, ok, want)
		}
	}
}

func TestParseMeanings(t *testing.T) {
	for typed, want := range map[string]string{
		"":                              "map[] <nil>",
		"ash=desert, Dark Green = bog,": "map[ash:desert darkgreen:swamp]",
		"“fin”: sea; cap=fungal wood":   "map[cap:Fungal Wood fin:water]",
		"ash":                           "“ash” is not a word and its terrain",
		"ash=desert bog=swamp":          "is not a word and its terrain",
		"ash=dessert":                   "Did you mean “desert”?",
		"ash=zzz":                       "The built-in ones are jungle,",
		"ash=desert, ASH=hills":         "two terrains, desert and hills",
	} {
		if got := fmt.Sprint(ParseMeanings(typed, campaign.Own)); !strings.Contains(got, want) {
			t.Errorf("%q gave %s, want %s", typed, got, want)
		}
	}
}
