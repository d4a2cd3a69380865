package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"mime"
	"mime/multipart"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// A Route is one kind of call to the HTTP API.
type Route string

// The routes that the stand-in serves.
const (
	FindGateway     Route = "find gateway"
	ShowApplication Route = "show application"
	ListCommands    Route = "list commands"
	Overwrite       Route = "overwrite commands"
	Callback        Route = "callback"
	Edit            Route = "edit"
	FollowUp        Route = "follow-up"
	Download        Route = "download"
)

// A call is a request with its body read.
type call struct {
	*http.Request
	json  []byte
	files []File // in the order of their parts
}

// An apiError is Discord's refusal of a call.
type apiError struct {
	status     int
	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after,omitzero"`
	violation  bool    // the bot should never have made the call
}

func (e apiError) Error() string { return e.Message }

var (
	errUnauthorized       = apiError{status: http.StatusUnauthorized, Message: "401: Unauthorized"}
	errMissingAccess      = apiError{status: http.StatusForbidden, Code: 50001, Message: "Missing Access"}
	errUnknownInteraction = apiError{status: http.StatusNotFound, Code: 10062, Message: "Unknown interaction"}
	errUnknownWebhook     = apiError{status: http.StatusNotFound, Code: 10015, Message: "Unknown Webhook"}
	errWebhookToken       = apiError{status: http.StatusUnauthorized, Code: 50027, Message: "Invalid Webhook Token"}
	errAcknowledged       = apiError{status: http.StatusBadRequest, Code: 40060, Message: "Interaction has already been acknowledged."}
	errEmpty              = apiError{status: http.StatusBadRequest, Code: 50006, Message: "Cannot send an empty message", violation: true}
	errTooLarge           = apiError{status: http.StatusRequestEntityTooLarge, Code: 40005, Message: "Request entity too large", violation: true}
	errNoRoute            = apiError{status: http.StatusNotFound, Message: "404: Not Found", violation: true}
)

func invalid(format string, args ...any) error {
	return apiError{status: http.StatusBadRequest, Code: 50035, Message: "Invalid Form Body: " + fmt.Sprintf(format, args...), violation: true}
}

// An endpoint returns the body of its answer, or nil for none.
type endpoint func(call) ([]byte, error)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	handle := func(pattern string, route Route, e endpoint) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.serveCall(w, r, route, e) })
	}
	for _, api := range []string{" /api/v9", " /api/v10"} {
		handle("GET"+api+"/gateway", FindGateway, s.showGateway)
		handle("GET"+api+"/gateway/bot", FindGateway, asBot(s.showGateway))
		handle("GET"+api+"/applications/@me", ShowApplication, asBot(s.showApplication))
		for _, list := range []string{"/applications/{app}/commands", "/applications/{app}/guilds/{guild}/commands"} {
			handle("GET"+api+list, ListCommands, asBot(s.listCommands))
			handle("PUT"+api+list, Overwrite, asBot(s.overwrite))
		}
		handle("POST"+api+"/interactions/{id}/{token}/callback", Callback, s.callback)
		handle("PATCH"+api+"/webhooks/{app}/{token}/messages/@original", Edit, s.edit)
		handle("POST"+api+"/webhooks/{app}/{token}", FollowUp, s.followUp)
	}
	handle("GET /attachments/{name}", Download, s.download)
	handle("/", "unknown route", func(call) ([]byte, error) { return nil, errNoRoute })
	mux.HandleFunc("GET /gateway/", s.serveGateway)
	mux.HandleFunc("GET /resume/", s.serveGateway)
	return mux
}

func (s *Server) countConnection(_ net.Conn, state http.ConnState) {
	if state == http.StateNew {
		s.locked(func() { s.stats.HTTPConnections++ })
	}
}

func (s *Server) serveCall(w http.ResponseWriter, r *http.Request, route Route, e endpoint) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // the bot has gone
	}
	c, err := unpack(r, body)
	if s.options.Observe != nil && len(c.json) > 0 {
		s.options.Observe(route, c.json)
	}
	var fault Fault
	s.locked(func() {
		s.stats.Calls++
		fault = take(&s.faults, func(f Fault) bool { return f.Route == route })
	})
	var answer []byte
	if err == nil && fault.Applied {
		answer, err = e(c)
	}
	if fault.Hold != nil {
		select {
		case <-fault.Hold:
		case <-r.Context().Done():
			return
		}
	}
	if err == nil && !fault.Applied && fault.Status == 0 && !fault.Hangup {
		answer, err = e(c)
	}
	refused, _ := errors.AsType[apiError](err)
	if refused.violation {
		s.locked(func() { s.recordViolation("%s: %s", route, refused) })
	}
	switch {
	case fault.Hangup:
		panic(http.ErrAbortHandler)
	case fault.Body != "":
		http.Error(w, fault.Body, fault.Status)
	case fault.Status != 0 && fault.Code == 0 && fault.RetryAfter == 0:
		http.Error(w, "<html>"+http.StatusText(fault.Status)+"</html>", fault.Status)
	case fault.Status != 0:
		refuse(w, apiError{status: fault.Status, Code: fault.Code, Message: http.StatusText(fault.Status), RetryAfter: fault.RetryAfter.Seconds()})
	case err != nil:
		refuse(w, refused)
	case answer == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		_, _ = w.Write(answer)
	}
}

