package standin

import (
	"slices"
	"time"
)

// A GatewayFault is something that befalls one gateway connection.
type GatewayFault struct {
	send       string
	closeCode  int
	drop       bool
	silence    bool // nothing more is said on the connection
	endSession bool
}

// The gateway's faults.
var (
	// Drop cuts the connection with no close frame.
	Drop = GatewayFault{drop: true}
	// Silence keeps the connection open and says nothing more.
	Silence = GatewayFault{silence: true}
	// Reconnect sends op 7.
	Reconnect = GatewayFault{send: `{"t":null,"s":null,"op":7,"d":null}`, silence: true}
	// InvalidSession sends op 9, and ends the session.
	InvalidSession = GatewayFault{send: `{"t":null,"s":null,"op":9,"d":false}`, silence: true, endSession: true}
	// ResumableSession sends the op 9 that allows a resume.
	ResumableSession = GatewayFault{send: `{"t":null,"s":null,"op":9,"d":true}`, silence: true}
	// StrayACK sends an op 11, and carries on.
	StrayACK = Say(heartbeatACK)
)

// Say sends any message, and carries on.
func Say(message string) GatewayFault { return GatewayFault{send: message} }

// CloseWith closes the connection with a code. As on Discord, 4007 and 4009 end
// the session.
func CloseWith(code int) GatewayFault {
	return GatewayFault{closeCode: code, endSession: code == 4007 || code == 4009}
}

// Break inflicts a fault on every open connection. Events sent from then on are
// kept for a resume, if the session lasts.
func (s *Server) Break(fault GatewayFault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for k := range s.sockets {
		k.applyFault(fault)
	}
}

// BeforeHello queues faults, one for each of the next connections.
func (s *Server) BeforeHello(faults ...GatewayFault) {
	s.locked(func() { s.beforeHello = append(s.beforeHello, faults...) })
}

// BeforeReady queues faults, one for each of the next logins or resumes.
func (s *Server) BeforeReady(faults ...GatewayFault) {
	s.locked(func() { s.beforeReady = append(s.beforeReady, faults...) })
}

// LimitLogins leaves the bot this many logins until the limit resets.
func (s *Server) LimitLogins(remaining int, resetAfter time.Duration) {
	s.locked(func() { s.loginsLeft, s.loginsReset = remaining, time.Now().Add(resetAfter) })
}

// A Fault befalls one call to the HTTP API.
type Fault struct {
	Route Route
	// Hold keeps the call waiting until it is closed, or the bot hangs up.
	Hold <-chan struct{}
	// Status, if set, is answered in place of the real answer: with Discord's
	// JSON if there is a Code or a RetryAfter, and else with a proxy's HTML.
	Status     int
	Code       int
	RetryAfter time.Duration
	// Body, if set, is answered with the Status as it is.
	Body string
	// Hangup cuts the connection in place of an answer.
	Hangup bool
	// Applied lets the call take effect at once, whatever befalls its answer.
	Applied bool
}

// Inject queues faults. Each befalls the next call to its route.
func (s *Server) Inject(faults ...Fault) {
	s.locked(func() { s.faults = append(s.faults, faults...) })
}

func take[T any](queue *[]T, suits func(T) bool) (next T) {
	if i := slices.IndexFunc(*queue, suits); i >= 0 {
		next = (*queue)[i]
		*queue = slices.Delete(*queue, i, i+1)
	}
	return next
}

func anyFault(GatewayFault) bool { return true }
