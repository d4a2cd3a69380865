package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/bwmarrin/discordgo"
)

// rest calls Discord's HTTP API. discordgo's own client would keep a bucket for
// every reply for ever, make all edits share one lock, and put interaction
// tokens in its errors. Each token is its own rate limit and is used a few
// times at most, so there is nothing to remember between calls.
type rest struct {
	host    *url.URL
	base    string
	token   string
	http    *http.Transport
	timing  *timing
	metrics *metrics
}

const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Forager"

func newREST(cfg Config, timing *timing, metrics *metrics) *rest {
	host := cmp.Or(cfg.API, &url.URL{Scheme: "https", Host: "discord.com"})
	return &rest{
		host:  host,
		base:  host.Scheme + "://" + host.Host + "/api/v" + discordgo.APIVersion,
		token: "Bot " + strings.TrimPrefix(cfg.Token, "Bot "),
		http: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			MaxIdleConnsPerHost: 128,
			IdleConnTimeout:     90 * time.Second,
			TLSHandshakeTimeout: timing.timeout,
			// All replies share one HTTP/2 connection, so its death must be noticed.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		},
		timing:  timing,
		metrics: metrics,
	}
}

// A payload is the body of a call.
type payload struct {
	contentType string
	data        []byte
}

func jsonPayload[T any](v T) *payload {
	data, _ := json.Marshal(v) // the wire types hold nothing that can fail
	return &payload{"application/json", data}
}

// An apiError is an answer from Discord other than success.
type apiError struct {
	status     int
	Code       int             `json:"code"`
	Message    string          `json:"message"`
	Details    json.RawMessage `json:"errors"`
	RetryAfter float64         `json:"retry_after"` // seconds
}

const codeAcknowledged = 40060

func (r apiError) Error() string {
	if r.Message == "" {
		return fmt.Sprintf("HTTP %d", r.status)
	}
	return strings.TrimSpace(fmt.Sprintf("HTTP %d, code %d: %s %s", r.status, r.Code, r.Message, r.Details))
}

// final reports whether the same call would be refused again.
func (r apiError) final() bool {
	return r.status/100 == 4 && r.status != http.StatusTooManyRequests && r.status != http.StatusRequestTimeout
}

// expired reports whether Discord will take nothing more for the interaction.
func (r apiError) expired() bool {
	return r.Code == discordgo.ErrCodeUnknownInteraction || r.Code == discordgo.ErrCodeUnknownWebhook || r.Code == discordgo.ErrCodeInvalidWebhookTokenProvided
}

// asAPIError is zero unless err is Discord's own answer.
func asAPIError(err error) apiError {
	r, _ := errors.AsType[apiError](err)
	return r
}

func retryAfter(err error) time.Duration {
	return time.Duration(asAPIError(err).RetryAfter * float64(time.Second))
}

// asBot makes one call with the bot's token, and decodes the answer into a
// result that is not nil.
func (r *rest) asBot(ctx context.Context, method, path string, body *payload, result any) error {
	if strings.ContainsFunc(r.token, unicode.IsControl) {
		return ErrToken // and no header could carry it
	}
	answer, err := r.call(ctx, method, path, r.token, body)
	switch refused := asAPIError(err); {
	case refused.status == http.StatusUnauthorized && refused.Message != "": // a proxy's page has no message
		return ErrToken
	case err != nil || result == nil:
		return err
	}
	return json.Unmarshal(answer, result)
}

// An attempt is one try at a call whose path holds an interaction's token.
type attempt func(context.Context) error

func (r *rest) attempt(method, path string, body *payload) attempt {
	return func(ctx context.Context) error {
		_, err := r.call(ctx, method, path, "", body)
		return err
	}
}

// deliver repeats a try through rate limits and passing faults, for as long as
// that is of use.
func (r *rest) deliver(try attempt, until time.Time) error {
	retries := r.timing.quickRetry
	mayHaveLanded := false
	for {
		err := try(context.Background())
		if err == nil {
			return nil
		}
		refused := asAPIError(err)
		if refused.Code == codeAcknowledged && mayHaveLanded {
			return nil
		}
		wait := max(retries.next(), retryAfter(err))
		if refused.final() || wait > time.Until(until) {
			return err
		}
		mayHaveLanded = mayHaveLanded || refused.status != http.StatusTooManyRequests
		time.Sleep(wait)
	}
}

// call goes straight to the transport, which follows no redirect and keeps the
// path, and so the interaction's token, out of its errors.
func (r *rest) call(ctx context.Context, method, path, authorization string, body *payload) ([]byte, error) {
	body = cmp.Or(body, &payload{})
	const slowUpload = 10 * time.Microsecond // a byte
	ctx, cancel := context.WithTimeout(ctx, r.timing.timeout+time.Duration(len(body.data))*slowUpload)
	defer cancel()

	req, err := http.NewRequestWithContext(ctx, method, r.base+path, bytes.NewReader(body.data))
	if err != nil {
		return nil, errors.Unwrap(err) // the wrapper quotes the address
	}
	req.Header.Set("User-Agent", userAgent)
	if authorization != "" {
		req.Header.Set("Authorization", authorization)
	}
	if body.contentType != "" {
		req.Header.Set("Content-Type", body.contentType)
	}
	resp, err := r.http.RoundTrip(req)
	if err != nil {
		r.metrics.callFailed(0)
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusNoContent {
		return nil, nil
	}
	answer, err := io.ReadAll(io.LimitReader(resp.Body, 1<<20))
	if resp.StatusCode/100 == 2 {
		return answer, err
	}

	r.metrics.callFailed(resp.StatusCode)
	refused := apiError{status: resp.StatusCode}
	refused.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	_ = json.Unmarshal(answer, &refused) // a proxy's error page is not JSON, and the status says enough
	return nil, refused
}
