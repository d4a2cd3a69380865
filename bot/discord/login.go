package discord

import (
	"context"
	"errors"
	"net/http"
	"time"
)

// gatewayInfo is where to connect, and within what limits.
type gatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		Remaining      int `json:"remaining"`
		ResetAfter     int `json:"reset_after"` // milliseconds
		MaxConcurrency int `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

func (r *rest) gateway(ctx context.Context) (gatewayInfo, error) {
	var g gatewayInfo
	err := r.asBot(ctx, http.MethodGet, "/gateway/bot", nil, &g)
	if err == nil && g.URL == "" {
		err = errors.New("the answer names no gateway")
	}
	g.Shards = max(g.Shards, 1)
	return g, err
}

// lanes is how many shards may log in at once.
func (g gatewayInfo) lanes() int { return min(max(g.Limit.MaxConcurrency, 1), g.Shards) }

// loginWait is how long until a login in every lane is within the daily limit.
// Discord resets the token of a bot that exceeds it.
func (g gatewayInfo) loginWait() time.Duration {
	if g.Limit.Remaining >= g.lanes() {
		return 0
	}
	return time.Duration(g.Limit.ResetAfter) * time.Millisecond
}

func (c *Client) findGateway(ctx context.Context) (g gatewayInfo, err error) {
	err = c.retry(ctx, "finding the gateway", c.timing.outageRetry, func() error {
		g, err = c.rest.gateway(ctx)
		return err
	})
	return g, err
}

// A lane is held by the one shard of a rate limit that may log in now.
type lane chan struct{}

// awaitLogin takes the shard's lane and returns the gateway's address, once a
// login is allowed. It asks Discord each time, since other runs count too.
func (s *shard) awaitLogin(ctx context.Context) (address string, err error) {
	select {
	case s.lane <- struct{}{}:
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

func (l lane) releaseAfter(gap time.Duration) { time.AfterFunc(gap, func() { <-l }) }
