package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/bwmarrin/discordgo"
)

// rest calls Discord's HTTP API.
type rest struct {
	host    *url.URL
	http    *http.Transport
	session *discordgo.Session // without the token, which a reply does not need
	token   string
	timing  *timing
	metrics *metrics
}

const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Forager"

func newREST(cfg Config, timing *timing, metrics *metrics) *rest {
	r := &rest{
		host: cmp.Or(cfg.API, &url.URL{Scheme: "https", Host: "discord.com"}),
		http: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			MaxIdleConnsPerHost: 128,
			DisableCompression:  true, // most answers are empty
			IdleConnTimeout:     90 * time.Second,
			TLSHandshakeTimeout: timing.timeout,
			// All replies share one HTTP/2 connection, so its death must be noticed.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		},
		token:   "Bot " + strings.TrimPrefix(cfg.Token, "Bot "),
		timing:  timing,
		metrics: metrics,
	}
	r.session = &discordgo.Session{Client: &http.Client{Transport: r}, UserAgent: userAgent}
	return r
}

// A payload is the body of a call. The zero value is none.
type payload struct {
	contentType string
	data        []byte
}

// encode makes v JSON, in a form with the files if there are any.
func encode(v any, files ...*discordgo.File) (p payload) {
	// Neither can fail, since the files are in memory and the types are ours.
	if len(files) == 0 {
		p.contentType = "application/json"
		p.data, _ = json.Marshal(v)
	} else {
		p.contentType, p.data, _ = discordgo.MultipartBodyWithJSON(v, files)
	}
	return p
}

// asBot makes one call with the bot's token, and decodes the answer into result.
func (r *rest) asBot(ctx context.Context, method, endpoint string, body payload, result any) error {
	if strings.ContainsFunc(r.token, unicode.IsControl) {
		return ErrToken // and no header could carry it
	}
	answer, err := r.call(ctx, method, endpoint, body, discordgo.WithHeader("Authorization", r.token))
	switch refused := asAPIError(err); {
	case refused.status == http.StatusUnauthorized && refused.Message != "": // a proxy's page has no message
		return ErrToken
	case err == nil && json.Unmarshal(answer, result) != nil:
		return errStrangeAnswer
	}
	return err
}

// deliver repeats a call that answers an interaction, through rate limits and
// passing faults, for as long as that is of use.
func (r *rest) deliver(method, endpoint string, body payload, until time.Time) error {
	retries := r.timing.quickRetry
	mayHaveLanded := false
	for {
		_, err := r.call(context.Background(), method, endpoint, body)
		if err == nil {
			return nil
		}
		refused := asAPIError(err)
		if refused.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged && mayHaveLanded {
			return nil
		}
		wait := max(retries.next(), refused.wait())
		if refused.final() || wait > time.Until(until) {
			return err
		}
		mayHaveLanded = mayHaveLanded || refused.status != http.StatusTooManyRequests
		time.Sleep(wait)
	}
}

func (r *rest) call(ctx context.Context, method, endpoint string, body payload, options ...discordgo.RequestOption) ([]byte, error) {
	const slowUpload = 10 * time.Microsecond // a byte
	ctx, cancel := context.WithTimeout(ctx, r.timing.timeout+time.Duration(len(body.data))*slowUpload)
	defer cancel()

	// A lasting limiter would keep a bucket for every reply for ever, and make all
	// edits share one lock. Each interaction's token is its own rate limit and is
	// used a few times at most, so there is nothing to remember between calls.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	answer, err := r.session.RequestWithLockedBucket(method, endpoint, body.contentType, body.data, bucket, 0, append(options, discordgo.WithContext(ctx))...)
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err // the wrapper quotes the address, and so the interaction's token
	}
	return answer, err
}

// RoundTrip carries discordgo's calls to the configured host. It makes an
// apiError of every answer but success, since discordgo would repeat a POST
// after a 502, sleep through a context on a 429, and lose the status of either.
func (r *rest) RoundTrip(req *http.Request) (*http.Response, error) {
	address, moved := *req.URL, *req
	address.Scheme, address.Host = r.host.Scheme, r.host.Host
	moved.URL, moved.Host = &address, ""
	resp, err := r.http.RoundTrip(&moved)
	if err != nil {
		r.metrics.callFailed(0)
		return nil, err
	}
	const longestAnswer = 1 << 20
	resp.Body = http.MaxBytesReader(nil, resp.Body, longestAnswer)
	if resp.StatusCode/100 == 2 {
		return resp, nil
	}

	defer resp.Body.Close()
	r.metrics.callFailed(resp.StatusCode)
	refused := apiError{status: resp.StatusCode}
	refused.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	_ = json.NewDecoder(resp.Body).Decode(&refused) // a proxy's error page is not JSON, and the status says enough
	return nil, refused
}
