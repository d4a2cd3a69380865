package discord

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"forager/storage"

	"github.com/bwmarrin/discordgo"
)

// Check tests the settings against Discord without logging in, so it is safe
// while the bot runs. Its error says what to fix. The invite link is empty if
// the host in cfg.API does not describe the application. Of cfg, only Token,
// Guild and API are used.
func Check(ctx context.Context, cfg Config) (invite string, err error) {
	rest := New(nil, Config{Token: cfg.Token, API: cfg.API}).rest
	defer rest.http.CloseIdleConnections()
	unreachable := func(err error) error {
		if isFatal(err) {
			return err
		}
		return fmt.Errorf("cannot reach Discord at %s (%w). Check the network, and DISCORD_API_URL if it is set", rest.host.Host, err)
	}

	gateway, err := rest.gateway(ctx)
	if err != nil {
		return "", unreachable(err)
	}
	if wait := gateway.loginWait(); wait > 0 {
		return "", fatalError(fmt.Sprintf("the bot has used up today's logins, and will connect in %s. Look for a second copy, or one that keeps restarting", wait.Round(time.Second)))
	}

	app, err := rest.checkApplication(ctx, cfg.Guild)
	if app != "" {
		invite = inviteURL(app)
	}
	if err != nil {
		return invite, unreachable(err)
	}
	return invite, nil
}

// checkApplication looks for what would keep commands from a bot that has logged
// in. It finds nothing, not even an id, if the host does not describe the application.
func (r *rest) checkApplication(ctx context.Context, guild storage.GuildID) (appID string, err error) {
	var app struct { // discordgo.Application lacks the second field
		ID       string `json:"id"`
		Endpoint string `json:"interactions_endpoint_url"`
	}
	err = r.asBot(ctx, http.MethodGet, discordgo.EndpointApplication("@me"), payload{}, &app)
	switch {
	case asAPIError(err).status == http.StatusNotFound:
		return "", nil
	case err != nil:
		return "", err
	case app.Endpoint != "":
		err = errEndpoint
	case guild != "" && app.ID != "":
		err = r.commands(ctx, http.MethodGet, app.ID, guild, payload{})
	}
	return app.ID, err
}

// checkApplication returns only a fatal error, since the bot can serve without
// an answer.
func (c *Client) checkApplication(ctx context.Context, guild storage.GuildID) error {
	_, err := c.rest.checkApplication(ctx, guild)
	if isFatal(err) {
		return err
	}
	if err != nil && ctx.Err() == nil {
		c.log.Warn("cannot check the application's settings", "error", err)
	}
	return nil
}

// watchEndpoint keeps asking, since the gateway gives no sign when an
// Interactions Endpoint URL takes the commands away.
func (c *Client) watchEndpoint(ctx context.Context) error {
	for sleep(ctx, c.timing.checkEvery) == nil {
		if err := c.checkApplication(ctx, ""); err != nil {
			return err
		}
	}
	return ctx.Err()
}