func refuse(w http.ResponseWriter, e apiError) {
	w.Header().Set("Content-Type", "application/json")
	if e.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(e.RetryAfter))))
	}
	w.WriteHeader(e.status)
	_ = json.NewEncoder(w).Encode(e)
}

func unpack(r *http.Request, body []byte) (call, error) {
	c := call{Request: r}
	if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
		return c, invalid("User-Agent %q", r.UserAgent())
	}
	contentType := r.Header.Get("Content-Type")
	if len(body) == 0 || contentType == "application/json" {
		c.json = body
		return c, nil
	}
	kind, params, _ := mime.ParseMediaType(contentType)
	if kind != "multipart/form-data" {
		return c, invalid("Content-Type %q", contentType)
	}
	for form := multipart.NewReader(bytes.NewReader(body), params["boundary"]); ; {
		part, err := form.NextPart()
		if err == io.EOF {
			return c, nil
		} else if err != nil {
			return c, invalid("%v", err)
		}
		data, _ := io.ReadAll(part) // NextPart reports a broken form
		switch name := part.FormName(); {
		case name == "payload_json":
			c.json = data
		case name != fmt.Sprintf("files[%d]", len(c.files)):
			return c, invalid("part %q", name)
		case len(data) > 10<<20:
			return c, errTooLarge
		default:
			c.files = append(c.files, File{Name: part.FileName(), Data: data})
		}
	}
}

// decode refuses unknown keys, which Discord would pass over in silence.
func decode[T any](data []byte) (v T, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&v); err != nil {
		return v, invalid("%v", err)
	}
	return v, nil
}

func asBot(e endpoint) endpoint {
	return func(c call) ([]byte, error) {
		switch app := c.PathValue("app"); {
		case c.Header.Get("Authorization") != "Bot "+Token:
			return nil, errUnauthorized
		case app != "" && app != Application, c.PathValue("guild") == Elsewhere:
			return nil, errMissingAccess
		}
		return e(c)
	}
}

func (s *Server) showGateway(c call) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	answer := fmt.Appendf(nil, `{"url":%q`, s.gatewayURL("/gateway"))
	if strings.HasSuffix(c.URL.Path, "/bot") {
		answer = fmt.Appendf(answer, `,"shards":%d`, s.options.Shards)
		if !s.options.Sparse {
			remaining := s.remainingLogins()
			answer = fmt.Appendf(answer, `,"session_start_limit":{"total":1000,"remaining":%d,"reset_after":%d,"max_concurrency":%d}`,
				remaining, time.Until(s.loginsReset).Milliseconds()+1, s.options.MaxConcurrency)
		}
	}
	return append(answer, '}'), nil
}

// A Portal is the application's settings. The zero value is a new application's.
type Portal struct {
	EndpointURL    string // the Interactions Endpoint URL
	CodeGrant      bool   // Requires OAuth2 Code Grant
	NoGuildInstall bool
}

// SetPortal changes the application's settings.
func (s *Server) SetPortal(p Portal) {
	s.locked(func() { s.portal = p })
}

func (s *Server) showApplication(call) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	installs := map[string]any{"1": struct{}{}}
	if !s.portal.NoGuildInstall {
		installs["0"] = json.RawMessage(`{"oauth2_install_params":{"scopes":["applications.commands"],"permissions":"0"}}`)
	}
	return json.Marshal(map[string]any{
		"id": Application, "name": "Forager", "interactions_endpoint_url": orNull(s.portal.EndpointURL),
		"bot_require_code_grant": s.portal.CodeGrant, "integration_types_config": installs,
	})
}

// Upload offers a file, which a typed command then gives by its name.
func (s *Server) Upload(name string, data []byte) {
	s.locked(func() { s.uploads[name] = data })
}

func (s *Server) download(c call) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.Header.Get("Authorization") != "" {
		s.recordViolation("download: the bot's token was sent to a file host")
	}
	data, ok := s.uploads[c.PathValue("name")]
	if !ok || c.URL.Query().Get("hm") == "" {
		return nil, apiError{status: http.StatusNotFound, Message: "This content is no longer available."}
	}
	return append([]byte{}, data...), nil
}
