package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// gatewayInfo is where to connect, and within what limits.
type gatewayInfo discordgo.GatewayBotResponse

func (r *rest) gateway(ctx context.Context) (gatewayInfo, error) {
	var g gatewayInfo
	err := r.asBot(ctx, http.MethodGet, discordgo.EndpointGatewayBot, payload{}, &g)
	if err == nil && g.URL == "" {
		err = errors.New("the answer names no gateway")
	}
	g.Shards = max(g.Shards, 1)
	return g, err
}

// concurrency is how many shards may log in at once.
func (g gatewayInfo) concurrency() int {
	return min(max(g.SessionStartLimit.MaxConcurrency, 1), g.Shards)
}

// loginWait is how long until that many logins are within the daily limit.
// Discord resets the token of a bot that exceeds it.
func (g gatewayInfo) loginWait() time.Duration {
	if g.SessionStartLimit.Remaining >= g.concurrency() {
		return 0
	}
	return time.Duration(g.SessionStartLimit.ResetAfter) * time.Millisecond
}

func (c *Client) findGateway(ctx context.Context) (g gatewayInfo, err error) {
	err = c.retry(ctx, "finding the gateway", c.timing.outageRetry, func() error {
		g, err = c.rest.gateway(ctx)
		return err
	})
	return g, err
}

// A loginLock is held by the one shard of a rate limit that may log in now.
type loginLock chan struct{}

// awaitLogin takes the shard's login lock and returns the gateway's address,
// once a login is allowed. It asks Discord each time, since other runs count too.
func (s *shard) awaitLogin(ctx context.Context) (address string, err error) {
	select {
	case s.loginLock <- struct{}{}:
	case <-ctx.Done():
		return "", ctx.Err()
	}
	g, err := s.client.findGateway(ctx)
	if err != nil {
		return "", err
	}
	if wait := g.loginWait(); wait > 0 {
		s.log.Error("today's logins are used up; waiting for more. Look for a second copy of the bot, or one that keeps restarting", "wait", wait)
		err = sleep(ctx, wait)
	}
	return g.URL, err
}

func (l loginLock) releaseAfter(gap time.Duration) { time.AfterFunc(gap, func() { <-l }) }
