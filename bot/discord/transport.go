package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A transport carries discordgo's calls to the configured host. It makes an
// apiError of every answer but success, since discordgo would repeat a POST
// after a 502, sleep through a context on a 429, and lose the status of either.
type transport struct {
	host    *url.URL
	http    *http.Transport
	metrics *metrics
}

func newTransport(host *url.URL, timeout time.Duration, metrics *metrics) *transport {
	return &transport{host: host, metrics: metrics, http: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		MaxIdleConnsPerHost: 128,
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: timeout,
		// All replies share one HTTP/2 connection, so its death must be noticed.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}}
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	address, moved := *req.URL, *req
	address.Scheme, address.Host = t.host.Scheme, t.host.Host
	moved.URL, moved.Host = &address, ""
	resp, err := t.http.RoundTrip(&moved)
	if err != nil {
		t.metrics.callFailed(0)
		return nil, err
	}
	const longestAnswer = 1 << 20
	resp.Body = http.MaxBytesReader(nil, resp.Body, longestAnswer)
	if resp.StatusCode/100 == 2 {
		return resp, nil
	}

	defer resp.Body.Close()
	t.metrics.callFailed(resp.StatusCode)
	refused := apiError{status: resp.StatusCode}
	refused.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	_ = json.NewDecoder(resp.Body).Decode(&refused) // a proxy's error page is not JSON, and the status says enough
	return nil, refused
}

// An apiError is an answer from Discord other than success.
type apiError struct {
	discordgo.APIErrorMessage
	Details    json.RawMessage `json:"errors"`
	RetryAfter float64         `json:"retry_after"` // seconds
	status     int
}

// asAPIError is zero unless err is Discord's own answer.
func asAPIError(err error) apiError {
	e, _ := errors.AsType[apiError](err)
	return e
}

func (e apiError) Error() string {
	if e.Message == "" {
		return fmt.Sprintf("HTTP %d", e.status)
	}
	return strings.TrimSpace(fmt.Sprintf("HTTP %d, code %d: %s %s", e.status, e.Code, e.Message, e.Details))
}

// final reports whether the same call would be refused again.
func (e apiError) final() bool {
	return e.status/100 == 4 && e.status != http.StatusTooManyRequests && e.status != http.StatusRequestTimeout
}

// expired reports whether Discord will take nothing more for the interaction.
func (e apiError) expired() bool {
	return e.Code == discordgo.ErrCodeUnknownInteraction || e.Code == discordgo.ErrCodeUnknownWebhook || e.Code == discordgo.ErrCodeInvalidWebhookTokenProvided
}

func (e apiError) wait() time.Duration { return time.Duration(e.RetryAfter * float64(time.Second)) }
