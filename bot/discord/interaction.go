package discord

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"forager/bot"
	"forager/bot/internal/slice"
	"forager/rules"
	"forager/storage"

	"github.com/bwmarrin/discordgo"
)

// An interaction is what the bot needs of an INTERACTION_CREATE event.
// discordgo.Interaction has no channel, and comes out empty if the pressed
// message has a component that it does not know.
type interaction struct {
	ID        string                    `json:"id"`
	Token     string                    `json:"token"`
	Type      discordgo.InteractionType `json:"type"`
	GuildID   storage.GuildID           `json:"guild_id"`
	ChannelID string                    `json:"channel_id"`
	Channel   discordgo.Channel         `json:"channel"`
	Member    discordgo.Member          `json:"member"` // in a server
	User      *discordgo.User           `json:"user"`   // in a direct message
	Message   struct {
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"` // whose button was pressed
	// Data serves commands and presses alike. Its id is left out: a command's is
	// a string, and a button's a number.
	Data struct {
		Name     string       `json:"name"`
		Options  []*option    `json:"options"`
		Resolved resolved     `json:"resolved"`
		Button   bot.ButtonID `json:"custom_id"`
	} `json:"data"`
}

// resolved is what the ids in options stand for.
type resolved struct {
	Users       map[string]discordgo.User               `json:"users"`
	Members     map[string]discordgo.Member             `json:"members"`
	Attachments map[string]*discordgo.MessageAttachment `json:"attachments"`
}

type option = discordgo.ApplicationCommandInteractionDataOption

// request also returns the option being typed, if this is an autocomplete.
func (in *interaction) request(files *rest) (req bot.Request, focused option) {
	req = bot.Request{ID: storage.RequestID(in.ID), Place: in.place(), Caller: in.caller(), Command: in.Data.Name, Button: in.Data.Button}
	req.Names = in.names()
	options := in.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		req.Command += " " + options[0].Name
		options = options[0].Options
	}
	if len(options) > 0 {
		req.Options = make(map[string]string, len(options))
	}
	for _, o := range options {
		value := valueOf(o)
		if file := in.Data.Resolved.Attachments[value]; file != nil && o.Type == discordgo.ApplicationCommandOptionAttachment {
			value, req.Upload = file.Filename, files.upload(file)
		}
		req.Options[o.Name] = value
		if o.Focused {
			focused = *o
		}
	}
	return req, focused
}

// valueOf goes by the value's own type. discordgo's accessors go by the option's,
// and panic on a number still being typed, which arrives as a string.
func valueOf(o *option) string {
	switch value := o.Value.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	default:
		return fmt.Sprint(value)
	}
}

func (in *interaction) place() bot.Place {
	place := bot.Place{Guild: in.GuildID, Channel: storage.ChannelID(cmp.Or(in.ChannelID, in.Channel.ID))}
	// The parent of anything but a thread is its category.
	if in.Channel.IsThread() {
		place.Parent = storage.ChannelID(in.Channel.ParentID)
		place.PrivateThread = in.Channel.Type == discordgo.ChannelTypeGuildPrivateThread
	}
	return place
}

func (in *interaction) caller() bot.Caller {
	user := cmp.Or(in.Member.User, in.User, &discordgo.User{})
	return bot.Caller{
		ID:            rules.UserID(user.ID),
		Name:          displayName(in.Member.Nick, user),
		Roles:         slice.Map(in.Member.Roles, func(id string) storage.RoleID { return storage.RoleID(id) }),
		ManagesServer: in.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
	}
}

// names is what the server calls the users who were given in options.
func (in *interaction) names() map[rules.UserID]string {
	resolved := in.Data.Resolved
	if resolved.Users == nil {
		return nil
	}
	names := map[rules.UserID]string{}
	for id, user := range resolved.Users {
		names[rules.UserID(id)] = displayName(resolved.Members[id].Nick, &user)
	}
	return names
}

func displayName(nick string, user *discordgo.User) string {
	return cmp.Or(nick, user.GlobalName, user.Username)
}

// age is how long ago Discord made the interaction. An age that no replay could
// have says only that a clock is wrong.
func (in *interaction) age(now time.Time) time.Duration {
	made, err := discordgo.SnowflakeTimestamp(in.ID)
	if age := now.Sub(made); err == nil && age > 0 && age < 24*time.Hour {
		return age
	}
	return 0
}
