package discord

import (
	"bytes"
	"context"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"forager/bot"
	"forager/bot/internal/standin"

	"github.com/prometheus/client_golang/prometheus"
)

var testCommands = []bot.Command{
	{Path: "forage", Description: "Search.", Options: []bot.Option{
		{Name: "time", Description: "How long.", Max: 60, Suggests: true},
		{Name: "days", Description: "How many.", Kind: bot.NumberOption, Min: -5, Max: 0, Suggests: true},
	}},
	{Path: "region set", Description: "Move.", GroupDescription: "Regions.", Options: []bot.Option{
		{Name: "biome", Description: "How rich.", Required: true, Choices: []string{"lush", "barren"}},
		{Name: "danger", Description: "Hidden.", Kind: bot.NumberOption, Min: 0, Max: 6},
		{Name: "away", Description: "Gone.", Kind: bot.SwitchOption},
		{Name: "user", Description: "Who.", Kind: bot.UserOption},
		{Name: "role", Description: "Which.", Kind: bot.RoleOption},
		{Name: "file", Description: "What.", Kind: bot.FileOption},
	}},
	{Path: "region list", Description: "List.", GroupDescription: "Regions."},
}

var table = standin.Seat{
	User:    standin.User{ID: "7", Username: "wren"},
	Channel: standin.Channel{ID: "20", Guild: "10"},
}

// fakeBot answers "ok" unless it is given something else to do.
type fakeBot struct {
	handle            func(context.Context, bot.Request) bot.Reply
	suggest           func(context.Context, bot.Request, string) []bot.Suggestion
	private, replaces bool
	handled           atomic.Int32
}

func replying(reply bot.Reply) *fakeBot {
	return &fakeBot{handle: func(context.Context, bot.Request) bot.Reply { return reply }}
}

func (b *fakeBot) Commands() []bot.Command { return testCommands }

func (b *fakeBot) Handle(ctx context.Context, req bot.Request) bot.Reply {
	b.handled.Add(1)
	if b.handle == nil {
		return bot.Reply{Body: "ok"}
	}
	return b.handle(ctx, req)
}

func (b *fakeBot) Suggest(ctx context.Context, req bot.Request, option string) []bot.Suggestion {
	return b.suggest(ctx, req, option)
}

func (b *fakeBot) Foresee(bot.Request) (private, replaces bool) { return b.private, b.replaces }

// A rig is a client and its stand-in. At the end of every test it checks that
// the client broke no rule of Discord's and logged no token.
type rig struct {
	*standin.Server
	t        testing.TB
	ctx      context.Context // ends when the test has hung
	client   *Client
	registry *prometheus.Registry
	log      logBuffer
	invites  chan string
	cancel   context.CancelFunc
	wait     func() error // for Run
}

func prepare(tb testing.TB, b *fakeBot, options standin.Options, configure ...func(*Config)) *rig {
	tb.Helper()
	r := &rig{Server: standin.Start(options), t: tb, registry: prometheus.NewRegistry(), invites: make(chan string, 2)}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	r.ctx = ctx
	api, _ := url.Parse(r.URL())
	cfg := Config{
		Token:     standin.Token,
		API:       api,
		Log:       slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Metrics:   r.registry,
		Connected: func(invite string) { r.invites <- invite },
	}
	for _, change := range configure {
		change(&cfg)
	}
	r.client = New(b, cfg)
	quick := backoff{first: time.Millisecond, longest: 10 * time.Millisecond}
	timing := &r.client.timing
	timing.quickRetry, timing.outageRetry, timing.quotaRetry, timing.loginGap = quick, quick, quick, options.LoginGap
	tb.Cleanup(func() {
		cancel()
		if r.wait != nil {
			_ = r.wait()
		}
		r.Close()
		for _, violation := range r.Violations() {
			tb.Error("Discord would refuse this:", violation)
		}
		log := r.log.String()
		if strings.Contains(log, cfg.Token) || strings.Contains(log, standin.TokenPrefix) {
			tb.Error("a token is in the log")
		}
		if tb.Failed() {
			tb.Log(log)
		}
	})
	return r
}

func (r *rig) run() *rig {
	ctx, cancel := context.WithCancel(r.ctx)
	done := make(chan error, 1)
	go func() { done <- r.client.Run(ctx) }()
	r.cancel, r.wait = cancel, sync.OnceValue(func() error { return <-done })
	return r
}

func (r *rig) connect() *rig {
	r.t.Helper()
	r.must(r.run().AwaitBot(r.ctx, 1))
	r.until("healthy", r.client.Healthy)
	return r
}

func serve(tb testing.TB, b *fakeBot) *rig {
	tb.Helper()
	return prepare(tb, b, standin.Options{}).connect()
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// until waits for something that gives no signal.
func (r *rig) until(what string, met func() bool) {
	r.t.Helper()
	for !met() {
		if sleep(r.ctx, time.Millisecond) != nil {
			r.t.Fatal("never", what)
		}
	}
}

// finished waits until the client is done with n interactions in all.
func (r *rig) finished(n float64) {
	r.t.Helper()
	r.until("finished", func() bool { return r.count("") == n })
}

// count is how many interactions had this outcome, or with "" any.
func (r *rig) count(result outcome) (sum float64) {
	r.t.Helper()
	families, err := r.registry.Gather()
	r.must(err)
	for _, family := range families {
		for _, m := range family.GetMetric() {
			if family.GetName() == "forager_interactions_total" && (result == "" || m.GetLabel()[0].GetValue() == string(result)) {
				sum += m.GetCounter().GetValue()
			}
		}
	}
	return sum
}

func (r *rig) send(seat standin.Seat, line string) *standin.Interaction {
	r.t.Helper()
	x, err := r.Type(seat, line)
	r.must(err)
	return x
}

func (r *rig) reply(x *standin.Interaction) standin.Message {
	r.t.Helper()
	m, err := x.Reply(r.ctx)
	r.must(err)
	return m
}

func (r *rig) ask(seat standin.Seat, line string) standin.Message {
	r.t.Helper()
	return r.reply(r.send(seat, line))
}

func lagging(lag time.Duration) standin.Seat {
	seat := table
	seat.Lag = lag
	return seat
}

// together runs cases that mostly wait all at once, however few cores there are.
func together[T any](t *testing.T, cases map[string]T, test func(*testing.T, T)) {
	t.Helper()
	var all sync.WaitGroup
	for name, c := range cases {
		all.Go(func() { t.Run(name, func(t *testing.T) { test(t, c) }) })
	}
	all.Wait()
}

type logBuffer struct {
	mu sync.Mutex
	b  bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.String()
}

func wantIn(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %q", want, got)
		}
	}
}
