package standin

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// commandData is a command as an interaction carries it.
type commandData struct {
	ID       string       `json:"id"`
	Name     string       `json:"name"`
	Type     int          `json:"type"`
	Options  []optionData `json:"options,omitempty"`
	Resolved struct {
		Attachments map[string]uploaded    `json:"attachments,omitzero"`
		Users       map[string]eventUser   `json:"users,omitzero"`
		Members     map[string]eventMember `json:"members,omitzero"`
	} `json:"resolved,omitzero"`
}

type optionData struct {
	Name    string       `json:"name"`
	Type    int          `json:"type"`
	Value   any          `json:"value,omitzero"`
	Focused bool         `json:"focused,omitzero"`
	Options []optionData `json:"options,omitempty"`
}

type uploaded struct {
	ID   string `json:"id"`
	Name string `json:"filename"`
	Size int    `json:"size"`
	URL  string `json:"url"`
}

// parse reads a typed command, and refuses what Discord's client would not
// send. With unfinished, the last option is still being typed, and its type is
// returned.
func (s *Server) parse(guild, line string, unfinished bool) (data commandData, focused int, err error) {
	name, rest, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	command, ok := find(s.commands[guild], name)
	if !ok {
		if command, ok = find(s.commands[""], name); ok && guild == "" {
			ok = command.Contexts == nil || slices.Contains(command.Contexts, 1)
		}
	}
	if !ok {
		return data, 0, fmt.Errorf("/%s is not registered here", name)
	}
	data = commandData{ID: command.ID, Name: name, Type: 1}
	options := &data.Options
	if command.isGroup() {
		name, rest, _ = strings.Cut(rest, " ")
		if command, ok = find(command.Options, name); !ok {
			return data, 0, fmt.Errorf("/%s has no subcommand %q", data.Name, name)
		}
		data.Options = []optionData{{Name: name, Type: subcommand}}
		options = &data.Options[0].Options
	}

	typed, err := split(rest, command.Options)
	if err != nil {
		return data, 0, err
	}
	for i, t := range typed {
		g := optionData{Name: t.option.Name, Type: t.option.Type, Value: t.value}
		if unfinished && i == len(typed)-1 && t.option.Autocomplete {
			g.Focused, focused = true, g.Type // and even a number is sent as a string
		} else if g.Value, err = s.value(&data, t); err != nil {
			return data, 0, fmt.Errorf("%s:%s: %w", g.Name, t.value, err)
		}
		if g.Type == userID {
			data.resolve(s.user(t.value), guild)
		}
		*options = append(*options, g)
	}
	if unfinished && focused == 0 {
		return data, 0, errors.New("the last option does not autocomplete")
	}
	for _, option := range command.Options {
		if option.Required && !unfinished && !slices.ContainsFunc(*options, func(g optionData) bool { return g.Name == option.Name }) {
			return data, 0, fmt.Errorf("%s is required", option.Name)
		}
	}
	return data, focused, nil
}

// Join makes users known by their names, for when they are given in an option.
func (s *Server) Join(users ...User) {
	s.locked(func() {
		for _, u := range users {
			s.users[u.ID] = u
		}
	})
}

func (s *Server) user(id string) User {
	if u, joined := s.users[id]; joined {
		return u
	}
	return User{ID: id, Username: "user" + id}
}

// resolve describes a user who was given. As on Discord, their member has no user in it.
func (data *commandData) resolve(u User, guild string) {
	r := &data.Resolved
	if r.Users == nil {
		r.Users, r.Members = map[string]eventUser{}, map[string]eventMember{}
	}
	r.Users[u.ID] = u.account()
	if guild != "" {
		r.Members[u.ID] = u.member()
	}
}

func find(definitions []definition, name string) (definition, bool) {
	if i := slices.IndexFunc(definitions, func(d definition) bool { return d.Name == name }); i >= 0 {
		return definitions[i], true
	}
	return definition{}, false
}

type typedOption struct {
	option definition
	value  string
}

// split lets each value run to the next "option:" of the command.
func split(line string, options []definition) (typed []typedOption, err error) {
	for word := range strings.SplitSeq(line, " ") {
		name, value, labelled := strings.Cut(word, ":")
		switch option, known := find(options, name); {
		case labelled && known:
			typed = append(typed, typedOption{option, value})
		case len(typed) > 0:
			typed[len(typed)-1].value += " " + word
		case word != "":
			return nil, fmt.Errorf("%q is not an option", word)
		}
	}
	return typed, nil
}

func (s *Server) value(data *commandData, t typedOption) (any, error) {
	option := t.option
	if option.Choices != nil {
		if i := slices.IndexFunc(option.Choices, func(c Choice) bool { return c.Name == t.value }); i >= 0 {
			return option.Choices[i].Value, nil
		}
		return nil, errors.New("not one of the choices")
	}
	switch option.Type {
	case integer:
		n, err := strconv.ParseInt(t.value, 10, 64)
		if option.MinValue != nil && n < *option.MinValue || option.MaxValue != nil && n > *option.MaxValue {
			err = errors.New("out of range")
		}
		return n, err
	case boolean:
		return strconv.ParseBool(t.value)
	case userID, channelID, roleID:
		_, err := strconv.ParseUint(t.value, 10, 64)
		return t.value, err
	case attachment:
		file, ok := s.uploads[t.value]
		if !ok {
			return nil, errors.New("no such upload")
		}
		id, address := s.snowflake(time.Now()), s.URL()+"/attachments/"+url.PathEscape(t.value)+"?ex=1&is=1&hm=signature"
		data.Resolved.Attachments = map[string]uploaded{id: {id, t.value, len(file), address}}
		return id, nil
	}
	if t.value == "" || option.MaxLength != nil && utf8.RuneCountInString(t.value) > *option.MaxLength {
		return nil, errors.New("empty or too long")
	}
	return t.value, nil
}
