package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"forager/storage"

	"github.com/bwmarrin/discordgo"
)

// Check tests the settings against Discord without logging in, so it is safe
// while the bot runs. Its error has a line for each thing to fix. The invite
// link is empty if the host in cfg.API does not describe the application. Of
// cfg, only Token, Guild and API are used.
func Check(ctx context.Context, cfg Config) (invite string, err error) {
	rest := New(nil, Config{Token: cfg.Token, API: cfg.API}).rest
	defer rest.http.CloseIdleConnections()

	gateway, err := rest.gateway(ctx)
	if err != nil {
		return "", rest.diagnose(err)
	}
	var spent error
	if wait := gateway.loginWait(); wait > 0 {
		spent = fmt.Errorf("the bot has all but used up today's logins, and will connect in %s. Look for a second copy, or one that keeps restarting", wait.Round(time.Second))
	}
	app, err := rest.checkApplication(ctx, cfg.Guild)
	if app.ID != "" {
		invite = inviteURL(app.ID)
	}
	return invite, errors.Join(spent, rest.diagnose(err), app.checkInvite())
}

// diagnose says whose fault a failed call is, and what to do.
func (r *rest) diagnose(err error) error {
	switch refused := asAPIError(err); {
	case err == nil, isFatal(err):
		return err
	case refused.final(), errors.Is(err, errStrangeAnswer):
		return fmt.Errorf("%s answered, but not as Discord should (%w). Check DISCORD_API_URL if it is set, and any proxy", r.host.Host, err)
	case refused.status != 0:
		return fmt.Errorf("%s answered with an error (%w). Try again later, and see https://discordstatus.com", r.host.Host, err)
	}
	return fmt.Errorf("cannot reach Discord at %s (%w). Check the network, and DISCORD_API_URL if it is set", r.host.Host, err)
}

// An application is the bot's settings in the developer portal.
// discordgo.Application lacks half of these.
type application struct {
	ID        string           `json:"id"`
	Endpoint  string           `json:"interactions_endpoint_url"`
	CodeGrant bool             `json:"bot_require_code_grant"`
	Installs  map[int]struct{} `json:"integration_types_config"`
}

// checkInvite looks for what would keep the bot from joining a server. It goes
// on working in those that it has joined.
func (a application) checkInvite() (err error) {
	const open = ", so the invite link will fail. At " + portal + " open your application and "
	if _, allowed := a.Installs[installedInServer]; !allowed && len(a.Installs) > 0 {
		err = errors.New("the application cannot be installed in servers" + open + "tick Guild Install under Installation")
	}
	if a.CodeGrant {
		err = errors.Join(err, errors.New("the bot requires a code grant"+open+"turn off Requires OAuth2 Code Grant under Bot"))
	}
	return err
}

// checkApplication looks for what would keep commands from a bot that has logged
// in. It finds nothing, not even an id, if the host does not describe the application.
func (r *rest) checkApplication(ctx context.Context, guild storage.GuildID) (app application, err error) {
	err = r.asBot(ctx, http.MethodGet, discordgo.EndpointApplication("@me"), payload{}, &app)
	switch {
	case asAPIError(err).status == http.StatusNotFound:
		return application{}, nil
	case err != nil:
		return application{}, err
	case app.Endpoint != "":
		err = errEndpoint
	case guild != "" && app.ID != "":
		_, err = r.commands(ctx, http.MethodGet, app.ID, guild, payload{})
	}
	return app, err
}

// checkApplication returns only a fatal error, since the bot can serve without
// an answer.
func (c *Client) checkApplication(ctx context.Context, guild storage.GuildID) (application, error) {
	app, err := c.rest.checkApplication(ctx, guild)
	if isFatal(err) {
		return app, err
	}
	if err != nil && ctx.Err() == nil {
		c.log.Warn("cannot check the application's settings", "error", err)
	}
	return app, nil
}

// watchEndpoint keeps asking, since the gateway gives no sign when an
// Interactions Endpoint URL takes the commands away.
func (c *Client) watchEndpoint(ctx context.Context) error {
	for sleep(ctx, c.timing.checkEvery) == nil {
		if _, err := c.checkApplication(ctx, ""); err != nil {
			return err
		}
	}
	return ctx.Err()
}
