// Package relay makes discordgo's gateway client safe to leave running.
// discordgo logs in and sends the heartbeats, but through a relay in the same
// process, which keeps from it what it mishandles, and keeps from Discord what
// it should not send:
//
//   - Reconnect (op 7), or an ACK (op 11), deadlocks it during the handshake.
//   - Invalid Session (op 9) makes it log in again at once, without limit.
//   - It waits for a silent server for ever, and hides close codes.
//   - It resumes at the wrong address, and only after a second's sleep. So each
//     connection has a new discordgo.Session, whose login becomes a resume.
//   - It logs in with deprecated properties.
//   - After an error it closes with 1000, which ends the session.
//   - It drops fields of events, and its decoding of an interaction would add a
//     tenth to the cost of a command. So the caller says what to decode.
//
// Nothing here reconnects. The caller decides what follows each close.
package relay

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A Session is one login's stream of events, which outlasts its connections. It
// decodes each interaction into an I. OnReady and OnInteraction hold up the reading
// of the gateway until they return.
type Session[I any] struct {
	Token         string
	Address       string // of the gateway
	Shard, Shards int
	Timeout       time.Duration // for a dial or a handshake
	Log           *slog.Logger

	OnReady       func(applicationID string)
	OnInteraction func(interaction *I, unread error) // with an error, it is only partly decoded

	ready    *ready       // nil until the login is accepted
	sequence atomic.Int64 // of the latest event
}

// ready is the READY event. discordgo.Ready lacks the address to resume at.
type ready struct {
	SessionID   string `json:"session_id"`
	ResumeURL   string `json:"resume_gateway_url"`
	Application struct {
		ID string `json:"id"`
	} `json:"application"`
}

// A Stage is how far a connection has got.
type Stage int

// The stages, in order.
const (
	Dialled Stage = iota
	Greeted       // Hello came, which is answered with a login or a resume
	Live          // events are coming
)

// Connect logs in, or resumes if an earlier call did that. It calls onLive when
// events start to come, and returns how far the connection got and why it ended.
func (s *Session[I]) Connect(ctx context.Context, onLive func()) (Stage, error) {
	c, address := connection[I]{session: s, onLive: onLive}, s.Address
	if r := s.ready; r != nil {
		c.resume, address = &resume{s.Token, r.SessionID, s.sequence.Load()}, cmp.Or(r.ResumeURL, address)
	}
	err := c.run(ctx, address)
	return c.stage, err
}

// Resumable reports whether the session outlived a connection that ended with err.
func (s *Session[I]) Resumable(err error) bool {
	const notAuthenticated, badSequence, timedOut = 4003, 4007, 4009
	return s.ready != nil && !errors.Is(err, errSessionInvalid) &&
		!websocket.IsCloseError(err, notAuthenticated, badSequence, timedOut)
}

func (s *Session[I]) newClient() *discordgo.Session {
	client, _ := discordgo.New(s.Token) // it never fails
	client.Identify.Intents = discordgo.IntentsNone
	client.ShardID, client.ShardCount = s.Shard, s.Shards
	client.StateEnabled = false
	client.ShouldReconnectOnError = false    // it would retry even a fatal close, for ever
	client.Compress = false                  // the relay reads the messages too
	client.LogLevel = discordgo.LogError - 1 // its log quotes tokens
	return client
}

const interactionCreate = "INTERACTION_CREATE"

// dispatchInteraction takes a message that is a sound interaction, as nearly all
// are, in half the time that it takes to find its type first.
func (s *Session[I]) dispatchInteraction(message []byte) (taken bool) {
	event := struct {
		Op       int    `json:"op"`
		Sequence int64  `json:"s"`
		Type     string `json:"t"`
		Data     I      `json:"d"`
	}{Op: -1}
	if json.Unmarshal(message, &event) != nil || event.Op != opDispatch || event.Type != interactionCreate {
		return false
	}
	s.sequence.Store(event.Sequence)
	s.OnInteraction(&event.Data, nil)
	return true
}

func (s *Session[I]) dispatch(event discordgo.Event) {
	s.sequence.Store(event.Sequence)
	switch event.Type {
	case interactionCreate:
		interaction := new(I)
		s.OnInteraction(interaction, json.Unmarshal(event.RawData, interaction))
	case "READY":
		s.ready = new(ready)
		if err := json.Unmarshal(event.RawData, s.ready); err != nil {
			s.Log.Warn("cannot read all of READY", "error", err)
		}
		s.OnReady(s.ready.Application.ID)
	}
}
