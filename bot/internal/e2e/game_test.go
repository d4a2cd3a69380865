package e2e_test

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"

	"forager/bot/internal/standin"
)

var (
	table  = standin.Channel{ID: "20", Guild: "10", Parent: "19"}
	gm     = standin.Seat{User: standin.User{ID: "1", Username: "gm"}, Channel: table}
	player = standin.Seat{User: standin.User{ID: "2", Username: "wren", Nick: "Wren"}, Channel: table}
)

func in(channel standin.Channel, seat standin.Seat) standin.Seat {
	seat.Channel = channel
	return seat
}

func offers(m standin.Message, label string) bool {
	return slices.ContainsFunc(m.Buttons, func(b standin.Button) bool { return b.Label == label })
}

func TestAGameOutlastsARestart(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set name:Black Fen biome:lush risk:low")
	h.play(gm, "/campaign rules outsider-roll:false") // so that whatever is found is sound

	find := h.play(player, "/forage")
	for offers(find, "Keep looking") {
		find = h.public(h.reply(h.click(player, find, "Keep looking")))
	}
	food := h.query(`SELECT food FROM batches`)[0]
	h.says(find, food)
	h.says(h.public(h.reply(h.click(player, find, "Eat"))), food)

	h.stop()
	if !strings.Contains(h.output.String(), "oauth2/authorize?client_id="+standin.Application) {
		t.Error("no invite link was printed")
	}
	h.start()
	h.says(h.ask(player, "/knowledge show"), food)
	h.says(h.public(h.reply(h.click(player, find, "Forage again"))), "Wren")
	choices, err := h.Complete(h.ctx, player, "/forage character:wr")
	if err != nil || len(choices) == 0 || choices[0].Value != "Wren" {
		t.Errorf("suggestions %v: %v", choices, err)
	}
}

func TestThreadsPostsAndDirectMessages(t *testing.T) {
	h := newHost(t).start()
	thread := standin.Channel{ID: "21", Guild: "10", Type: standin.PublicThread, Parent: table.ID}
	hidden := standin.Channel{ID: "22", Guild: "10", Type: standin.PrivateThread, Parent: table.ID}
	post := standin.Channel{ID: "31", Guild: "10", Type: standin.PublicThread, Parent: "30"}
	dm := standin.Channel{ID: "40", Type: standin.DirectMessage}

	h.play(gm, "/region set name:Black Fen biome:lush")
	h.play(in(post, gm), "/region set name:Glass Waste biome:barren")
	h.play(in(dm, player), "/region set name:Home Wood biome:average")
	for channel, region := range map[standin.Channel]string{thread: "Black Fen", post: "Glass Waste", dm: "Home Wood"} {
		h.play(in(channel, player), "/forage")
		h.says(h.ask(in(channel, player), "/status"), region)
	}
	if m := h.ask(in(hidden, player), "/forage"); !m.Private {
		t.Errorf("a player foraged out of the table's sight:\n%s", m.Text())
	}
	post.ID = "32"
	h.says(h.ask(in(post, player), "/forage"), "/region set")
	if got := h.query(`SELECT channel FROM campaigns ORDER BY 1`); !slices.Equal(got, []string{"20", "31", "40"}) {
		t.Errorf("campaigns in %v", got)
	}
}

func TestAForumPostJoinsACampaignByItsChannel(t *testing.T) {
	h := newHost(t).start()
	post := standin.Channel{ID: "31", Guild: "10", Type: standin.PublicThread, Parent: "30"}
	h.play(gm, "/region set name:Black Fen biome:lush")
	h.play(player, "/forage")
	h.says(h.ask(in(post, gm), "/party start name:Scouts from:"+table.ID), "Scouts sets out in Black Fen")
	h.says(h.ask(in(post, player), "/forage"), "no character in Scouts")
	h.play(in(post, player), "/party join")
	h.play(in(post, player), "/forage")
	h.says(h.ask(player, "/party list"), "<#31>")
}

func TestRepeatsApplyOnce(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set biome:lush")
	search := h.send(player, "/forage time:until found")
	h.must(search.Send())
	find := h.reply(search)

	first, second := h.click(player, find, "Forage again"), h.click(player, find, "Forage again")
	if h.reply(first).Private == h.reply(second).Private {
		t.Error("of two clicks, one must act and the other be refused")
	}

	// A new process does not remember the event, so it is the journal that must.
	h.stop()
	h.start()
	h.must(search.Send())
	h.ask(player, "/status")
	h.stop()
	if got := h.query(`SELECT lush_attempts FROM characters`); len(search.Messages()) != 1 || !slices.Equal(got, []string{"2"}) {
		t.Errorf("%v attempts, and %d replies to the first", got, len(search.Messages()))
	}
}

func TestSecretMoveIsAnnounced(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set biome:lush")
	messages, err := h.send(gm, "/region set name:Blight biome:sparse danger:3").Await(h.ctx, 2)
	h.must(err)
	h.says(h.public(messages[1]), "Blight")
	if !messages[0].Private || strings.Contains(strings.ToLower(messages[1].Text()), "danger") {
		t.Errorf("%+v", messages)
	}
}

func TestNamesStayText(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set biome:lush")
	rogue := player
	rogue.User.Nick = "@everyone \x04" + gm.User.ID + "\x04 ||[x](http://a)"
	m := h.play(rogue, "/forage")
	for _, markup := range []string{"@everyone", "<@", "||", "[x](", "http://"} {
		if strings.Contains(m.Text(), markup) {
			t.Errorf("%q is in:\n%s", markup, m.Text())
		}
	}
}

func TestFoodsComeAndGoAsFiles(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set terrain:swamp")
	h.Upload("fen foods.csv", []byte("name,terrain\nWisp cap,swamp\n"))
	h.ask(gm, "/foods import file:fen foods.csv")
	h.says(h.play(player, "/forage time:until found"), "Wisp cap")
	if m := h.ask(gm, "/foods export"); !m.Private || len(m.Files) != 1 || !bytes.Contains(m.Files[0].Data, []byte("Wisp cap")) {
		t.Errorf("%d files with:\n%s", len(m.Files), m.Text())
	}
}

func TestCampMapIsThePicture(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set biome:lush")
	h.play(gm, "/camp make name:Ford")
	m := h.play(player, "/camp map")
	if len(m.Files) != 1 || m.Image != m.Files[0].Name || m.Files[0].Description == "" {
		t.Fatalf("image %q among %d files", m.Image, len(m.Files))
	}
	_, err := png.Decode(bytes.NewReader(m.Files[0].Data))
	h.must(err)
}

func TestASuggestionComesBackAsItsLabel(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set biome:lush")
	h.play(gm, "/larder add rations:5 food:Trail rations")
	x, err := h.Pick(h.ctx, player, "/eat food:tr")
	h.must(err)
	h.says(h.public(h.reply(x)), "Wren eats Trail rations")
}

func TestPeopleAreNamedAndCommandsClickable(t *testing.T) {
	h := newHost(t).start()
	h.Join(standin.User{ID: "3", Username: "tam", Nick: "Old Tam"})
	h.says(h.play(gm, "/region set biome:lush"), "GM: @gm. Everyone can now type </forage:")
	h.play(gm, "/campaign gm add:3")
	h.stop()
	h.start()
	h.says(h.ask(player, "/secrets"), "Ask @gm or @Old Tam")
	h.says(h.ask(player, "/help"), "> `biome:lush risk:low`")
}
