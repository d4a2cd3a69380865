package standin

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// A Message is what people see. Its texts are raw markdown, and those of the
// embed are the first embed's.
type Message struct {
	ID                         string
	Private                    bool
	Content                    string
	Title, Description, Footer string
	Image                      string // the name of the file shown in the embed
	Buttons                    []Button
	Files                      []File

	caller string
	body   body
}

// Text is all the words of the message.
func (m Message) Text() string {
	parts := []string{m.Content, m.Title, m.Description, m.Footer}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), "\n")
}

// A Button is one that can be pressed.
type Button struct {
	Type  int    `json:"type"`
	Style int    `json:"style"`
	Label string `json:"label"`
	ID    string `json:"custom_id"`
}

// A File is one that the bot sent.
type File struct {
	Name, Description string
	Data              []byte
}

const ephemeral = 64

// A body is the JSON of a response, an edit or a follow-up.
type body struct {
	Content     *string `json:"content"`
	Embeds      []embed `json:"embeds"`
	Rows        []row   `json:"components"`
	Flags       int     `json:"flags"`
	Spoken      bool    `json:"tts"`
	Attachments []struct {
		Index       json.Number `json:"id"`
		Name        string      `json:"filename"`
		Description string      `json:"description"`
	} `json:"attachments"`
	AllowedMentions struct {
		Parse       []string `json:"parse"`
		RepliedUser bool     `json:"replied_user"`
	} `json:"allowed_mentions"`
	Choices []Choice `json:"choices"`
}

type embed struct {
	Title       string `json:"title,omitzero"`
	Description string `json:"description,omitzero"`
	Color       int    `json:"color"`
	Footer      struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	Image struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
}

type row struct {
	Type    int      `json:"type"`
	Buttons []Button `json:"components"`
}

// apply writes b over the message. As on Discord, what b leaves out is kept,
// and its flags change nothing.
func (m *Message) apply(b body, files []File) error {
	var c validator
	c.require(b.AllowedMentions.Parse != nil && len(b.AllowedMentions.Parse) == 0, "", "allowed_mentions.parse must be [], or people are pinged")
	c.require(!b.Spoken && !b.AllowedMentions.RepliedUser, "", "tts and replied_user must be off, or people are disturbed")
	c.require(b.Flags&^ephemeral == 0 && b.Choices == nil, "", "flags or choices that a message cannot have")
	if b.Content != nil {
		m.Content = *b.Content
		c.length("content", m.Content, 0, 2000)
	}

	if b.Attachments != nil {
		m.Files = nil
	}
	for _, a := range b.Attachments {
		i, err := strconv.Atoi(a.Index.String())
		if err != nil || i < 0 || i >= len(files) {
			return invalid("attachment %s has no file", a.Index)
		}
		c.length("a file's description", a.Description, 0, 1024)
		files[i].Description = a.Description
	}
	m.Files = slices.Concat(m.Files, files)
	c.require(len(m.Files) <= 10, "", "at most 10 files")

	if b.Embeds != nil {
		c.embeds(b.Embeds, m.Files)
		var e embed
		if m.body.Embeds = b.Embeds; len(b.Embeds) > 0 {
			e = b.Embeds[0]
		}
		m.Title, m.Description, m.Footer = e.Title, e.Description, e.Footer.Text
		m.Image = strings.TrimPrefix(e.Image.URL, "attachment://")
	}
	if b.Rows != nil {
		m.body.Rows, m.Buttons = b.Rows, c.rows(b.Rows)
	}

	if c.err != nil {
		return invalid("%v", c.err)
	}
	if strings.TrimSpace(m.Content) == "" && len(m.body.Embeds)+len(m.Buttons)+len(m.Files) == 0 {
		return errEmpty
	}
	return nil
}

func (c *validator) embeds(embeds []embed, files []File) {
	c.require(len(embeds) <= 10, "", "at most 10 embeds")
	total := 0
	for _, e := range embeds {
		size := c.length("a title", strings.TrimSpace(e.Title), 0, 256) +
			c.length("a description", strings.TrimSpace(e.Description), 0, 4096) +
			c.length("a footer", strings.TrimSpace(e.Footer.Text), 0, 2048)
		c.require(size > 0 || e.Image.URL != "", "", "an empty embed")
		c.require(0 <= e.Color && e.Color <= 0xffffff, "", "not a colour")
		if name, attached := strings.CutPrefix(e.Image.URL, "attachment://"); attached {
			c.require(slices.ContainsFunc(files, func(f File) bool { return f.Name == name }), name, "the image is not attached")
		}
		total += size
	}
	c.require(total <= 6000, "", "at most 6000 characters in all embeds")
}

func (c *validator) rows(rows []row) (buttons []Button) {
	c.require(len(rows) <= 5, "", "at most 5 rows")
	for _, r := range rows {
		c.require(r.Type == 1 && 1 <= len(r.Buttons) && len(r.Buttons) <= 5, "", "a row holds 1 to 5 buttons")
		for _, b := range r.Buttons {
			c.require(b.Type == 2 && 1 <= b.Style && b.Style <= 4, b.Label, "not a button")
			c.length("a label", b.Label, 1, 80)
			c.length("a custom_id", b.ID, 1, 100)
			c.require(!slices.ContainsFunc(buttons, func(other Button) bool { return other.ID == b.ID }), b.ID, "a duplicate custom_id")
			buttons = append(buttons, b)
		}
	}
	return buttons
}
