package standin

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const heartbeatACK = `{"t":null,"s":null,"op":11,"d":null}`

// A session is a shard's stream of events, which outlasts its connections.
type session struct {
	id       string
	shard    int
	sequence int
	replay   [backlog / 4][]byte // the latest events, each at its sequence modulo the length
	socket   *socket             // nil while offline
}

func (n *session) dispatch(event string, data []byte) {
	n.sequence++
	message := fmt.Appendf(make([]byte, 0, len(data)+64), `{"t":%q,"s":%d,"op":0,"d":%s}`, event, n.sequence, data)
	n.replay[n.sequence%len(n.replay)] = message
	if n.socket != nil {
		n.socket.send(message)
	}
}

// A socket is one gateway connection. The server's lock guards it, so what is
// to be written waits in a queue.
type socket struct {
	server  *Server
	conn    *websocket.Conn
	queue   chan func()
	session *session
	silent  bool
	beats   int
}

// backlog is how far a bot may fall behind before it is cut off.
const backlog = 4096

func (k *socket) enqueue(write func()) {
	if k.silent {
		return
	}
	select {
	case k.queue <- write:
	default:
		k.conn.Close()
	}
}

// send leaves a failed write for the reader to notice.
func (k *socket) send(message []byte) {
	k.enqueue(func() { _ = k.conn.WriteMessage(websocket.TextMessage, message) })
}

// applyFault reports whether the fault put an end to the conversation.
func (k *socket) applyFault(fault GatewayFault) (ended bool) {
	if fault.send != "" {
		k.send([]byte(fault.send))
	}
	if fault.closeCode != 0 {
		k.enqueue(func() {
			_ = k.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(fault.closeCode, ""))
		})
	}
	if fault.drop {
		k.conn.Close()
	}
	if fault.endSession {
		k.endSession()
	}
	if fault.drop || fault.silence || fault.closeCode != 0 {
		k.detach()
		k.silent = true
	}
	return k.silent
}

func (k *socket) attach() {
	if other := k.session.socket; other != nil {
		other.applyFault(Drop)
	}
	k.session.socket = k
	k.server.stats.Online++
}

func (k *socket) detach() {
	if k.session != nil && k.session.socket == k {
		k.session.socket = nil
		k.server.stats.Online--
		k.server.changed.Broadcast()
	}
}

func (k *socket) endSession() {
	if n := k.session; n != nil && k.server.sessions[n.shard] == n {
		k.server.sessions[n.shard] = nil
	}
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	conn.SetReadLimit(4096)
	k := &socket{server: s, conn: conn, queue: make(chan func(), backlog)}
	go func() {
		for write := range k.queue {
			write()
		}
	}()

	s.locked(func() {
		s.sockets[k] = struct{}{}
		s.stats.Connections++
		if query := r.URL.Query(); query.Get("encoding") != "json" || query.Get("v") != "9" && query.Get("v") != "10" {
			s.recordViolation("gateway: unusable query %q", r.URL.RawQuery)
		}
		k.applyFault(take(&s.beforeHello, anyFault))
		k.send(fmt.Appendf(nil, `{"t":null,"s":null,"op":10,"d":{"heartbeat_interval":%d}}`, s.options.Heartbeat.Milliseconds()))
	})
	for err == nil {
		var message clientMessage
		if err = conn.ReadJSON(&message); err == nil {
			s.locked(func() { k.receive(message, r.URL.Path) })
		}
	}
	s.locked(func() {
		if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			s.stats.Goodbyes++
			k.endSession()
		}
		k.applyFault(Drop)
		delete(s.sockets, k)
		close(k.queue)
	})
}

// locked makes a change that may bear on the stats.
func (s *Server) locked(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.changed.Broadcast()
}

type clientMessage struct {
	Op   int             `json:"op"`
	Data json.RawMessage `json:"d"`
}

// A handshake is a login or a resume.
type handshake struct {
	Token    string  `json:"token"`
	Intents  *int    `json:"intents"`
	Compress bool    `json:"compress"`
	Shard    *[2]int `json:"shard"`
	Session  string  `json:"session_id"`
	Sequence int     `json:"seq"`

	Properties map[string]string `json:"properties"`
}

