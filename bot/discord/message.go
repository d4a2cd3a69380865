package discord

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"forager/bot"
	"forager/bot/internal/text"

	"github.com/bwmarrin/discordgo"
)

// Discord's limits, in code points and items. The footer's is lowered so that
// the three texts of an embed cannot pass 6,000 together.
const (
	maxTitle       = 256
	maxDescription = 4096
	maxFooter      = 1024
	maxAltText     = 1024
	maxLabel       = 100 // of a command, an option or a choice
	maxButtonLabel = 80
	maxChoices     = 25
	maxButtons     = 25
	buttonsInRow   = 5
)

// A message is a reply as Discord takes it.
type message struct {
	Embeds      [1]embed               `json:"embeds"`
	Rows        []row                  `json:"components,omitzero"`
	Attachments []attached             `json:"attachments,omitzero"`
	Flags       discordgo.MessageFlags `json:"flags,omitzero"`
	// The zero value is the empty list that pings nobody.
	AllowedMentions struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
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
	Type    discordgo.ComponentType `json:"type"`
	Buttons []button                `json:"components"`
}

type button struct {
	Type  discordgo.ComponentType `json:"type"`
	Style discordgo.ButtonStyle   `json:"style"`
	Label string                  `json:"label"`
	ID    bot.ButtonID            `json:"custom_id"`
}

type attached struct {
	Index       string `json:"id"`
	Name        string `json:"filename"`
	Description string `json:"description,omitzero"`
}

var colors = map[bot.Tone]int{
	bot.Neutral: 0x8a7f66,
	bot.Good:    0x4f9d4a,
	bot.Caution: 0xe0a526,
	bot.Harm:    0xc8402f,
	bot.Refusal: 0x7f8794,
	bot.Fault:   0x8e4fa8,
}

func newMessage(reply bot.Reply) message {
	var m message
	e := &m.Embeds[0]
	e.Title = markdown(bot.Text(reply.Title), maxTitle)
	e.Description = markdown(reply.Body, maxDescription)
	e.Footer.Text = text.Clip(reply.Footer, maxFooter) // Discord reads no markdown there
	e.Color = colors[reply.Tone]
	if strings.TrimSpace(e.Title) == "" && strings.TrimSpace(e.Description) == "" {
		e.Description = zeroWidth // an empty embed is refused
	}
	if reply.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	for buttons := range slices.Chunk(reply.Buttons[:min(len(reply.Buttons), maxButtons)], buttonsInRow) {
		r := row{discordgo.ActionsRowComponent, make([]button, len(buttons))}
		for i, b := range buttons {
			r.Buttons[i] = button{discordgo.ButtonComponent, buttonStyle(b.Tone), text.Clip(b.Label, maxButtonLabel), b.ID}
		}
		m.Rows = append(m.Rows, r)
	}
	for i, file := range reply.Files {
		m.Attachments = append(m.Attachments, attached{strconv.Itoa(i), file.Name, text.Clip(file.Description, maxAltText)})
		if e.Image.URL == "" && path.Ext(file.Name) == ".png" {
			e.Image.URL = "attachment://" + file.Name
		}
	}
	return m
}

// replacement is a message that takes another's place. It cannot change who sees
// it, and whatever it leaves out would be kept.
func replacement(reply bot.Reply) message {
	m := newMessage(reply)
	m.Flags = 0
	m.Rows = append([]row{}, m.Rows...)
	m.Attachments = append([]attached{}, m.Attachments...)
	return m
}

func buttonStyle(tone bot.Tone) discordgo.ButtonStyle {
	switch tone {
	case bot.Good:
		return discordgo.PrimaryButton
	case bot.Harm:
		return discordgo.DangerButton
	default:
		return discordgo.SecondaryButton
	}
}

func uploadSize(files []bot.File) (size int) {
	for _, file := range files {
		size += len(file.Data)
	}
	return size
}

// withFiles is v as JSON, in a form with the files if there are any.
func withFiles[T any](v T, files []bot.File) *payload {
	body := jsonPayload(v)
	if len(files) == 0 {
		return body
	}
	buffer := bytes.NewBuffer(make([]byte, 0, len(body.data)+uploadSize(files)+1024))
	form := multipart.NewWriter(buffer)
	add := func(disposition, contentType string, data []byte) {
		// Writes to a buffer cannot fail.
		part, _ := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}})
		_, _ = part.Write(data)
	}
	add(`form-data; name="payload_json"`, body.contentType, body.data)
	for i, file := range files {
		add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", i), file.Name), http.DetectContentType(file.Data), file.Data)
	}
	form.Close()
	return &payload{form.FormDataContentType(), buffer.Bytes()}
}

// choices answers an autocomplete. The list must be there even when empty.
type choices struct {
	Choices []choice `json:"choices"`
}

type choice struct {
	Name  string `json:"name"`
	Value any    `json:"value"` // a string or an int, as the option is
}

// offer leaves out a value that Discord would refuse, since a clipped one
// would name something else.
func offer(suggestions []bot.Suggestion, kind discordgo.ApplicationCommandOptionType) choices {
	list := make([]choice, 0, len(suggestions))
	for _, s := range suggestions {
		c, fits := choice{text.Clip(s.Label, maxLabel), s.Value}, utf8.RuneCountInString(s.Value) <= maxLabel
		if kind == discordgo.ApplicationCommandOptionInteger {
			number, err := strconv.Atoi(s.Value)
			c.Value, fits = number, err == nil
		}
		if fits && len(list) < maxChoices {
			list = append(list, c)
		}
	}
	return choices{list}
}
