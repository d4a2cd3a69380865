package discord

import (
	"cmp"
	"context"
	"crypto/rand"
	"runtime/debug"
	"strings"
	"time"

	"forager/bot"
	"forager/bot/internal/text"
	"forager/storage"

	"github.com/bwmarrin/discordgo"
)

const (
	// startWithin is how long a command may wait its turn, download included.
	startWithin = 30 * time.Second
	// suggestWithin leaves time to say that there is nothing to suggest.
	suggestWithin = 2 * time.Second
)

var busy = refusal(text.Busy)

func refusal(why bot.Text) bot.Reply {
	return bot.Reply{Body: why, Tone: bot.Refusal, Private: true}
}

// receive runs on the goroutine that reads the gateway, so it only decides.
func (c *Client) receive(in *interaction, unread error) {
	x := &exchange{interaction: in, client: c, arrived: time.Now()}
	if unread != nil {
		c.log.Warn("cannot read all of an interaction", "interaction", x.ID, "error", unread)
		x.Type = 0 // half a command must not run
	}
	if x.ID == "" || x.Token == "" {
		return
	}
	// Threads count against their channel, whose campaign they usually share.
	place := x.place()
	channel := cmp.Or(place.Parent, place.Channel)
	switch c.admission.admit(storage.RequestID(x.ID), channel) {
	case admitted:
		go func() {
			defer c.admission.release(channel)
			x.finish(x.serve())
		}()
	case overloaded:
		go func() {
			defer c.admission.releaseBusy()
			x.finish(tooBusy, x.decline(busy))
		}()
	case ignored:
		c.metrics.outcomes[dropped].Inc()
	}
}

func (x *exchange) serve() (result outcome, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			result, err = failed, x.decline(x.panicked(cause))
		}
	}()
	req, focused := x.request(x.client.rest)
	if x.Channel.IsThread() && req.Place.Parent == "" { // taken for a channel, it could start a second campaign
		return refused, x.decline(refusal("Discord did not say which channel this thread is in, so nothing was changed. Try again, or play in the channel itself."))
	}
	switch x.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionMessageComponent:
		return x.run(req)
	case discordgo.InteractionApplicationCommandAutocomplete:
		ctx, cancel := context.WithTimeout(context.Background(), suggestWithin)
		defer cancel()
		return suggested, x.suggest(x.client.bot.Suggest(ctx, req, focused.Name), focused.Type)
	default:
		return refused, x.decline(refusal("Forager cannot read what Discord sent, and nothing was changed. Type the command again, or see /help."))
	}
}

func (x *exchange) run(req bot.Request) (outcome, error) {
	reply, err := x.handle(req)
	switch {
	case asAPIError(err).final():
		return undelivered, err
	case reply.Repeat: // nothing is said, unless a placeholder would spin for ever
		return dropped, x.fillPlaceholder("That was done already, and /log has it.")
	}
	return outcomeOf(reply), x.answer(reply)
}

// handle gets the bot's reply, and defers the answer if that takes long. Nothing
// is started that nobody could see. The error is the deferral's.
func (x *exchange) handle(req bot.Request) (reply bot.Reply, err error) {
	c := x.client
	ctx, cancel := context.WithTimeout(context.Background(), startWithin)
	defer cancel()

	age := x.age(x.arrived)
	if age >= c.timing.deferAfter {
		if err := x.deferReply(c.bot.Foresee(req)); err != nil {
			reply = busy
			reply.Private = x.state != publicPlaceholder
			return reply, err
		}
		return c.bot.Handle(ctx, req), nil
	}

	deferral := make(chan error, 1)
	timer := time.AfterFunc(c.timing.deferAfter-age, func() {
		err := x.deferReply(c.bot.Foresee(req))
		if err != nil {
			cancel()
		}
		deferral <- err
	})
	defer func() {
		if !timer.Stop() {
			err = <-deferral
		}
	}()
	return c.bot.Handle(ctx, req), nil
}

// decline answers without the bot. An autocomplete can only be offered nothing.
func (x *exchange) decline(reply bot.Reply) error {
	if x.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return x.suggest(nil, 0)
	}
	return x.answer(reply)
}

func (x *exchange) panicked(cause any) bot.Reply {
	reference := rand.Text()[:8]
	x.client.log.Error("panic", "reference", reference, "interaction", x.ID, "cause", cause, "stack", string(debug.Stack()))
	return bot.Reply{
		Body:    "Something went wrong in Forager. Its host can find it in the log under " + bot.Code.In(reference) + ".",
		Tone:    bot.Fault,
		Private: true,
	}
}

func (x *exchange) finish(result outcome, err error) {
	c := x.client
	if err != nil {
		result = undelivered
		cause := strings.ReplaceAll(err.Error(), x.Token, "…") // a proxy's error may quote the path
		c.log.Warn("cannot answer an interaction", "interaction", x.ID, "command", x.Data.Name, "channel", x.ChannelID, "error", cause)
	}
	c.metrics.outcomes[result].Inc()
	c.metrics.seconds.Observe(time.Since(x.arrived).Seconds())
}
