package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"forager/bot"
	"forager/bot/internal/text"
	"forager/storage"

	"github.com/bwmarrin/discordgo"
)

// A definition is a command, a subcommand or an option, as registered.
// discordgo's own types would send nulls, and drop a maximum of 0.
type definition struct {
	Type             int          `json:"type"`
	Name             string       `json:"name"`
	Description      string       `json:"description"`
	Required         bool         `json:"required,omitzero"`
	Autocomplete     bool         `json:"autocomplete,omitzero"`
	Choices          []choice     `json:"choices,omitempty"`
	MinValue         *int         `json:"min_value,omitzero"`
	MaxValue         *int         `json:"max_value,omitzero"`
	MaxLength        int          `json:"max_length,omitzero"`
	Options          []definition `json:"options,omitempty"`
	Contexts         []int        `json:"contexts,omitempty"`
	IntegrationTypes []int        `json:"integration_types,omitempty"`
}

const (
	inServers, inDirectMessages = 0, 1 // contexts
	installedInServer           = 0    // integration type
)

var optionTypes = map[bot.OptionKind]discordgo.ApplicationCommandOptionType{
	bot.TextOption:    discordgo.ApplicationCommandOptionString,
	bot.NumberOption:  discordgo.ApplicationCommandOptionInteger,
	bot.SwitchOption:  discordgo.ApplicationCommandOptionBoolean,
	bot.UserOption:    discordgo.ApplicationCommandOptionUser,
	bot.RoleOption:    discordgo.ApplicationCommandOptionRole,
	bot.ChannelOption: discordgo.ApplicationCommandOptionChannel,
	bot.FileOption:    discordgo.ApplicationCommandOptionAttachment,
}

// register overwrites the commands, and calls logIn as soon as a try has not been
// fatal: those of an earlier run can be served while it tries again. If app is
// empty, only a login can name the application.
func (c *Client) register(ctx context.Context, app string, logIn func()) error {
	if app == "" {
		logIn()
		if err := c.awaitLogin(ctx); err != nil {
			return err
		}
		app = c.app
	}
	commands := c.bot.Commands()
	definitions := define(commands, c.cfg.Guild == "")
	err := c.retry(ctx, "registering the commands", c.timing.quotaRetry, func() error {
		registered, err := c.rest.commands(ctx, http.MethodPut, app, c.cfg.Guild, encode(definitions))
		c.commandIDs.Store(new(idsOf(commands, registered)))
		if !isFatal(err) {
			logIn()
		}
		return err
	})
	if err != nil {
		return err
	}
	c.log.Info("commands registered", "commands", len(definitions), "guild", c.cfg.Guild)
	if err = c.awaitLogin(ctx); err == nil && c.cfg.Connected != nil {
		c.cfg.Connected(inviteURL(app))
	}
	return err
}

func (c *Client) awaitLogin(ctx context.Context) error {
	select {
	case <-c.loggedIn:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// A registration is Discord's record of a command or a group.
type registration struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// commandIDs holds an id for each path that can be run. A subcommand has its group's.
type commandIDs map[string]string

func idsOf(commands []bot.Command, registered []registration) commandIDs {
	ids := commandIDs{}
	for _, command := range commands {
		first, _, _ := strings.Cut(command.Path, " ")
		if i := slices.IndexFunc(registered, func(r registration) bool { return r.Name == first }); i >= 0 {
			ids[command.Path] = registered[i].ID
		}
	}
	return ids
}

// inviteURL asks for no permissions, since replies to commands need none.
func inviteURL(app string) string {
	return "https://discord.com/oauth2/authorize?client_id=" + app + "&scope=bot+applications.commands&permissions=0"
}

// commands calls the application's list of commands: a guild's, or with no
// guild the global one.
func (r *rest) commands(ctx context.Context, method string, app string, guild storage.GuildID, body payload) (registered []registration, err error) {
	endpoint := discordgo.EndpointApplicationGlobalCommands(app)
	if guild != "" {
		endpoint = discordgo.EndpointApplicationGuildCommands(app, url.PathEscape(string(guild)))
	}
	err = r.asBot(ctx, method, endpoint, body, &registered)
	// Any other refusal may pass, as a proxy's does, or the daily limit on new commands.
	switch refused := asAPIError(err); {
	case guild != "" && (refused.Code == discordgo.ErrCodeMissingAccess || refused.Code == discordgo.ErrCodeUnknownGuild):
		return nil, notInGuild(app, guild)
	case refused.Code == discordgo.ErrCodeInvalidFormBody:
		return nil, fatalError(fmt.Sprintf("Discord refused the commands (%v). Check DISCORD_GUILD_ID if it is set, and upgrade Forager", refused))
	case errors.Is(err, errStrangeAnswer): // the call succeeded, and the ids are only a nicety
		return nil, nil
	}
	return registered, err
}

// define gathers commands that share a first word under it. None carries
// default permissions, since the bot decides who is a GM.
func define(commands []bot.Command, global bool) []definition {
	tops := []definition{}
	for _, command := range commands {
		first, second, grouped := strings.Cut(command.Path, " ")
		leaf := definition{Name: first, Description: text.Clip(command.Description, maxLabel)}
		for _, option := range command.Options {
			leaf.Options = append(leaf.Options, defineOption(option))
		}
		if !grouped {
			tops = append(tops, leaf)
			continue
		}
		i := slices.IndexFunc(tops, func(top definition) bool { return top.Name == first })
		if i < 0 {
			i = len(tops)
			tops = append(tops, definition{Name: first, Description: text.Clip(command.GroupDescription, maxLabel)})
		}
		leaf.Type, leaf.Name = int(discordgo.ApplicationCommandOptionSubCommand), second
		tops[i].Options = append(tops[i].Options, leaf)
	}
	for i := range tops {
		tops[i].Type = int(discordgo.ChatApplicationCommand)
		if global {
			tops[i].Contexts = []int{inServers, inDirectMessages}
			tops[i].IntegrationTypes = []int{installedInServer}
		}
	}
	return tops
}

func defineOption(option bot.Option) definition {
	d := definition{
		Type:         int(optionTypes[option.Kind]),
		Name:         option.Name,
		Description:  text.Clip(option.Description, maxLabel),
		Required:     option.Required,
		Autocomplete: option.Suggests && len(option.Choices) == 0,
	}
	for _, value := range option.Choices {
		d.Choices = append(d.Choices, choice{Name: value, Value: value})
	}
	switch {
	case option.Kind == bot.NumberOption:
		d.MinValue, d.MaxValue = &option.Min, &option.Max
	case option.Kind == bot.TextOption && d.Autocomplete: // a label may come back in place of its value
		d.MaxLength = max(option.Max, maxLabel)
	case option.Kind == bot.TextOption && len(option.Choices) == 0:
		d.MaxLength = option.Max
	}
	return d
}
