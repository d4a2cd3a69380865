package playtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"forager/bot"
)

// inTheLobby moves to a channel with no campaign, as someone who manages the server.
func (g *game) inTheLobby(name string) *game {
	g.place.Channel, g.as(name).caller.ManagesServer = "lobby", true
	return g
}

func TestAManagerFreesAStrandedCampaign(t *testing.T) {
	g := midGame(t).inTheLobby("Admin")
	g.says(g.play("/campaign list"), "1 · #table · Old Wood · day 1 · last used 2", "!Blight")
	if got := g.suggest("/campaign delete campaign:wood", "campaign"); !slices.Equal(got, []string{"1"}) {
		t.Errorf("suggested %q", got)
	}
	g.refused("/campaign delete", "no campaign here")
	g.refused("/campaign delete campaign:Old Wood", "Give its number")

	g.play("/region set biome:barren") // this channel's own is left alone
	g.says(g.play("/campaign delete campaign:1"), "Delete campaign 1?", "#table", "2 characters")
	g.says(*g.play("[Confirm]").Announcement, "Admin deleted another channel's campaign", "#table")
	g.says(g.play("/campaign list"), "#lobby", "!#table")
	g.refused("[Confirm]", "was deleted")
}

func TestWhoReachesACampaignFromElsewhere(t *testing.T) {
	g := midGame(t)
	g.place = bot.Place{Channel: "someone's messages"}
	g.play("@Tam", "/region set biome:lush")

	for _, c := range []struct {
		place   bot.Place
		who     string
		manages bool
	}{
		{bot.Place{Guild: "server", Channel: "lobby"}, "Wren", false},
		{bot.Place{Guild: "another", Channel: "lobby"}, "gm", true},
		{bot.Place{Channel: "messages"}, "Tam", true},
	} {
		g.place, g.as(c.who).caller.ManagesServer = c.place, c.manages
		for _, line := range []string{"/campaign export campaign:1", "/campaign delete campaign:1", "/campaign export campaign:2"} {
			g.refused(line, "yours to manage", "!gm")
		}
		if g.says(g.try("/campaign list"), "!#"); g.suggest("/campaign export campaign:", "campaign") != nil {
			t.Errorf("%+v is offered a campaign", c)
		}
	}

	g.place = bot.Place{Guild: "server", Channel: "lobby"}
	g.says(g.play("@gm", "/campaign list"), "1 campaign of yours", "#table")
	if len(g.play("/campaign export campaign:1").Files) != 1 {
		t.Error("its own GM got no file")
	}
	g.inTheLobby("Admin").play("/campaign delete campaign:1", "@Admin")
	g.refused("[Confirm]", "no longer yours")
}

func TestAManagerCannotReadSecretsUnseen(t *testing.T) {
	g := midGame(t).inTheLobby("Wren")
	g.refused("/campaign export campaign:1", "You play in that campaign", "Ask @gm")

	g.exec(`UPDATE campaigns SET last_used = date('now', '-31 days')`)
	for _, manager := range []string{"Wren", "Admin"} {
		if asked := g.inTheLobby(manager).play("/campaign export campaign:1"); asked.Files != nil {
			t.Errorf("%s had the file before the log was told", manager)
		}
		if got := g.play("[Confirm]"); len(got.Files) != 1 || !got.Private {
			t.Errorf("%s got %s", manager, words(got))
		}
		g.refused("[Confirm]", "already done")
		g.place.Channel = "table"
		g.says(g.play("@Tam", "/log"), manager+" exported a campaign")
	}
	g.says(g.play("@gm", "/undo"), "Undone: Wren finds")
}

func TestTheConfirmOfADeletionExpires(t *testing.T) {
	g := midGame(t)
	confirm := g.play("/campaign delete").Buttons[0]
	at := strings.LastIndexByte(string(confirm.ID), ':')
	var offered int64
	_, err := fmt.Sscan(string(confirm.ID[at+1:]), &offered)
	must(t, err)
	age := func(by time.Duration) {
		g.offered = []bot.Button{{Label: confirm.Label, ID: bot.ButtonID(fmt.Sprint(confirm.ID[:at+1], offered-int64(by.Seconds())))}}
	}
	age(61 * time.Minute)
	g.refused("[Confirm]", "stands for 60 minutes")
	age(50 * time.Minute)
	g.says(g.play("[Confirm]"), "is deleted")
}
