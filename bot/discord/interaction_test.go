package discord

import (
	"context"
	"io"
	"math"
	"strings"
	"testing"

	"forager/bot"
	"forager/bot/internal/standin"
	"forager/storage"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func recording() (*fakeBot, <-chan bot.Request) {
	requests := make(chan bot.Request, 1)
	return &fakeBot{handle: func(_ context.Context, req bot.Request) bot.Reply {
		requests <- req
		return bot.Reply{Body: "ok", Buttons: []bot.Button{{Label: "Eat", ID: "eat:1"}}}
	}}, requests
}

func TestPlaceAndCaller(t *testing.T) {
	b, requests := recording()
	r := serve(t, b)
	wren := bot.Caller{ID: "7", Name: "wren"}
	for name, c := range map[string]struct {
		change func(*standin.Seat)
		place  bot.Place
		caller bot.Caller
	}{
		"channel in a category": {func(s *standin.Seat) { s.Channel.Parent = "5" }, bot.Place{Guild: "10", Channel: "20"}, wren},
		"thread or post": {
			func(s *standin.Seat) { s.Channel.Type, s.Channel.Parent = standin.PublicThread, "5" },
			bot.Place{Guild: "10", Channel: "20", Parent: "5"},
			wren,
		},
		"private thread": {
			func(s *standin.Seat) { s.Channel.Type, s.Channel.Parent = standin.PrivateThread, "5" },
			bot.Place{Guild: "10", Channel: "20", Parent: "5", PrivateThread: true},
			wren,
		},
		"direct message": {
			func(s *standin.Seat) { s.Channel.Guild, s.User.GlobalName = "", "Wren" },
			bot.Place{Channel: "20"},
			bot.Caller{ID: "7", Name: "Wren"},
		},
		"manager with a nickname": {
			func(s *standin.Seat) {
				s.User.GlobalName, s.User.Nick, s.User.Roles, s.User.Permissions = "Wren", "The GM", []string{"3"}, standin.ManageServer
			},
			bot.Place{Guild: "10", Channel: "20"},
			bot.Caller{ID: "7", Name: "The GM", Roles: []storage.RoleID{"3"}, ManagesServer: true},
		},
		"administrator": {
			func(s *standin.Seat) { s.User.Permissions = standin.Administrator },
			bot.Place{Guild: "10", Channel: "20"},
			bot.Caller{ID: "7", Name: "wren", ManagesServer: true},
		},
		"every other permission": {
			func(s *standin.Seat) {
				s.User.Permissions = math.MaxInt64 &^ (standin.Administrator | standin.ManageServer)
			},
			bot.Place{Guild: "10", Channel: "20"},
			wren,
		},
	} {
		seat := table
		c.change(&seat)
		x := r.send(seat, "/forage")
		want := bot.Request{ID: storage.RequestID(x.ID), Place: c.place, Caller: c.caller, Command: "forage"}
		if diff := cmp.Diff(want, <-requests, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestOptionsAndUpload(t *testing.T) {
	b, requests := recording()
	r := serve(t, b)
	r.Join(standin.User{ID: "8", Username: "tam", Nick: "Old Tam"})
	r.Upload("my foods.csv", []byte("name\nsorrel\n"))
	r.ask(table, "/region set biome:lush danger:0 away:false user:8 role:9 file:my foods.csv")
	req := <-requests
	want := map[string]string{"biome": "lush", "danger": "0", "away": "false", "user": "8", "role": "9", "file": "my foods.csv"}
	if diff := cmp.Diff(want, req.Options); diff != "" || req.Command != "region set" || req.Names["8"] != "Old Tam" {
		t.Errorf("/%s, naming %v:\n%s", req.Command, req.Names, diff)
	}
	file, err := req.Upload.Open(r.ctx)
	r.must(err)
	defer file.Close()
	if data, err := io.ReadAll(file); string(data) != "name\nsorrel\n" || req.Upload.Size != 12 {
		t.Errorf("read %q of %d bytes: %v", data, req.Upload.Size, err)
	}
}

func TestPressOnAMessageThatDiscordgoCannotDecode(t *testing.T) {
	b, requests := recording()
	r := serve(t, b)
	offer := r.ask(table, "/forage")
	<-requests
	seat := table
	seat.Tamper = func(event map[string]any) {
		event["message"] = map[string]any{"components": []any{map[string]any{"type": 17}}}
	}
	x, err := r.Press(seat, offer, "Eat")
	r.must(err)
	r.reply(x)
	if req := <-requests; req.Button != "eat:1" || req.Command != "" || req.Caller.ID != "7" {
		t.Errorf("%+v", req)
	}
}

func TestUnreadableInteractionsAreRefused(t *testing.T) {
	b := &fakeBot{}
	r := serve(t, b)
	for _, tamper := range []func(map[string]any){
		func(event map[string]any) { event["type"] = 5 },
		func(event map[string]any) { event["data"] = map[string]any{"name": "forage", "options": "none"} },
		func(event map[string]any) {
			event["channel"] = map[string]any{"id": "21", "type": standin.PublicThread}
		},
	} {
		seat := table
		seat.Tamper = tamper
		if m := r.ask(seat, "/forage"); !m.Private || !strings.Contains(m.Text(), "nothing was changed") || b.handled.Load() > 0 {
			t.Errorf("%+v", m)
		}
	}
}

func TestAutocomplete(t *testing.T) {
	r := serve(t, &fakeBot{suggest: func(_ context.Context, req bot.Request, option string) []bot.Suggestion {
		switch typed := req.Options[option]; typed {
		case "":
			return nil
		case "panic":
			panic("no suggestions")
		default:
			return []bot.Suggestion{{Label: option, Value: typed + "1"}, {Label: "too long", Value: strings.Repeat("x", 101)}}
		}
	}})
	for line, want := range map[string][]standin.Choice{
		"/forage days:-1 time:2 h": {{Name: "time", Value: "2 h1"}},
		"/forage days:-":           {{Name: "days", Value: -1.0}},
		"/forage days:":            {},
		"/forage time:panic":       {},
	} {
		got, err := r.Complete(r.ctx, table, line)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", line, err, diff)
		}
	}
}
