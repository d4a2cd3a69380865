// Package standin plays Discord on loopback, with a real websocket and real
// HTTP, for tests and benchmarks. It refuses what Discord's documentation says
// Discord refuses, fails on demand, and lets its user act as the people in a
// server. Its memory is bounded, however many commands pass through it.
package standin

import (
	"cmp"
	"context"
	"fmt"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"time"
)

// What the stand-in knows the bot by. The bot is in every server but Elsewhere.
const (
	Token       = "standin.bot-token.opens-nothing"
	Application = "100000000000000001"
	Elsewhere   = "404000000000000404"
)

// Options set the stand-in up. The zero value is an ordinary Discord.
type Options struct {
	Shards         int           // recommended to the bot; 1 if unset
	MaxConcurrency int           // 1 if unset
	Heartbeat      time.Duration // 41.25 s if unset
	// LoginGap is the least time between logins that share a rate limit. It is
	// 5 s on Discord, and unchecked if unset so that a bot can restart at once.
	LoginGap time.Duration
	// Sparse leaves out session_start_limit, resume_gateway_url and channel.
	Sparse bool
	// Observe sees the JSON of each call that has any.
	Observe func(route Route, body []byte)
}

// Stats counts what the bot has done.
type Stats struct {
	Connections, Logins, Resumes int
	DeprecatedLogins             int // without the current properties, which Discord still accepts
	Online                       int // shards connected now
	Goodbyes                     int // sessions that the bot ended with a normal close
	Heartbeats                   int // the most on any one connection
	Sequence                     int // in the latest heartbeat
	Overwrites                   int // of the commands
	Calls                        int // to the HTTP API
	HTTPConnections              int
}

// A Server is one Discord. Its methods may be called concurrently.
type Server struct {
	options Options
	http    *httptest.Server

	mu         sync.Mutex
	changed    sync.Cond // stats did
	stats      Stats
	violations []string
	lastID     uint64

	commands     map[string][]definition // by guild; "" is global
	interactions map[string]*Interaction // by token
	tokens       [4096]string            // the latest, each at its number modulo the length
	sent         int
	uploads      map[string][]byte
	portal       Portal
	users        map[string]User // who can be given in an option, by id

	sockets     map[*socket]struct{}
	sessions    []*session // by shard
	lastLogin   map[int]time.Time
	loginsLeft  int
	loginsReset time.Time

	beforeHello, beforeReady []GatewayFault
	faults                   []Fault
}

// Start listens on a free loopback port.
func Start(options Options) *Server {
	options.Shards = cmp.Or(options.Shards, 1)
	options.MaxConcurrency = cmp.Or(options.MaxConcurrency, 1)
	options.Heartbeat = cmp.Or(options.Heartbeat, 41250*time.Millisecond)
	s := &Server{
		options:      options,
		commands:     map[string][]definition{},
		interactions: map[string]*Interaction{},
		uploads:      map[string][]byte{},
		users:        map[string]User{},
		sockets:      map[*socket]struct{}{},
		sessions:     make([]*session, options.Shards),
		lastLogin:    map[int]time.Time{},
	}
	s.changed.L = &s.mu
	s.http = httptest.NewUnstartedServer(s.routes())
	s.http.Config.ConnState = s.countConnection
	s.http.Start()
	return s
}

// URL is the value for DISCORD_API_URL.
func (s *Server) URL() string { return s.http.URL }

// Close cuts every connection and stops listening.
func (s *Server) Close() {
	s.Break(Drop)
	s.http.CloseClientConnections()
	s.http.Close()
}

// Stats is the count so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stats
}

// Await returns once the stats meet the condition, which must not call s.
func (s *Server) Await(ctx context.Context, met func(Stats) bool) error {
	if err := s.await(ctx, &s.changed, func() bool { return met(s.stats) }); err != nil {
		return fmt.Errorf("%w, at %+v", err, s.Stats())
	}
	return nil
}

// AwaitBot returns once every shard is online and the commands have been
// registered this many times, which is once for each start of the bot.
func (s *Server) AwaitBot(ctx context.Context, starts int) error {
	return s.Await(ctx, func(now Stats) bool { return now.Online == s.options.Shards && now.Overwrites >= starts })
}

// Violations lists the first things that the bot did and never should. Mishaps,
// such as an answer that comes too late, are refused but not listed.
func (s *Server) Violations() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.violations)
}

func (s *Server) recordViolation(format string, args ...any) {
	if len(s.violations) < 100 {
		s.violations = append(s.violations, fmt.Sprintf(format, args...))
	}
}

// snowflake is a new id that says it was made at this time.
func (s *Server) snowflake(made time.Time) string {
	const epoch, timeShift = 1420070400000, 22
	s.lastID++
	return strconv.FormatUint(uint64(made.UnixMilli()-epoch)<<timeShift|s.lastID%(1<<timeShift), 10)
}

// await returns once met is true. It asks under the lock, after each change.
func (s *Server) await(ctx context.Context, changed *sync.Cond, met func() bool) error {
	defer context.AfterFunc(ctx, func() { s.locked(changed.Broadcast) })()
	s.mu.Lock()
	defer s.mu.Unlock()
	for !met() {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		changed.Wait()
	}
	return nil
}
