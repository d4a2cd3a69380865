package terminal

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"forager/bot"
	"forager/rules"
	"forager/storage"
)

// guild is the one server that all of play happens in.
const guild storage.GuildID = "play"

// A shell turns lines into requests, and holds what lasts from one to the next.
type shell struct {
	bot         referee
	commands    []bot.Command
	dir         folder
	interactive bool // someone reads each warning before typing the next line

	caller  bot.Caller
	channel storage.ChannelID
	offers  offers
	hand    rules.Hand
	badRoll error // why hand is not what was meant
}

func newShell(b referee, dir string) *shell {
	return &shell{
		bot: b, commands: b.Commands(), dir: folder(dir),
		caller: bot.Caller{ID: "gm", Name: "gm"}, channel: "table",
	}
}

func (sh *shell) command(ctx context.Context, line string) bot.Reply {
	command, options, err := parse(sh.commands, line)
	return sh.send(ctx, sh.request(command, options), err)
}

// namesButton reports whether a line is a button's label, and no command's name.
func (sh *shell) namesButton(line string) bool {
	_, err := sh.offers.find(sh.channel, line)
	return err == nil && !slices.ContainsFunc(sh.commands, func(c bot.Command) bool { return sameName(c.Path, line) })
}

func (sh *shell) press(ctx context.Context, label string) bot.Reply {
	req := sh.request(bot.Command{}, nil)
	var err error
	req.Button, err = sh.offers.find(sh.channel, label)
	return sh.send(ctx, req, err)
}

// request turns the names of users, roles and files into what Discord would send.
func (sh *shell) request(command bot.Command, options map[string]string) bot.Request {
	req := bot.Request{
		ID:      storage.RequestID(rand.Text()[:24]),
		Place:   bot.Place{Guild: guild, Channel: sh.channel},
		Caller:  sh.caller,
		Command: command.Path,
		Options: options,
	}
	for _, o := range command.Options {
		switch value := options[o.Name]; {
		case value == "":
		case o.Kind == bot.RoleOption && idOf(value) == "everyone":
			options[o.Name] = string(guild)
		case o.Kind == bot.RoleOption, o.Kind == bot.UserOption:
			options[o.Name] = idOf(value)
		case o.Kind == bot.ChannelOption:
			options[o.Name] = string(channelOf(value))
		case o.Kind == bot.FileOption:
			req.Upload = sh.dir.upload(value)
			options[o.Name] = req.Upload.Name
		}
	}
	return req
}

// send uses up the dice that were set, even on a line that was a mistake, so
// that they never fall to a later command.
func (sh *shell) send(ctx context.Context, req bot.Request, mistake error) bot.Reply {
	if mistake == nil && sh.badRoll != nil {
		mistake = fmt.Errorf("not done, because the :roll before it was wrong: %w. Give the dice again, then this line", sh.badRoll)
	}
	req.Hand, sh.hand, sh.badRoll = sh.hand, nil, nil
	if mistake != nil {
		return errorReply(mistake)
	}

	reply := sh.bot.Handle(ctx, req)
	if reply.Repeat {
		return errorReply(errors.New("that was done already, and is done only once"))
	}
	sh.offers.add(sh.channel, reply.Buttons)
	if reply.Announcement != nil {
		sh.offers.add(sh.channel, reply.Announcement.Buttons)
	}
	return reply
}

// errorReply words an error as a sentence, like the bot's own refusals.
func errorReply(err error) bot.Reply {
	sentence := rules.OneLine(err.Error())
	if !strings.HasSuffix(sentence, "?") {
		sentence += "."
	}
	return bot.Reply{Body: bot.Text(strings.ToUpper(sentence[:1]) + sentence[1:]), Tone: bot.Refusal, Private: true}
}

// idOf is what stands for a user's or role's snowflake.
func idOf(name string) string {
	return strings.ToLower(rules.OneLine(strings.TrimPrefix(name, "@")))
}
