package discord

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"forager/bot"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"

	"github.com/bwmarrin/discordgo"
)

// Discord's limits, in code points and items. The footer's is lowered so that
// the texts of an embed cannot pass 6,000 together.
const (
	maxContent     = 2000
	maxDescription = 4096
	maxFooter      = 1024
	maxAltText     = 1024
	maxLabel       = 100 // of a command, an option or a choice
	maxButtonLabel = 80
	maxChoices     = 25
	maxButtons     = 25
	buttonsInRow   = 5
)

// A message is a reply as Discord takes it, in a response, an edit or a follow-up.
// discordgo has a type for each, and none can describe a file.
type message struct {
	Content         string                           `json:"content"`
	Embeds          []discordgo.MessageEmbed         `json:"embeds"`
	Rows            []row                            `json:"components,omitzero"`
	Attachments     []attachment                     `json:"attachments,omitzero"`
	Flags           discordgo.MessageFlags           `json:"flags,omitzero"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
}

// discordgo's rows and buttons marshal themselves, each level afresh, which
// adds half to the cost of encoding a reply.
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

type attachment struct {
	Index       string `json:"id"`
	Name        string `json:"filename"`
	Description string `json:"description,omitzero"`
}

// Only an empty list is documented to ping nobody, and nil would be sent as null.
var pingNobody = discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}

var colors = map[bot.Tone]int{
	bot.Neutral: 0x8a7f66,
	bot.Good:    0x4f9d4a,
	bot.Caution: 0xe0a526,
	bot.Harm:    0xc8402f,
	bot.Refusal: 0x7f8794,
	bot.Fault:   0x8e4fa8,
}

var buttonStyles = map[bot.Tone]discordgo.ButtonStyle{bot.Good: discordgo.PrimaryButton, bot.Harm: discordgo.DangerButton}

// newMessage puts the headline in the content and the rest in an embed, since a
// reader who has link previews off is shown no embed.
func (c *Client) newMessage(reply bot.Reply) message {
	r := renderer{*c.commandIDs.Load(), reply.Names}
	headline, rest := r.split(reply)
	m := message{Content: r.markdown(headline, maxContent), Embeds: embeds(reply, r.markdown(rest, maxDescription)), AllowedMentions: pingNobody}
	if strings.TrimSpace(m.Content) == "" {
		m.Content = zeroWidth // an empty message is refused
	}
	if reply.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	for buttons := range slices.Chunk(slice.Head(reply.Buttons, maxButtons), buttonsInRow) {
		m.Rows = append(m.Rows, row{discordgo.ActionsRowComponent, slice.Map(buttons, newButton)})
	}
	for i, file := range reply.Files {
		m.Attachments = append(m.Attachments, attachment{strconv.Itoa(i), file.Name, text.Clip(file.Description, maxAltText)})
	}
	return m
}

// replacement is a message that takes another's place. It cannot change who
// sees it, and whatever it leaves out would be kept.
func (c *Client) replacement(reply bot.Reply) message {
	m := c.newMessage(reply)
	m.Flags = 0
	m.Rows = append([]row{}, m.Rows...)
	m.Attachments = append([]attachment{}, m.Attachments...)
	return m
}

// split finds a reply's headline. With no title, as in a refusal, that is all of
// the body if it fits, and else its first line.
func (r renderer) split(reply bot.Reply) (headline, rest bot.Text) {
	if reply.Title != "" {
		return bot.Bold.In(reply.Title), reply.Body
	}
	if utf8.RuneCountInString(r.render(reply.Body)) <= maxContent {
		return reply.Body, ""
	}
	first, others, _ := strings.Cut(string(reply.Body), "\n")
	return bot.Text(first), bot.Text(others)
}

// embeds has one embed, or none if it would be empty. That has no title, where
// some clients read markdown and others show its escapes.
func embeds(reply bot.Reply, description string) []discordgo.MessageEmbed {
	e := discordgo.MessageEmbed{Description: strings.TrimSpace(description), Color: colors[reply.Tone]}
	if reply.Footer != "" {
		e.Footer = &discordgo.MessageEmbedFooter{Text: text.Clip(reply.Footer, maxFooter)} // Discord reads no markdown there
	}
	if i := slices.IndexFunc(reply.Files, func(f bot.File) bool { return path.Ext(f.Name) == ".png" }); i >= 0 {
		e.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + reply.Files[i].Name}
	}
	if e.Description == "" && e.Footer == nil && e.Image == nil {
		return []discordgo.MessageEmbed{}
	}
	return []discordgo.MessageEmbed{e}
}

func newButton(b bot.Button) button {
	style := cmp.Or(buttonStyles[b.Tone], discordgo.SecondaryButton)
	return button{discordgo.ButtonComponent, style, text.Clip(b.Label, maxButtonLabel), b.ID}
}

func uploadSize(files []bot.File) (size int) {
	for _, file := range files {
		size += len(file.Data)
	}
	return size
}

func filesOf(reply bot.Reply) []*discordgo.File {
	return slice.Map(reply.Files, func(f bot.File) *discordgo.File {
		return &discordgo.File{Name: f.Name, ContentType: http.DetectContentType(f.Data), Reader: bytes.NewReader(f.Data)}
	})
}

type choice = discordgo.ApplicationCommandOptionChoice

// choices answers an autocomplete. Discord requires the list even when it is
// empty, and discordgo would leave it out.
type choices struct {
	Choices []choice `json:"choices"`
}

// newChoices leaves out a value that Discord would refuse, since a clipped one
// would name something else.
func newChoices(suggestions []bot.Suggestion, kind discordgo.ApplicationCommandOptionType) choices {
	list := make([]choice, 0, len(suggestions))
	for _, s := range suggestions {
		c := choice{Name: text.Clip(s.Label, maxLabel), Value: s.Value}
		fits := utf8.RuneCountInString(s.Value) <= maxLabel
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
