package discord

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"forager/bot/discord/internal/relay"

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
	session := &relay.Session{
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
func (s *shard) connect(ctx context.Context, session *relay.Session, kind string, onLive func()) (relay.Stage, error) {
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
