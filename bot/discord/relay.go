package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A relay stands between discordgo and the gateway for one connection.
// discordgo logs in, beats the heart and dispatches. The relay keeps
// from it what it mishandles, and keeps from Discord what it should not send:
//
//   - Reconnect (op 7), or an ACK (op 11), deadlocks it during the handshake.
//   - Invalid Session (op 9) makes it log in again at once, without limit.
//   - It waits for a silent server for ever, and hides close codes.
//   - It resumes at the wrong address, and only after a second's sleep. So each
//     connection has a new Session, whose login the relay turns into a resume.
//   - After an error it closes with 1000, which ends the session.
type relay struct {
	timeout time.Duration
	onLive  func()
	resume  *resume // nil for a login

	stage     stage
	heartbeat time.Duration
}

// A resume asks for the events of a session that follow a sequence number.
type resume struct {
	Token    string `json:"token"`
	Session  string `json:"session_id"`
	Sequence int64  `json:"seq"`
}

// A stage is how far a connection has got.
type stage int

const (
	dialled stage = iota
	greeted       // Hello came, which discordgo answers with a login
	live          // events are coming
)

const (
	opDispatch       = 0
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatACK   = 11
)

var (
	errReconnect      = errors.New("the gateway asked for a new connection")
	errSessionInvalid = errors.New("the gateway ended the session")
)

// run opens the session through the gateway at address, and returns why the
// connection ended.
func (r *relay) run(ctx context.Context, session *discordgo.Session, address string) error {
	dialing, cancel := context.WithTimeout(ctx, r.timeout)
	defer cancel()
	address, _, _ = strings.Cut(address, "?")
	address = strings.TrimSuffix(address, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	gateway, _, err := websocket.DefaultDialer.DialContext(dialing, address, nil) //nolint:bodyclose // the connection owns it
	if err != nil {
		return err
	}
	defer gateway.Close()
	defer context.AfterFunc(ctx, func() {
		goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
		_ = gateway.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
		gateway.Close()
	})()
	gateway.SetCloseHandler(func(int, string) error { return nil }) // to echo a 1000 would end the session

	var helpers sync.WaitGroup
	defer helpers.Wait()
	library, err := openThroughPipe(session, &helpers)
	if err != nil {
		return err
	}
	defer library.Close()
	defer gateway.Close() // frees a write that is stuck, before the wait
	helpers.Go(func() {
		r.forward(gateway, library)
		gateway.Close()
		library.Close()
	})
	return r.filter(library, gateway)
}

const loginPrefix = `{"op":2,`

// forward passes on discordgo's messages, but not its close.
func (r *relay) forward(gateway, library *websocket.Conn) {
	for {
		kind, message, err := library.ReadMessage()
		if err != nil {
			return
		}
		if r.resume != nil && bytes.HasPrefix(message, []byte(loginPrefix)) {
			message = jsonPayload(map[string]any{"op": opResume, "d": r.resume}).data
		}
		// The reader finds the same fault, or a close code that explains it.
		_ = gateway.WriteMessage(kind, message)
	}
}

// filter passes on the gateway's messages until one ends the connection.
func (r *relay) filter(library, gateway *websocket.Conn) error {
	_ = gateway.SetReadDeadline(time.Now().Add(r.timeout))
	var message bytes.Buffer
	for {
		kind, reader, err := gateway.NextReader()
		if err != nil {
			return err
		}
		message.Reset()
		if _, err := message.ReadFrom(reader); err != nil {
			return err
		}
		pass, err := r.inspect(gateway, message.Bytes())
		if err != nil {
			return err
		}
		if !pass {
			continue
		}
		if err := library.WriteMessage(kind, message.Bytes()); err != nil {
			return err
		}
	}
}

// Under a name that it does not know, discordgo passes an interaction on raw,
// and skips a decoding that costs more than the bot's own and is never read.
const interactionEvent, renamedEvent = "INTERACTION_CREATE", "interaction_create"

func renameInteraction(message []byte) (found bool) {
	const key = `"t":"` // no string can hold this, since its quotes would be escaped
	i := bytes.Index(message, []byte(key+interactionEvent))
	if i >= 0 {
		copy(message[i+len(key):], renamedEvent)
	}
	return i >= 0
}

func (r *relay) inspect(gateway *websocket.Conn, message []byte) (pass bool, err error) {
	if renameInteraction(message) && r.stage == live {
		return true, nil // nearly all messages are these, and they need no second parse
	}
	var frame struct {
		Op   *int            `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if readable := json.Unmarshal(message, &frame) == nil && frame.Op != nil; !readable {
		return false, nil // discordgo would panic on some of these
	}

	switch op := *frame.Op; {
	case op == opReconnect, op == opInvalidSession && string(frame.Data) == "true":
		return false, errReconnect
	case op == opInvalidSession:
		return false, errSessionInvalid
	case op == opHello && r.stage == dialled:
		var hello struct {
			Interval int `json:"heartbeat_interval"`
		}
		if json.Unmarshal(frame.Data, &hello) != nil || hello.Interval <= 0 {
			return false, errors.New("the gateway gave no heartbeat interval")
		}
		r.stage, r.heartbeat = greeted, time.Duration(hello.Interval)*time.Millisecond
	case op == opHeartbeatACK && r.stage != live:
		return false, nil
	case op == opDispatch && r.stage == greeted:
		r.stage = live
		r.onLive()
		fallthrough
	case op == opHeartbeatACK:
		// One missed ACK is a dead connection.
		return true, gateway.SetReadDeadline(time.Now().Add(r.heartbeat + min(r.heartbeat, r.timeout)))
	}
	return true, nil
}
