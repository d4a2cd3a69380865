package standin

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

var seat = Seat{User: User{ID: "7"}, Channel: Channel{ID: "20", Guild: "10"}}

const (
	commandsPath = "/applications/" + Application + "/commands"
	quiet        = `"allowed_mentions":{"parse":[]}`
)

// online is a stand-in with a bot that has logged in and registered /eat.
func online(t *testing.T) *Server {
	t.Helper()
	s := Start(Options{})
	t.Cleanup(s.Close)
	conn, _, err := websocket.DefaultDialer.Dial(s.gatewayURL("/gateway/?v=10&encoding=json"), nil) //nolint:bodyclose // the connection owns it
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	err = conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"op":2,"d":{"token":%q,"intents":0}}`, Token))
	expect(t, s, "PUT", commandsPath, `[{"name":"eat","description":"d","options":[
		{"type":3,"name":"food","description":"d","required":true,"max_length":5},
		{"type":4,"name":"rations","description":"d","max_value":0}]}]`, "200")
	if err := errors.Join(err, s.AwaitBot(t.Context(), 1)); err != nil {
		t.Fatal(err)
	}
	return s
}

func expect(t *testing.T, s *Server, method, path, body, want string) {
	t.Helper()
	req, _ := http.NewRequestWithContext(t.Context(), method, s.URL()+"/api/v10"+path, strings.NewReader(body))
	req.Header = http.Header{"Authorization": {"Bot " + Token}, "Content-Type": {"application/json"}, "User-Agent": {"DiscordBot (test, 1)"}}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	answer, _ := io.ReadAll(resp.Body)
	if got := resp.Status + " " + string(answer); !strings.Contains(got, want) {
		t.Errorf("%.120s: got %s, want %s", body, got, want)
	}
}

func eat(t *testing.T, s *Server, seat Seat) (x *Interaction, callback, webhook string) {
	t.Helper()
	x, err := s.Type(seat, "/eat food:figs")
	if err != nil {
		t.Fatal(err)
	}
	return x, "/interactions/" + x.ID + "/" + x.token + "/callback", "/webhooks/" + Application + "/" + x.token
}

// many is a list of n items, with # replaced by each one's number.
func many(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return "[" + strings.Join(items, ",") + "]"
}

func TestRefusesBadCommands(t *testing.T) {
	s, long := online(t), strings.Repeat("é", 100)
	const option = `{"type":3,"name":"o#","description":"d"`
	for options, want := range map[string]string{
		`[{"type":3,"name":"Big","description":"d"}]`:      "not a valid name",
		`[{"type":3,"name":"a b","description":"d"}]`:      "not a valid name",
		`[{"type":3,"name":"a","description":""}]`:         "a description",
		many(2, `{"type":3,"name":"a","description":"d"}`): "duplicate",
		many(26, option+`}`):                               "25 options",
		many(1, option+`,"choices":null}`):                 "null",
		many(1, option+`,"colour":1}`):                     "unknown field",

		`[{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","required":true}]`: "come first",
		many(1, option+`,"autocomplete":true,"choices":[{"name":"a","value":"a"}]}`):                        "both choices",
		many(1, option+`,"choices":[{"name":"a","value":"x`+long+`"}]}`):                                    "choice's value",
		many(2, option+`,"choices":`+many(25, `{"name":"`+long+`","value":"`+long+`"}`)+`}`):                "8000",
	} {
		expect(t, s, "PUT", commandsPath, `[{"name":"a","description":"d","options":`+options+`}]`, want)
	}
	if len(s.Violations()) != 11 || s.Stats().Overwrites != 1 {
		t.Errorf("%+v after %q", s.Stats(), s.Violations())
	}
}

func TestRefusesBadMessages(t *testing.T) {
	s := online(t)
	_, callback, _ := eat(t, s, seat)
	row := func(n int, id string) string {
		return `{"type":1,"components":` + many(n, `{"type":2,"style":1,"label":"a","custom_id":"`+id+`"}`) + `}`
	}
	for fields, want := range map[string]string{
		`"content":" "`: "50006",
		`"content":"` + strings.Repeat("é", 2001) + `"`: "content",
		`"embeds":[{}]`: "empty embed",
		`"embeds":[{"image":{"url":"attachment://a.png"}}]`:                      "not attached",
		`"embeds":` + many(2, `{"description":"`+strings.Repeat("é", 3001)+`"}`): "6000",
		`"components":` + many(6, row(1, "a")):                                   "5 rows",
		`"components":[` + row(6, "#") + `]`:                                     "1 to 5",
		`"components":[` + row(2, "a") + `]`:                                     "duplicate custom_id",
		`"content":"a","tts":true`:                                               "disturbed",
		`"content":"a","allowed_mentions":{"parse":null}`:                        "pinged",
	} {
		expect(t, s, "POST", callback, `{"type":4,"data":{`+quiet+`,`+fields+`}}`, want)
	}
	expect(t, s, "POST", callback, `{"type":6}`, "response type 6")
	expect(t, s, "POST", callback, `{"type":4,"data":{`+quiet+`,"content":"`+strings.Repeat("é", 2000)+`"}}`, "204")
}

func TestFirstResponseIsFinal(t *testing.T) {
	s := online(t)
	x, callback, webhook := eat(t, s, seat)
	const secret = `{"content":"secret","flags":64,` + quiet + `}`
	expect(t, s, "POST", webhook, secret, "10015")
	expect(t, s, "POST", callback, `{"type":5}`, "204")
	expect(t, s, "POST", callback, `{"type":5}`, "40060")
	expect(t, s, "POST", webhook, secret, "200")
	expect(t, s, "POST", webhook, secret, "200")
	if m := x.Messages(); len(m) != 2 || m[0].Private || !m[1].Private {
		t.Errorf("the first follow-up must fill the public placeholder: %+v", m)
	}
	expect(t, s, "PATCH", webhook+"x/messages/@original", secret, "50027")
}

func TestDeadline(t *testing.T) {
	s, late := online(t), seat
	late.Lag = 3 * time.Second
	x, callback, _ := eat(t, s, late)
	expect(t, s, "POST", callback, `{"type":5}`, "10062")
	if _, err := x.Reply(t.Context()); !errors.Is(err, ErrNoResponse) {
		t.Error(err)
	}
}

func TestTypesOnlyWhatIsRegistered(t *testing.T) {
	s := online(t)
	for line, want := range map[string]string{
		"/drink":                  "not registered",
		"/eat":                    "food is required",
		"/eat figs":               "not an option",
		"/eat food:ripe figs":     "too long",
		"/eat food:fig rations:1": "out of range",
		"/eat food:a b rations:0": "<nil>",
	} {
		if _, err := s.Type(seat, line); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v, want %s", line, err, want)
		}
	}
}

func TestListsWhatClientsShowBadly(t *testing.T) {
	for fields, want := range map[string]string{
		`"embeds":[{"description":"a"}]`:             "link previews off",
		`"content":"a","embeds":[{"title":"a\\_b"}]`: "backslash",
		`"content":"</eat:1>"`:                       "would run nothing",
	} {
		s := online(t)
		_, callback, _ := eat(t, s, seat)
		expect(t, s, "POST", callback, `{"type":4,"data":{`+quiet+`,`+fields+`}}`, "204")
		if got := fmt.Sprint(s.Violations()); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", fields, got, want)
		}
	}
}
