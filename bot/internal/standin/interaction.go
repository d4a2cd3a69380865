package standin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

// Errors that people on Discord would see as "The application did not respond".
var (
	ErrOffline    = errors.New("the bot has no gateway session")
	ErrNoResponse = errors.New("the bot did not respond within 3 seconds")
)

const (
	firstResponseWithin = 3 * time.Second
	tokenLife           = 15 * time.Minute
)

// An Interaction is a command or press that was sent, and what came of it. Its
// token works until 4,096 later ones have been sent.
type Interaction struct {
	ID string

	server  *Server
	kind    int
	focused int // the type of the option being completed
	caller  string
	token   string
	shard   int
	made    time.Time
	event   []byte

	// The server's lock guards the rest.
	changed  sync.Cond
	response int // the type of the first response, once there is one
	loading  bool
	original Message // what @original names
	shown    bool    // whether this interaction has written the original
	followed []Message
	choices  []Choice
}

// The types of response.
const (
	withMessage    = 4
	deferred       = 5
	deferredUpdate = 6
	withUpdate     = 7
	withChoices    = 8
)

// Send delivers the event. Type and Press do that once, and Discord may repeat
// it.
func (x *Interaction) Send() error {
	s := x.server
	s.mu.Lock()
	defer s.mu.Unlock()
	session := s.sessions[x.shard]
	if session == nil {
		return ErrOffline
	}
	session.dispatch("INTERACTION_CREATE", x.event)
	return nil
}

// Acknowledged waits for the first response, for as long as Discord would.
func (x *Interaction) Acknowledged(ctx context.Context) error {
	ctx, cancel := context.WithDeadlineCause(ctx, x.made.Add(firstResponseWithin), ErrNoResponse)
	defer cancel()
	return x.server.await(ctx, &x.changed, func() bool { return x.response != 0 })
}

// Reply waits for the first message, deferred or not.
func (x *Interaction) Reply(ctx context.Context) (Message, error) {
	messages, err := x.Await(ctx, 1)
	if err != nil {
		return Message{}, err
	}
	return messages[0], nil
}

// Await waits until there are at least n Messages, and returns them.
func (x *Interaction) Await(ctx context.Context, n int) (messages []Message, err error) {
	if err := x.Acknowledged(ctx); err != nil {
		return nil, err
	}
	err = x.server.await(ctx, &x.changed, func() bool {
		messages = x.messages()
		return len(messages) >= n
	})
	return messages, err
}

// Messages is what the bot has sent or changed so far: the original message,
// unless it is untouched or a placeholder, and then the follow-ups.
func (x *Interaction) Messages() []Message {
	x.server.mu.Lock()
	defer x.server.mu.Unlock()
	return x.messages()
}

func (x *Interaction) messages() []Message {
	if !x.shown {
		return slices.Clone(x.followed)
	}
	return append([]Message{x.original}, x.followed...)
}

// Deferred reports whether the first response was a deferral.
func (x *Interaction) Deferred() bool {
	x.server.mu.Lock()
	defer x.server.mu.Unlock()
	return x.response == deferred || x.response == deferredUpdate
}

func (s *Server) callback(c call) ([]byte, error) {
	response, err := decode[struct {
		Type int  `json:"type"`
		Data body `json:"data"`
	}](c.json)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	x := s.interactions[c.PathValue("token")]
	switch {
	case x == nil || x.ID != c.PathValue("id"):
		return nil, errUnknownInteraction
	case x.response != 0:
		return nil, errAcknowledged
	case time.Since(x.made) > firstResponseWithin:
		return nil, errUnknownInteraction
	}
	if err := x.respond(response.Type, response.Data, c.files); err != nil {
		return nil, err
	}
	x.response = response.Type
	x.changed.Broadcast()
	return nil, nil
}

func (x *Interaction) respond(response int, data body, files []File) error {
	switch {
	case x.kind == autocomplete && response == withChoices:
		var c validator
		c.require(data.Choices != nil, "", "choices are required")
		if c.choices(data.Choices, x.focused); c.err != nil {
			return invalid("%v", c.err)
		}
		x.choices = data.Choices
		return nil
	case x.kind != autocomplete && response == withMessage:
		return x.write(x.blank(data), data, files)
	case x.kind != autocomplete && response == deferred:
		x.original, x.loading = x.blank(data), true
		return nil
	case x.kind == buttonPress && response == withUpdate:
		return x.write(x.original, data, files)
	case x.kind == buttonPress && response == deferredUpdate:
		return nil
	}
	return invalid("response type %d to interaction type %d", response, x.kind)
}

// blank is a new message, whose audience is settled for good.
func (x *Interaction) blank(data body) Message {
	return Message{ID: x.server.snowflake(time.Now()), Private: data.Flags&ephemeral != 0, caller: x.caller}
}

func (x *Interaction) write(m Message, data body, files []File) error {
	if err := m.apply(data, files); err != nil {
		return err
	}
	x.server.review(m)
	x.original, x.loading, x.shown = m, false, true
	return nil
}

func (s *Server) edit(c call) ([]byte, error) {
	return s.webhook(c, func(x *Interaction, data body) error { return x.write(x.original, data, c.files) })
}

func (s *Server) followUp(c call) ([]byte, error) {
	return s.webhook(c, func(x *Interaction, data body) error {
		if x.loading { // it fills the placeholder, whatever its flags
			return x.write(x.original, data, c.files)
		}
		m := x.blank(data)
		if err := m.apply(data, c.files); err != nil {
			return err
		}
		s.review(m)
		x.followed = append(x.followed, m)
		return nil
	})
}

func (s *Server) webhook(c call, act func(*Interaction, body) error) ([]byte, error) {
	data, err := decode[body](c.json)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	x := s.interactions[c.PathValue("token")]
	switch {
	case x == nil || time.Since(x.made) > tokenLife:
		return nil, errWebhookToken
	case c.PathValue("app") != Application || x.response == 0 || x.kind == autocomplete:
		return nil, errUnknownWebhook
	}
	if err := act(x, data); err != nil {
		return nil, err
	}
	x.changed.Broadcast()
	return fmt.Appendf(nil, `{"id":%q}`, s.snowflake(time.Now())), nil
}
