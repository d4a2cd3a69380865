package relay

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A connection joins a websocket to the gateway with one to discordgo.
type connection[I any] struct {
	session *Session[I]
	onLive  func()
	resume  *resume // nil for a login

	stage     Stage
	heartbeat time.Duration
}

// A resume asks for the events of a session that follow a sequence number.
type resume struct {
	Token    string `json:"token"`
	Session  string `json:"session_id"`
	Sequence int64  `json:"seq"`
}

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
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

// run connects a new client to the gateway at address, and returns why that ended.
func (c *connection[I]) run(ctx context.Context, address string) error {
	dialing, cancel := context.WithTimeout(ctx, c.session.Timeout)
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
	library, err := openThroughPipe(c.session.newClient(), &helpers)
	if err != nil {
		return err
	}
	defer library.Close()
	defer gateway.Close() // frees a write that is stuck, before the wait
	helpers.Go(func() {
		c.forward(gateway, library)
		gateway.Close()
		library.Close()
	})
	return c.filter(library, gateway)
}

// properties describe the client. discordgo names them as Discord has deprecated.
var properties = map[string]string{"os": runtime.GOOS, "browser": "discordgo", "device": "discordgo"}

// forward passes on discordgo's messages, but not its close. It puts the
// session's place in them, which discordgo does not know.
func (c *connection[I]) forward(gateway, library *websocket.Conn) {
	for {
		var message struct {
			Op   int `json:"op"`
			Data any `json:"d"`
		}
		if library.ReadJSON(&message) != nil {
			return
		}
		switch login, isObject := message.Data.(map[string]any); {
		case message.Op == opHeartbeat:
			message.Data = c.session.sequence.Load()
		case message.Op == opIdentify && c.resume != nil:
			message.Op, message.Data = opResume, c.resume
		case message.Op == opIdentify && isObject:
			login["properties"] = properties
		}
		_ = gateway.WriteJSON(message) // the reader finds the same fault, or a close code that explains it
	}
}

// filter passes on the gateway's messages until one ends the connection.
func (c *connection[I]) filter(library, gateway *websocket.Conn) error {
	_ = gateway.SetReadDeadline(time.Now().Add(c.session.Timeout))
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
		pass, err := c.inspect(gateway, message.Bytes())
		if pass != nil && err == nil {
			err = library.WriteMessage(kind, pass)
		}
		if err != nil {
			return err
		}
	}
}

// anyEvent ends discordgo's handshake. READY would have it decode every server.
var anyEvent = []byte(`{"op":0,"t":"RESUMED","d":{}}`)

// inspect acts on a message, and returns what discordgo is to see of it, if anything.
func (c *connection[I]) inspect(gateway *websocket.Conn, message []byte) (pass []byte, err error) {
	if c.stage == Live && c.session.dispatchInteraction(message) {
		return nil, nil
	}
	frame := discordgo.Event{Operation: -1}
	if readable := json.Unmarshal(message, &frame) == nil && frame.Operation >= 0; !readable {
		return nil, nil // discordgo would panic on some of these
	}

	switch op := frame.Operation; {
	case op == opReconnect, op == opInvalidSession && string(frame.RawData) == "true":
		return nil, errReconnect
	case op == opInvalidSession:
		return nil, errSessionInvalid
	case op == opHello && c.stage == Dialled:
		var hello struct {
			Interval int `json:"heartbeat_interval"`
		}
		if json.Unmarshal(frame.RawData, &hello) != nil || hello.Interval <= 0 {
			return nil, errors.New("the gateway gave no heartbeat interval")
		}
		c.stage, c.heartbeat = Greeted, time.Duration(hello.Interval)*time.Millisecond
	case op == opHeartbeatACK && c.stage != Live:
		return nil, nil
	case op == opDispatch && c.stage == Live:
		c.session.dispatch(frame)
		return nil, nil
	case op == opDispatch && c.stage == Greeted:
		c.stage, message = Live, anyEvent
		c.onLive()
		c.session.dispatch(frame)
		fallthrough
	case op == opHeartbeatACK:
		// One missed ACK is a dead connection.
		return message, gateway.SetReadDeadline(time.Now().Add(c.heartbeat + min(c.heartbeat, c.session.Timeout)))
	}
	return message, nil
}
