package standin

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"
)

// A Seat is a user in a channel. All ids are decimal numbers.
type Seat struct {
	User    User
	Channel Channel
	// Lag is how long ago Discord made each interaction that is sent.
	Lag time.Duration
	// Tamper, if set, changes each interaction's JSON before it is sent.
	Tamper func(interaction map[string]any)
}

// A User is a person, and their standing in a server.
type User struct {
	ID                         string
	Username, GlobalName, Nick string
	Roles                      []string
	Permissions                uint64
}

// Permissions of a User.
const (
	Administrator = 1 << 3
	ManageServer  = 1 << 5
)

// A Channel is where people type.
type Channel struct {
	ID     string
	Guild  string // empty for a direct message
	Type   ChannelType
	Parent string // a thread's channel, a post's forum, or a channel's category
}

// A ChannelType is Discord's number for a kind of channel.
type ChannelType int

// The types of channel besides 0, the ordinary one. A forum post is a public thread.
const (
	DirectMessage ChannelType = 1
	PublicThread  ChannelType = 11
	PrivateThread ChannelType = 12
)

// The types of interaction.
const (
	commandUse   = 2
	buttonPress  = 3
	autocomplete = 4
)

// Type sends a command, such as "/region set name:Black Fen biome:lush", if
// what is registered allows it. A user or role is given by id, and a file by
// the name of its Upload.
func (s *Server) Type(seat Seat, line string) (*Interaction, error) {
	return s.typeLine(seat, line, commandUse)
}

// Ask sends a command and waits for its first message.
func (s *Server) Ask(ctx context.Context, seat Seat, line string) (Message, error) {
	x, err := s.Type(seat, line)
	if err != nil {
		return Message{}, err
	}
	return x.Reply(ctx)
}

// Complete asks for suggestions for the last option of an unfinished command.
func (s *Server) Complete(ctx context.Context, seat Seat, line string) ([]Choice, error) {
	x, err := s.typeLine(seat, line, autocomplete)
	if err != nil {
		return nil, err
	}
	if err := x.Acknowledged(ctx); err != nil {
		return nil, err
	}
	return x.choices, nil
}

func (s *Server) typeLine(seat Seat, line string, kind int) (*Interaction, error) {
	s.mu.Lock()
	data, focused, err := s.parse(seat.Channel.Guild, line, kind == autocomplete)
	s.mu.Unlock()
	if err != nil {
		return nil, err
	}
	return s.start(&Interaction{kind: kind, focused: focused}, seat, event{Data: data})
}

// Press clicks the button with this label.
func (s *Server) Press(seat Seat, m Message, label string) (*Interaction, error) {
	i := slices.IndexFunc(m.Buttons, func(b Button) bool { return b.Label == label })
	if i < 0 {
		return nil, fmt.Errorf("no button %q among %v", label, m.Buttons)
	}
	if m.Private && m.caller != seat.User.ID {
		return nil, fmt.Errorf("user %s cannot see this message", seat.User.ID)
	}
	pressed := map[string]any{"id": m.ID, "channel_id": seat.Channel.ID, "flags": 0, "embeds": m.body.Embeds, "components": m.body.Rows}
	if m.Private {
		pressed["flags"] = ephemeral
	}
	data := map[string]any{"custom_id": m.Buttons[i].ID, "component_type": 2, "id": i + 2}
	return s.start(&Interaction{kind: buttonPress, original: m}, seat, event{Data: data, Message: pressed})
}

// An event is the data of INTERACTION_CREATE.
type event struct {
	ID             string         `json:"id"`
	Application    string         `json:"application_id"`
	Type           int            `json:"type"`
	Token          string         `json:"token"`
	Version        int            `json:"version"`
	Locale         string         `json:"locale"`
	AppPermissions string         `json:"app_permissions"`
	Guild          string         `json:"guild_id,omitzero"`
	ChannelID      string         `json:"channel_id"`
	Channel        eventChannel   `json:"channel,omitzero"`
	Member         *eventMember   `json:"member,omitzero"`
	User           eventUser      `json:"user,omitzero"`
	Message        map[string]any `json:"message,omitzero"`
	Data           any            `json:"data"`
}

type eventChannel struct {
	ID     string      `json:"id"`
	Type   ChannelType `json:"type"`
	Parent *string     `json:"parent_id"`
}

type eventMember struct {
	User        eventUser `json:"user,omitzero"`
	Nick        *string   `json:"nick"`
	Roles       []string  `json:"roles"`
	Permissions uint64    `json:"permissions,string"`
	Joined      string    `json:"joined_at"`
}

type eventUser struct {
	ID         string  `json:"id"`
	Username   string  `json:"username"`
	GlobalName *string `json:"global_name"`
}

func (u User) account() eventUser { return eventUser{u.ID, u.Username, orNull(u.GlobalName)} }

func (u User) member() eventMember {
	return eventMember{Nick: orNull(u.Nick), Roles: append([]string{}, u.Roles...), Permissions: u.Permissions, Joined: "2020-01-01T00:00:00+00:00"}
}

func orNull(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

// TokenPrefix begins every interaction's token, so that a leak is easy to find.
const TokenPrefix = "aW50ZXJhY3Rpb246"

// tokenPadding makes a token as long as Discord's.
var tokenPadding = fmt.Sprintf("%0158d", 0)

func (s *Server) start(x *Interaction, seat Seat, e event) (*Interaction, error) {
	x.server, x.caller, x.made = s, seat.User.ID, time.Now().Add(-seat.Lag)
	x.changed.L = &s.mu
	x.token = TokenPrefix + rand.Text() + tokenPadding
	guild, _ := strconv.ParseUint(seat.Channel.Guild, 10, 64) // 0 in a direct message
	x.shard = int(guild >> 22 % uint64(s.options.Shards))
	s.mu.Lock()
	x.ID = s.snowflake(x.made)
	s.interactions[x.token] = x
	s.sent++
	oldest := &s.tokens[s.sent%len(s.tokens)]
	delete(s.interactions, *oldest)
	*oldest = x.token
	s.mu.Unlock()

	e.ID, e.Application, e.Type, e.Token = x.ID, Application, x.kind, x.token
	e.Version, e.Locale, e.AppPermissions = 1, "en-GB", "0"
	e.Guild, e.ChannelID = seat.Channel.Guild, seat.Channel.ID
	if !s.options.Sparse {
		e.Channel = eventChannel{seat.Channel.ID, seat.Channel.Type, orNull(seat.Channel.Parent)}
	}
	if e.Guild == "" {
		e.User = seat.User.account()
	} else {
		e.Member = new(seat.User.member())
		e.Member.User = seat.User.account()
	}
	x.event, _ = json.Marshal(e) // nothing in it can fail
	if seat.Tamper != nil {
		loose, err := decode[map[string]any](x.event)
		if err != nil {
			return nil, err
		}
		seat.Tamper(loose)
		if x.event, err = json.Marshal(loose); err != nil {
			return nil, err
		}
	}
	return x, x.Send()
}
