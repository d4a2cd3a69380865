package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A shard keeps one share of the bot's servers connected. It resumes its
// session where it can, since Discord then replays what was missed, and logs
// in afresh where it cannot.
type shard struct {
	client    *Client
	id, count int
	lane      lane
	log       *slog.Logger
}

// resumeTries is how many resumes in a row may fail before a fresh login. Those
// that cannot reach the gateway count only once it has been gone for a while.
const resumeTries = 4

func (c *Client) newShards(g gatewayInfo) []*shard {
	shards := make([]*shard, g.Shards)
	for id := range shards {
		shards[id] = &shard{client: c, id: id, count: g.Shards, lane: make(lane, 1), log: c.log.With("shard", id)}
		shards[id].lane = shards[id%g.lanes()].lane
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
// shard holds its lane on entry.
func (s *shard) keepSession(ctx context.Context, address string) (loggedIn bool, err error) {
	timing := &s.client.timing
	leaveLane := sync.OnceFunc(func() { s.lane.releaseAfter(timing.loginGap) })

	var mark bookmark
	began := time.Now()
	reached, err := s.connect(ctx, &mark, address, leaveLane)
	if reached < greeted {
		s.lane.releaseAfter(0)
		return false, err
	}
	leaveLane()

	resumes, lost := timing.quickRetry, time.Now()
	for failures := 0; mark.ready.Load() != nil && resumable(err) && failures < resumeTries && ctx.Err() == nil; {
		s.log.Info("gateway connection lost; will resume", "error", err)
		if time.Since(began) > timing.timeout {
			resumes.reset()
		}
		if err := sleep(ctx, resumes.next()); err != nil {
			return true, err
		}
		began = time.Now()
		reached, err = s.connect(ctx, &mark, address, func() {})
		if reached == live {
			failures, lost = 0, time.Now()
		} else if reached >= greeted || time.Since(lost) > timing.timeout {
			failures++
		}
	}
	return true, err
}

// A bookmark is the shard's place in a session. A sequence that lags does no
// harm, since the admission ignores repeats.
type bookmark struct {
	ready    atomic.Pointer[ready] // nil until the login is accepted
	sequence atomic.Int64
}

// connect logs in, or resumes at the bookmark if there is one. It runs the
// connection to its end, and says how far it got and why it ended.
func (s *shard) connect(ctx context.Context, mark *bookmark, address string, onLive func()) (stage, error) {
	c := s.client
	kind, r := "login", relay{timeout: c.timing.timeout}
	if session := mark.ready.Load(); session != nil {
		kind, address = "resume", cmp.Or(session.ResumeURL, address)
		r.resume = &resume{c.rest.token, session.ID, mark.sequence.Load()}
	}
	c.metrics.connections.WithLabelValues(kind).Inc()
	r.onLive = func() {
		c.shardsUp.Add(1)
		s.log.Info("gateway connected", "by", kind)
		onLive()
	}
	err := r.run(ctx, s.newSession(mark), address)
	if r.stage == live {
		c.shardsUp.Add(-1)
	}
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalCloses[closed.Code] != nil {
		err = fatalCloses[closed.Code]
	}
	return r.stage, err
}

func resumable(err error) bool {
	const notAuthenticated, badSequence, timedOut = 4003, 4007, 4009
	return !isFatal(err) && !errors.Is(err, errSessionInvalid) &&
		!websocket.IsCloseError(err, notAuthenticated, badSequence, timedOut)
}

// ready is what the bot needs of the READY event.
type ready struct {
	ID          string `json:"session_id"`
	ResumeURL   string `json:"resume_gateway_url"`
	Application struct {
		ID applicationID `json:"id"`
	} `json:"application"`
}

func (s *shard) newSession(mark *bookmark) *discordgo.Session {
	session, _ := discordgo.New(s.client.rest.token) // it never fails
	session.Identify.Intents = discordgo.IntentsNone
	session.ShardID, session.ShardCount = s.id, s.count
	session.StateEnabled = false
	session.ShouldReconnectOnError = false    // it would retry even a fatal close, for ever
	session.Compress = false                  // the relay reads the messages too
	session.SyncEvents = true                 // the admission bounds the goroutines
	session.LogLevel = discordgo.LogError - 1 // its log quotes tokens

	// The raw event has the channel, which discordgo drops, and is whole even
	// when discordgo cannot decode it.
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		mark.sequence.Store(event.Sequence)
		switch event.Type {
		case interactionEvent, renamedEvent:
			s.client.receive(event.RawData)
		case "READY":
			var r ready
			if err := json.Unmarshal(event.RawData, &r); err != nil {
				s.log.Warn("cannot read all of READY", "error", err)
			}
			mark.ready.Store(&r)
			s.client.setApp(r.Application.ID)
		}
	})
	return session
}
