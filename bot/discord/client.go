// Package discord puts the bot on Discord. It keeps the gateway connected,
// registers the commands, and turns each interaction into a request and its
// reply into a message.
package discord

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"forager/bot"
	"forager/storage"

	"github.com/prometheus/client_golang/prometheus"
)

// Config says how to reach Discord.
type Config struct {
	Token string
	// Guild, if set, is the one server in which the commands are registered.
	Guild storage.GuildID
	// API is the scheme and host to call in place of https://discord.com.
	API *url.URL
	// Log is slog's default logger if nil.
	Log *slog.Logger
	// Metrics may be nil.
	Metrics prometheus.Registerer
	// Connected, if set, is called once, when the commands are ready for use.
	Connected func(inviteURL string)
}

// handler is what a Client needs of a [bot.Bot].
type handler interface {
	Commands() []bot.Command
	Handle(context.Context, bot.Request) bot.Reply
	Suggest(ctx context.Context, req bot.Request, option string) []bot.Suggestion
	Foresee(bot.Request) (private, replaces bool)
}

// timing holds the client's waits, so that tests can shorten them.
type timing struct {
	deferAfter  time.Duration // an interaction's age when it is deferred
	timeout     time.Duration // for Discord to answer a call or finish a handshake
	loginGap    time.Duration // between logins that share a rate limit
	checkEvery  time.Duration // between looks at the application's settings
	quickRetry  backoff       // of an answer or a resume, which cannot wait long
	outageRetry backoff       // of reaching the gateway, which costs no login
	quotaRetry  backoff       // of logins and registrations, which have daily limits
}

var defaultTiming = timing{
	deferAfter:  1500 * time.Millisecond,
	timeout:     10 * time.Second,
	loginGap:    5 * time.Second,
	checkEvery:  5 * time.Minute,
	quickRetry:  backoff{first: 100 * time.Millisecond, longest: 5 * time.Second},
	outageRetry: backoff{first: time.Second, longest: 15 * time.Second},
	// At its longest, this makes fewer than the 1,000 logins allowed in a day.
	quotaRetry: backoff{first: time.Second, longest: 2 * time.Minute},
}

// A Client serves one bot on Discord.
type Client struct {
	bot       handler
	cfg       Config
	log       *slog.Logger
	timing    timing
	rest      *rest
	metrics   *metrics
	admission *admission

	shards, shardsUp atomic.Int32

	setApp   func(id string) // called at each login, of which only the first counts
	loggedIn chan struct{}   // closed once app is set
	app      string

	commandIDs atomic.Pointer[commandIDs] // empty until the commands are registered
}

// New returns a client for b. Pass a [*bot.Bot]: the parameter is an interface
// only so that tests can play the bot's part. New does no I/O.
func New(b handler, cfg Config) *Client {
	c := &Client{
		bot:       b,
		cfg:       cfg,
		log:       cmp.Or(cfg.Log, slog.Default()),
		timing:    defaultTiming,
		admission: newAdmission(),
		loggedIn:  make(chan struct{}),
	}
	c.metrics = newMetrics(cfg.Metrics, c)
	c.rest = newREST(cfg, &c.timing, c.metrics)
	c.commandIDs.Store(new(commandIDs))
	var once sync.Once
	c.setApp = func(id string) {
		once.Do(func() {
			c.app = id
			close(c.loggedIn)
		})
	}
	return c
}

// Run serves until ctx ends, then answers what is in flight and returns nil.
// It outlasts every fault that waiting can cure, so an error needs the host's
// attention, and says what to do. A Client runs once.
func (c *Client) Run(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer c.rest.http.CloseIdleConnections()

	var tasks sync.WaitGroup
	start := func(task func() error) {
		tasks.Go(func() {
			if err := task(); err != nil {
				stop(err)
			}
		})
	}
	start(func() error {
		gateway, err := c.findGateway(ctx)
		if err != nil {
			return err
		}
		// What could be fatal comes first, so that a supervisor's restarts spend no logins.
		app, err := c.checkApplication(ctx, c.cfg.Guild)
		if err != nil {
			return err
		}
		if err := app.checkInvite(); err != nil {
			c.log.Warn("the invite link will not work", "error", err)
		}
		start(func() error { return c.watchEndpoint(ctx) })
		return c.register(ctx, app.ID, sync.OnceFunc(func() {
			shards := c.newShards(gateway)
			c.shards.Store(int32(len(shards)))
			for _, s := range shards {
				start(func() error { return s.run(ctx) })
			}
		}))
	})
	tasks.Wait()
	c.admission.close()

	if err := context.Cause(ctx); isFatal(err) {
		return err
	}
	return nil
}

// Healthy reports whether every shard is connected to the gateway.
func (c *Client) Healthy() bool {
	shards := c.shards.Load()
	return shards > 0 && c.shardsUp.Load() == shards
}

// retry repeats a call that the bot cannot do without, until it succeeds or
// fails fatally, or ctx ends.
func (c *Client) retry(ctx context.Context, doing string, retries backoff, call func() error) error {
	for {
		err := call()
		if err == nil || isFatal(err) || ctx.Err() != nil {
			return err
		}
		wait := max(retries.next(), asAPIError(err).wait())
		c.log.Warn("a call to Discord failed; will try again", "doing", doing, "error", err, "wait", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// A backoff yields waits that double, each cut by up to a quarter at random so
// that those who failed together do not retry together.
type backoff struct {
	first, longest, last time.Duration
}

func (b *backoff) next() time.Duration {
	b.last = min(max(b.first, 2*b.last), b.longest)
	return b.last - rand.N(b.last/4+1)
}

func (b *backoff) reset() { b.last = 0 }

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
