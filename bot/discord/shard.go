package discord

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"forager/bot/discord/internal/relay"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A shard keeps one share of the bot's servers connected. It resumes its
// session where it can, since Discord then replays what was missed, and logs
// in afresh where it cannot.
type shard struct {
	client    *Client
	id, count int
	loginLock loginLock
	log       *slog.Logger
}

// resumeTries is how many resumes in a row may fail before a fresh login. Those
// that cannot reach the gateway count only once it has been gone for a while.
const resumeTries = 4

func (c *Client) newShards(g gatewayInfo) []*shard {
	shards := make([]*shard, g.Shards)
	for id := range shards {
		shards[id] = &shard{client: c, id: id, count: g.Shards, loginLock: make(loginLock, 1), log: c.log.With("shard", id)}
		shards[id].loginLock = shards[id%g.concurrency()].loginLock
	}
	return shards
}

// run returns only a fatal error, or the error of ctx.
func (s *shard) run(ctx context.Context) error {
	logins, dials := s.client.timing.quotaRetry, s.client.timing.outageRetry
	for {
		address, err := s.awaitLogin(ctx)
		if err != nil {
			return err
		}
		began := time.Now()
		loggedIn, err := s.keepSession(ctx, address)
		if isFatal(err) || ctx.Err() != nil {
			return err
		}
		if time.Since(began) > logins.longest {
			logins.reset()
		}
		wait := dials.next()
		if loggedIn {
			dials.reset()
			wait = logins.next()
		}
		s.log.Warn("no gateway session; will log in again", "error", err, "wait", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// keepSession logs in, and resumes until the session is beyond saving. The
// shard holds its login lock on entry.
func (s *shard) keepSession(ctx context.Context, address string) (loggedIn bool, err error) {
	c := s.client
	session := &relay.Session[interaction]{
		Token: c.rest.token, Address: address, Shard: s.id, Shards: s.count, Timeout: c.timing.timeout, Log: s.log,
		OnReady: c.setApp, OnInteraction: c.receive,
	}
	unlock := sync.OnceFunc(func() { s.loginLock.releaseAfter(c.timing.loginGap) })

	began := time.Now()
	reached, err := s.connect(ctx, session, "login", unlock)
	if reached < relay.Greeted {
		s.loginLock.releaseAfter(0)
		return false, err
	}
	unlock()

	resumes, lost := c.timing.quickRetry, time.Now()
	for failures := 0; session.Resumable(err) && !isFatal(err) && failures < resumeTries && ctx.Err() == nil; {
		s.log.Info("gateway connection lost; will resume", "error", err)
		if time.Since(began) > c.timing.timeout {
			resumes.reset()
		}
		if err := sleep(ctx, resumes.next()); err != nil {
			return true, err
		}
		began = time.Now()
		reached, err = s.connect(ctx, session, "resume", func() {})
		if reached == relay.Live {
			failures, lost = 0, time.Now()
		} else if reached >= relay.Greeted || time.Since(lost) > c.timing.timeout {
			failures++
		}
	}
	return true, err
}

// connect runs one connection to its end, and counts the shard as up meanwhile.
func (s *shard) connect(ctx context.Context, session *relay.Session[interaction], kind string, onLive func()) (relay.Stage, error) {
	c := s.client
	c.metrics.connections.WithLabelValues(kind).Inc()
	reached, err := session.Connect(ctx, func() {
		c.shardsUp.Add(1)
		s.log.Info("gateway connected", "by", kind)
		onLive()
	})
	if reached == relay.Live {
		c.shardsUp.Add(-1)
	}
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalCloses[closed.Code] != nil {
		err = fatalCloses[closed.Code]
	}
	return reached, err
}

// gatewayInfo is where to connect, and within what limits.
type gatewayInfo discordgo.GatewayBotResponse

func (r *rest) gateway(ctx context.Context) (gatewayInfo, error) {
	var g gatewayInfo
	err := r.asBot(ctx, http.MethodGet, discordgo.EndpointGatewayBot, payload{}, &g)
	if err == nil && g.URL == "" {
		err = errStrangeAnswer
	}
	g.Shards = max(g.Shards, 1)
	return g, err
}

// concurrency is how many shards may log in at once.
func (g gatewayInfo) concurrency() int {
	return min(max(g.SessionStartLimit.MaxConcurrency, 1), g.Shards)
}

// spareLogins are never spent. Discord resets the token of a bot that exceeds
// its daily limit, and another copy may log in between our asking and ours.
const spareLogins = 10

// loginWait is how long until that many logins can be afforded.
func (g gatewayInfo) loginWait() time.Duration {
	if g.SessionStartLimit.Remaining >= g.concurrency()+spareLogins {
		return 0
	}
	return time.Duration(g.SessionStartLimit.ResetAfter) * time.Millisecond
}

func (c *Client) findGateway(ctx context.Context) (g gatewayInfo, err error) {
	err = c.retry(ctx, "finding the gateway", c.timing.outageRetry, func() error {
		g, err = c.rest.gateway(ctx)
		return err
	})
	return g, err
}

// A loginLock is held by the one shard of a rate limit that may log in now.
type loginLock chan struct{}

// awaitLogin takes the shard's login lock and returns the gateway's address,
// once a login is allowed. It asks Discord each time, since other runs count too.
func (s *shard) awaitLogin(ctx context.Context) (address string, err error) {
	select {
	case s.loginLock <- struct{}{}:
	case <-ctx.Done():
		return "", ctx.Err()
	}
	g, err := s.client.findGateway(ctx)
	if err != nil {
		return "", err
	}
	if wait := g.loginWait(); wait > 0 {
		s.log.Error("today's logins are all but used up; waiting for more. Look for a second copy of the bot, or one that keeps restarting", "wait", wait)
		err = sleep(ctx, wait)
	}
	return g.URL, err
}

func (l loginLock) releaseAfter(gap time.Duration) { time.AfterFunc(gap, func() { <-l }) }
