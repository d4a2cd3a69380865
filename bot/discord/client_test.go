package discord

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"forager/bot"
	"forager/bot/internal/standin"
	"forager/storage"
)

var invite = inviteURL(standin.Application)

const endpoint = "https://example.com/hook"

func TestRegistration(t *testing.T) {
	for name, c := range map[string]struct {
		configure func(*Config)
		inDMs     bool
	}{
		"global":   {func(*Config) {}, true},
		"in guild": {func(cfg *Config) { cfg.Guild = "10" }, false},
	} {
		t.Run(name, func(t *testing.T) {
			bodies := make(chan string, 1)
			r := prepare(t, &fakeBot{}, standin.Options{Observe: func(route standin.Route, body []byte) {
				if route == standin.Overwrite {
					bodies <- string(body)
				}
			}}, c.configure).connect()

			wantIn(t, <-bodies, `"min_value":-5,"max_value":0`, `"min_value":0,"max_value":6`, `"max_length":100`, `"name":"region","description":"Regions."`)
			if got := <-r.invites; got != invite {
				t.Errorf("invite = %q", got)
			}
			if s := r.Stats(); s.DeprecatedLogins > 0 {
				t.Errorf("%+v", s)
			}
			r.ask(table, "/region list")
			dm := standin.Seat{User: table.User, Channel: standin.Channel{ID: "30", Type: standin.DirectMessage}}
			if _, err := r.Ask(r.ctx, dm, "/forage"); (err == nil) != c.inDMs {
				t.Errorf("in a direct message: %v", err)
			}
		})
	}
}

func TestStartOutlastsAnOutage(t *testing.T) {
	r := prepare(t, &fakeBot{}, standin.Options{}, func(cfg *Config) { cfg.Guild = "10" })
	for _, route := range []standin.Route{standin.FindGateway, standin.Overwrite} {
		r.Inject(
			standin.Fault{Route: route, Hangup: true},
			standin.Fault{Route: route, Status: http.StatusBadGateway},
			standin.Fault{Route: route, Status: http.StatusTooManyRequests, RetryAfter: 20 * time.Millisecond},
		)
	}
	r.Inject(
		standin.Fault{Route: standin.ListCommands, Status: http.StatusForbidden},
		standin.Fault{Route: standin.Overwrite, Status: http.StatusUnauthorized},
		standin.Fault{Route: standin.Overwrite, Status: http.StatusForbidden},
		standin.Fault{Route: standin.Overwrite, Status: http.StatusNotFound},
		standin.Fault{Route: standin.Overwrite, Status: http.StatusBadRequest, Code: 30034},
	)
	if r.client.Healthy() {
		t.Error("healthy before it has connected")
	}
	r.connect().ask(table, "/forage")
	wantIn(t, r.log.String(), "will try again", "finding the gateway", "registering the commands", "HTTP 502")
}

func TestServesASparseDiscord(t *testing.T) {
	r := prepare(t, &fakeBot{}, standin.Options{Sparse: true})
	r.Inject(standin.Fault{Route: standin.ShowApplication, Status: http.StatusNotFound})
	r.connect().Break(standin.Drop)
	r.ask(table, "/forage")
}

func TestRunSaysWhatToFix(t *testing.T) {
	for name, c := range map[string]struct {
		token    string
		guild    storage.GuildID
		endpoint string
		fault    standin.Fault
		want     []string
		logins   int
	}{
		"wrong token":      {token: "not.the.token", want: []string{"Reset Token", "DISCORD_TOKEN"}},
		"token of 2 lines": {token: "one\ntwo", want: []string{"DISCORD_TOKEN"}},
		"endpoint URL":     {endpoint: endpoint, want: []string{"Interactions Endpoint URL"}},
		"foreign guild":    {guild: standin.Elsewhere, want: []string{"DISCORD_GUILD_ID", invite}},
		"foreign guild, found late": {
			guild: standin.Elsewhere, fault: standin.Fault{Route: standin.ShowApplication, Status: 502},
			want: []string{"DISCORD_GUILD_ID", invite}, logins: 1,
		},
		"commands refused": {fault: standin.Fault{Route: standin.Overwrite, Status: 400, Code: 50035}, want: []string{"refused the commands", "50035"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := prepare(t, &fakeBot{}, standin.Options{}, func(cfg *Config) { cfg.Token, cfg.Guild = cmp.Or(c.token, cfg.Token), c.guild })
			r.SetPortal(standin.Portal{EndpointURL: c.endpoint})
			r.Inject(c.fault)
			wantIn(t, fmt.Sprint(r.run().wait()), c.want...)
			if len(r.invites) > 0 || r.client.Healthy() {
				t.Error("it claims to be connected")
			}
			if got := r.Stats().Logins; got != c.logins {
				t.Errorf("%d logins, want %d", got, c.logins)
			}
		})
	}
}

func TestEndpointURLSetLaterEndsTheRun(t *testing.T) {
	r := prepare(t, &fakeBot{}, standin.Options{})
	r.client.timing.checkEvery = time.Millisecond
	r.connect().SetPortal(standin.Portal{EndpointURL: endpoint})
	wantIn(t, fmt.Sprint(r.wait()), "Interactions Endpoint URL")
}

