package standin

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"
)

// A definition is a registered command, subcommand or option.
type definition struct {
	ID               string       `json:"id,omitzero"` // of a command or a group, once it is registered
	Type             int          `json:"type"`
	Name             string       `json:"name"`
	Description      string       `json:"description"`
	Required         bool         `json:"required"`
	Autocomplete     bool         `json:"autocomplete"`
	Choices          []Choice     `json:"choices"`
	MinValue         *int64       `json:"min_value"`
	MaxValue         *int64       `json:"max_value"`
	MaxLength        *int         `json:"max_length"`
	Options          []definition `json:"options"`
	Contexts         []int        `json:"contexts"`
	IntegrationTypes []int        `json:"integration_types"`
}

func (d definition) isGroup() bool { return len(d.Options) > 0 && d.Options[0].Type == subcommand }

// A Choice is a value offered for an option.
type Choice struct {
	Name  string `json:"name"`
	Value any    `json:"value"` // a string or a float64
}

// The types of option.
const (
	subcommand = 1
	text       = 3
	integer    = 4
	boolean    = 5
	userID     = 6
	channelID  = 7
	roleID     = 8
	attachment = 11
)

func (s *Server) listCommands(c call) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return json.Marshal(append([]definition{}, s.commands[c.PathValue("guild")]...))
}

func (s *Server) overwrite(c call) ([]byte, error) {
	commands, err := decode[[]definition](c.json)
	if err != nil {
		return nil, err
	}
	if holdsNull(c.json) {
		return nil, invalid("a null field")
	}
	guild := c.PathValue("guild")
	if err := checkCommands(commands, guild == ""); err != nil {
		return nil, invalid("%v", err)
	}
	s.locked(func() {
		for i, d := range commands {
			old, _ := find(s.commands[guild], d.Name)
			commands[i].ID = cmp.Or(old.ID, s.snowflake(time.Now()))
		}
		s.commands[guild] = commands
		s.stats.Overwrites++
	})
	return json.Marshal(commands)
}

func holdsNull(data []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(data))
	for {
		if token, err := decoder.Token(); token == nil {
			return err == nil
		}
	}
}

// A validator keeps the first rule that is broken.
type validator struct{ err error }

func (c *validator) require(ok bool, subject, rule string) {
	if !ok && c.err == nil {
		c.err = fmt.Errorf("%.40q: %s", subject, rule)
	}
}

// length requires a number of code points, and returns it.
func (c *validator) length(what, s string, least, most int) int {
	n := utf8.RuneCountInString(s)
	if n < least || n > most {
		c.require(false, s, fmt.Sprintf("%s must have %d to %d characters, not %d", what, least, most, n))
	}
	return n
}

var namePattern = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

func checkCommands(commands []definition, global bool) error {
	var c validator
	c.require(len(commands) <= 100, "", "at most 100 commands")
	c.unique(commands)
	for _, d := range commands {
		c.require(cmp.Or(d.Type, 1) == 1, d.Name, "not a slash command")
		c.require(global || d.Contexts == nil && d.IntegrationTypes == nil, d.Name, "contexts are for global commands")
		c.require(c.definition(d, 0) <= 8000, d.Name, "at most 8000 characters in all")
	}
	return c.err
}

func (c *validator) unique(siblings []definition) {
	seen := map[string]bool{}
	for _, d := range siblings {
		c.require(!seen[d.Name], d.Name, "a duplicate name")
		seen[d.Name] = true
	}
}

// definition returns how many characters count towards the command's total.
func (c *validator) definition(d definition, depth int) int {
	c.require(namePattern.MatchString(d.Name) && d.Name == strings.ToLower(d.Name), d.Name, "not a valid name")
	size := utf8.RuneCountInString(d.Name) + c.length("a description", d.Description, 1, 100)
	c.require(len(d.Options) <= 25, d.Name, "at most 25 options")
	c.unique(d.Options)
	for i, option := range d.Options {
		c.require((option.Type == subcommand) == (d.Options[0].Type == subcommand), d.Name, "subcommands beside options")
		c.require(option.Type != subcommand || depth == 0, option.Name, "nested too deep")
		c.require(i == 0 || !option.Required || d.Options[i-1].Required, option.Name, "required options come first")
		size += c.definition(option, depth+1) + c.option(option)
	}
	return size
}

func (c *validator) option(d definition) int {
	switch d.Type {
	case subcommand:
		c.require(!d.Required, d.Name, "a subcommand cannot be required")
	case text, integer, boolean, userID, channelID, roleID, attachment:
		c.require(d.Options == nil, d.Name, "an option has no options")
	default:
		c.require(false, d.Name, "an unknown type")
	}
	c.require(d.Type == text || d.Type == integer || !d.Autocomplete && d.Choices == nil, d.Name, "this type has no choices or autocomplete")
	c.require(!d.Autocomplete || d.Choices == nil, d.Name, "both choices and autocomplete")
	c.require(d.MaxLength == nil || d.Type == text && 1 <= *d.MaxLength && *d.MaxLength <= 6000, d.Name, "max_length")
	for _, bound := range []*int64{d.MinValue, d.MaxValue} {
		c.require(bound == nil || d.Type == integer && -1<<53 < *bound && *bound < 1<<53, d.Name, "min_value or max_value")
	}
	c.require(d.MinValue == nil || d.MaxValue == nil || *d.MinValue <= *d.MaxValue, d.Name, "min_value is above max_value")
	return c.choices(d.Choices, d.Type)
}

func (c *validator) choices(choices []Choice, kind int) (size int) {
	c.require(len(choices) <= 25, "", "at most 25 choices")
	for _, choice := range choices {
		value, isText := choice.Value.(string)
		_, isNumber := choice.Value.(float64)
		c.require(kind == text && isText || kind == integer && isNumber, choice.Name, "the value is not of the option's type")
		size += c.length("a choice's name", choice.Name, 1, 100) + c.length("a choice's value", value, 0, 100)
	}
	return size
}
