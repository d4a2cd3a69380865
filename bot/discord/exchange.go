package discord

import (
	"cmp"
	"net/http"
	"time"

	"forager/bot"

	"github.com/bwmarrin/discordgo"
)

// An exchange is an interaction and what has been said to it so far.
type exchange struct {
	*interaction
	client  *Client
	arrived time.Time
	state   state
	giveUp  time.Time // on all calls after the first response; set by the first of them
}

// A state is what Discord shows for an interaction. The first response fixes
// who can see the original message, and the next one sent fills a placeholder,
// whatever its own flags say.
type state int

const (
	unanswered state = iota
	publicPlaceholder
	privatePlaceholder
	updateDeferred // the pressed message stands, and is the original
	settled
)

const (
	firstResponseWithin = 3 * time.Second
	// keepTrying is far less than a token's life, so that an outage holds up
	// neither new work nor a shutdown for long.
	keepTrying = 20 * time.Second
	// quickUpload is the most that is sure to be sent within the first response's time.
	quickUpload = 256 << 10
)

// deferReply is the first response when the reply is not ready. Unless its error
// is final, Discord may have taken it.
func (x *exchange) deferReply(private, replaces bool) error {
	x.client.metrics.deferrals.Inc()
	switch {
	case replaces && x.Type == discordgo.InteractionMessageComponent:
		x.state = updateDeferred
		return x.respond(discordgo.InteractionResponseDeferredMessageUpdate, nil)
	case private:
		x.state = privatePlaceholder
		return x.respond(discordgo.InteractionResponseDeferredChannelMessageWithSource, map[string]any{"flags": discordgo.MessageFlagsEphemeral})
	default:
		x.state = publicPlaceholder
		return x.respond(discordgo.InteractionResponseDeferredChannelMessageWithSource, nil)
	}
}

// answer sends a reply and its announcement. If the reply cannot be shown, the
// caller is told so rather than left waiting. The announcement follows while
// the token lives, since a call that seemed to fail may have reached Discord.
func (x *exchange) answer(reply bot.Reply) error {
	err := x.send(reply)
	switch refused := asAPIError(err); {
	case refused.expired():
		return err
	case x.showsPlaceholder() && !refused.final() && refused.RetryAfter == 0:
		err = x.send(reply) // a notice could overwrite an edit that did land
	case refused.final():
		// The reply's error is the one to log.
		_ = x.send(bot.Reply{Body: "Discord would not show Forager's reply. Any change was made, and /log has it.", Tone: bot.Caution, Private: reply.Private})
	}
	if reply.Announcement == nil {
		return err
	}
	public := *reply.Announcement
	public.Private = false
	return cmp.Or(err, x.followUp(public))
}

// send shows a reply to those it is meant for, whatever was foreseen.
func (x *exchange) send(reply bot.Reply) (err error) {
	replaces := reply.Replaces && x.Type == discordgo.InteractionMessageComponent &&
		(!reply.Private || x.Message.Flags&discordgo.MessageFlagsEphemeral != 0)
	if x.state == unanswered && uploadSize(reply.Files) > quickUpload {
		if err := x.deferReply(reply.Private, replaces); asAPIError(err).final() {
			return err
		}
	}

	switch {
	case x.state == unanswered && replaces:
		err = x.respond(discordgo.InteractionResponseUpdateMessage, x.client.replacement(reply), filesOf(reply)...)
	case x.state == unanswered:
		err = x.respond(discordgo.InteractionResponseChannelMessageWithSource, x.client.newMessage(reply), filesOf(reply)...)
	case x.state == updateDeferred && replaces,
		x.state == publicPlaceholder && !reply.Private,
		x.state == privatePlaceholder && reply.Private:
		err = x.edit(reply)
	default:
		pointer := bot.Text("Answered in the channel.")
		if reply.Private {
			pointer = "Answered privately."
		}
		if err = x.fillPlaceholder(pointer); err == nil {
			err = x.followUp(reply)
		}
	}
	if err == nil {
		x.state = settled
	}
	return err
}

func (x *exchange) showsPlaceholder() bool {
	return x.state == publicPlaceholder || x.state == privatePlaceholder
}

func (x *exchange) fillPlaceholder(words bot.Text) error {
	if !x.showsPlaceholder() {
		return nil
	}
	if err := x.edit(bot.Reply{Body: words}); err != nil {
		return err
	}
	x.state = settled
	return nil
}

func (x *exchange) suggest(suggestions []bot.Suggestion, kind discordgo.ApplicationCommandOptionType) error {
	return x.respond(discordgo.InteractionApplicationCommandAutocompleteResult, newChoices(suggestions, kind))
}

// respond sends the first response.
func (x *exchange) respond(kind discordgo.InteractionResponseType, data any, files ...*discordgo.File) error {
	body := encode(struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitzero"`
	}{kind, data}, files...)
	return x.client.rest.deliver(http.MethodPost, discordgo.EndpointInteractionResponse(x.ID, x.Token), body, x.arrived.Add(firstResponseWithin))
}

func (x *exchange) edit(reply bot.Reply) error {
	return x.webhook(http.MethodPatch, discordgo.EndpointInteractionResponseActions(x.client.app, x.Token), encode(x.client.replacement(reply), filesOf(reply)...))
}

// followUp may post twice, since Discord cannot tell a retry from a new message.
// That changes nothing in the game, whereas a lost one hides a change.
func (x *exchange) followUp(reply bot.Reply) error {
	return x.webhook(http.MethodPost, discordgo.EndpointFollowupMessage(x.client.app, x.Token), encode(x.client.newMessage(reply), filesOf(reply)...))
}

func (x *exchange) webhook(method, endpoint string, body payload) error {
	x.giveUp = cmp.Or(x.giveUp, time.Now().Add(keepTrying))
	return x.client.rest.deliver(method, endpoint, body, x.giveUp)
}