func TestARefusedRegistrationIsToldBriefly(t *testing.T) {
	var faults []string
	for i := range 60 {
		faults = append(faults, fmt.Sprintf(`"%d":{"options":{"2":{"name":{"_errors":[{"code":"BAD","message":"Too long."}]}}}}`, i))
	}
	r := prepare(t, &fakeBot{}, standin.Options{})
	r.Inject(standin.Fault{Route: standin.Overwrite, Status: 400, Body: `{"code":50035,"message":"Invalid Form Body","errors":{` + strings.Join(faults, ",") + `}}`})
	wantIn(t, fmt.Sprint(r.run().wait()), "(HTTP 400, code 50035: Invalid Form Body: 0.options.2.name: Too long. (and 59 more))")
}

func TestLogsInWhileRegistrationMustWait(t *testing.T) {
	r := prepare(t, &fakeBot{}, standin.Options{})
	r.Inject(standin.Fault{Route: standin.Overwrite, Status: http.StatusTooManyRequests, RetryAfter: time.Hour})
	r.run().until("healthy", r.client.Healthy)
}

func TestCheck(t *testing.T) {
	answering := func(status int, body string) func(*rig) {
		return func(r *rig) { r.Inject(standin.Fault{Route: standin.FindGateway, Status: status, Body: body}) }
	}
	for name, c := range map[string]struct {
		configure func(*Config)
		upset     func(*rig)
		want      string
	}{
		"all is well":   {configure: func(cfg *Config) { cfg.Guild = "10" }, want: invite + " <nil>"},
		"Bot prefix":    {configure: func(cfg *Config) { cfg.Token = "Bot " + cfg.Token }, want: invite + " <nil>"},
		"wrong token":   {configure: func(cfg *Config) { cfg.Token = "not.the.token" }, want: "Reset Token"},
		"foreign guild": {configure: func(cfg *Config) { cfg.Guild = standin.Elsewhere }, want: "DISCORD_GUILD_ID"},
		"endpoint URL":  {upset: func(r *rig) { r.SetPortal(standin.Portal{EndpointURL: endpoint}) }, want: "Interactions Endpoint URL"},
		"no logins":     {upset: func(r *rig) { r.LimitLogins(spareLogins, time.Hour) }, want: "today's logins"},
		"code grant":    {upset: func(r *rig) { r.SetPortal(standin.Portal{CodeGrant: true}) }, want: "turn off Requires OAuth2 Code Grant"},
		"users only":    {upset: func(r *rig) { r.SetPortal(standin.Portal{NoGuildInstall: true}) }, want: "tick Guild Install"},
		"outage":        {upset: answering(502, "<html>"), want: "answered with an error (HTTP 502). Try again"},
		"wrong host":    {upset: answering(404, "<html>"), want: "not as Discord should (HTTP 404). Check DISCORD_API_URL"},
		"login page":    {upset: answering(200, "<html>"), want: "not as Discord should"},
		"unreachable":   {upset: func(r *rig) { r.Inject(standin.Fault{Route: standin.FindGateway, Hangup: true}) }, want: "cannot reach Discord at 127.0.0.1"},
	} {
		t.Run(name, func(t *testing.T) {
			r := prepare(t, &fakeBot{}, standin.Options{})
			cfg := r.client.cfg
			if c.configure != nil {
				c.configure(&cfg)
			}
			if c.upset != nil {
				c.upset(r)
			}
			got := fmt.Sprintln(Check(r.ctx, cfg))
			wantIn(t, got, c.want)
			if stats := r.Stats(); stats.Connections+stats.Overwrites > 0 || strings.Contains(got, cfg.Token) {
				t.Errorf("it said %q after %+v", got, stats)
			}
		})
	}
}

func TestStopAnswersWhatIsInFlight(t *testing.T) {
	started, finish := make(chan struct{}), make(chan struct{})
	r := serve(t, &fakeBot{handle: func(ctx context.Context, _ bot.Request) bot.Reply {
		close(started)
		<-finish
		return bot.Reply{Body: bot.Text(fmt.Sprint("cancelled: ", ctx.Err() != nil))}
	}})
	x := r.send(table, "/forage")
	<-started
	r.cancel()
	r.must(r.Await(r.ctx, func(s standin.Stats) bool { return s.Goodbyes == 1 }))
	close(finish)
	r.must(r.wait())
	if got := x.Messages(); len(got) != 1 || got[0].Text() != "cancelled: false" {
		t.Errorf("when Run returned, the messages were %+v", got)
	}
}

func TestStopInterruptsAHandshake(t *testing.T) {
	r := prepare(t, &fakeBot{}, standin.Options{})
	r.client.timing.timeout = time.Hour
	r.BeforeHello(standin.Silence)
	r.must(r.run().Await(r.ctx, func(s standin.Stats) bool { return s.Connections == 1 }))
	r.cancel()
	r.must(r.wait())
}

func BenchmarkRoundTrip(b *testing.B) {
	r := serve(b, replying(bot.Reply{
		Title:   "Wren finds bog myrtle",
		Body:    bot.Bold.In("3 rations") + ", untested, from the edge of a pool.\nSearch d8: 2. Danger d20: 14 (+2 at home).",
		Footer:  "2 hours spent, 6 left",
		Buttons: []bot.Button{{Label: "Forage again", ID: "again"}, {Label: "Eat", ID: "eat"}},
	}))
	b.ReportAllocs()
	for b.Loop() {
		r.ask(table, "/forage time:2h")
	}
}