func (k *socket) receive(message clientMessage, path string) {
	const opHeartbeat, opIdentify, opResume = 1, 2, 6
	var g handshake
	switch {
	case message.Op == opHeartbeat:
		k.server.stats.Sequence, _ = strconv.Atoi(string(message.Data)) // null before any event
		k.beats++
		k.server.stats.Heartbeats = max(k.server.stats.Heartbeats, k.beats)
		k.send([]byte(heartbeatACK))
	case message.Op != opIdentify && message.Op != opResume:
		k.reject(4001, "unexpected op %d", message.Op)
	case json.Unmarshal(message.Data, &g) != nil:
		k.reject(4002, "unreadable op %d", message.Op)
	case k.session != nil:
		k.reject(4005, "a second login on one connection")
	case strings.TrimPrefix(g.Token, "Bot ") != Token:
		k.applyFault(CloseWith(4004))
	case message.Op == opIdentify:
		k.login(g)
	default:
		k.resume(g, path)
	}
}

func (k *socket) reject(code int, format string, args ...any) {
	k.server.recordViolation("gateway: "+format, args...)
	k.applyFault(CloseWith(code))
}

func (k *socket) login(g handshake) {
	s := k.server
	s.stats.Logins++
	if !slices.Equal(slices.Sorted(maps.Keys(g.Properties)), []string{"browser", "device", "os"}) {
		s.stats.DeprecatedLogins++
	}
	shard := [2]int{0, 1}
	if g.Shard != nil {
		shard = *g.Shard
	}
	bucket := shard[0] % s.options.MaxConcurrency
	sinceLast := time.Since(s.lastLogin[bucket])
	s.lastLogin[bucket] = time.Now()
	switch {
	case s.remainingLogins() == 0:
		k.reject(4004, "a login past the daily limit, which resets the token")
		return
	case g.Intents == nil || *g.Intents != 0:
		k.reject(4013, "intents must be 0, since interactions need none")
	case g.Compress:
		k.reject(4002, "a login that asks for compression, which only the real Discord would then send")
	case shard[1] != s.options.Shards || shard[0] < 0 || shard[0] >= shard[1]:
		k.reject(4010, "shard %v, with %d recommended", shard, s.options.Shards)
	case sinceLast < s.options.LoginGap:
		s.recordViolation("gateway: logins %s apart", sinceLast)
		k.applyFault(InvalidSession)
	}
	s.loginsLeft--
	if k.applyFault(take(&s.beforeReady, anyFault)) {
		return
	}

	if old := s.sessions[shard[0]]; old != nil && old.socket != nil {
		old.socket.applyFault(Drop)
	}
	k.session = &session{id: rand.Text(), shard: shard[0]}
	s.sessions[shard[0]] = k.session
	k.attach()
	resumeURL := ""
	if !s.options.Sparse {
		resumeURL = fmt.Sprintf(`"resume_gateway_url":%q,`, s.gatewayURL("/resume"))
	}
	k.session.dispatch("READY", fmt.Appendf(nil,
		`{"v":9,"session_id":%q,%s"user":{"id":%q,"username":"Forager","bot":true},"application":{"id":%[3]q,"flags":0},"guilds":[]}`,
		k.session.id, resumeURL, Application))
}

func (k *socket) resume(g handshake, path string) {
	s := k.server
	s.stats.Resumes++
	if !s.options.Sparse && !strings.HasPrefix(path, "/resume") {
		s.recordViolation("gateway: a resume that is not at resume_gateway_url")
	}
	i := slices.IndexFunc(s.sessions, func(n *session) bool { return n != nil && n.id == g.Session })
	if i < 0 {
		k.applyFault(InvalidSession)
		return
	}
	n := s.sessions[i]
	k.session = n
	switch missed := n.sequence - g.Sequence; {
	case missed < 0:
		k.reject(4007, "a resume from an event that was never sent")
	case missed > min(n.sequence, len(n.replay)):
		k.applyFault(InvalidSession)
	case !k.applyFault(take(&s.beforeReady, anyFault)):
		k.attach()
		for sequence := g.Sequence + 1; sequence <= n.sequence; sequence++ {
			k.send(n.replay[sequence%len(n.replay)])
		}
		n.dispatch("RESUMED", []byte("{}"))
	}
}

func (s *Server) remainingLogins() int {
	if now := time.Now(); now.After(s.loginsReset) {
		s.loginsLeft, s.loginsReset = 1000, now.Add(24*time.Hour)
	}
	return s.loginsLeft
}

func (s *Server) gatewayURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL(), "http") + path
}
