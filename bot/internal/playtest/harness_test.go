// Package playtest tests whole games, played through the public Bot.
package playtest

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"forager/bot"
	"forager/rules"
	"forager/storage"
)

// testingT is what *testing.T, *testing.B and *rapid.T share.
type testingT interface {
	Helper()
	Cleanup(func())
	Errorf(string, ...any)
	Fatalf(string, ...any)
}

// A game is a bot on a real database file, and the people around it.
type game struct {
	t     testingT
	path  string
	store *storage.Store
	bot   *bot.Bot
	db    *sql.DB // to look behind the bot's back
	log   bytes.Buffer

	place    bot.Place
	caller   bot.Caller
	hand     rules.Hand // for the next request
	file     []byte     // sent with a file option
	requests int
	offered  []bot.Button // oldest first
}

func newGame(t testingT, lines ...string) *game {
	t.Helper()
	g := openGame(t, "")
	g.play(lines...)
	return g
}

// openGame starts the bot on the database that the SQL makes.
func openGame(t testingT, script string) *game {
	t.Helper()
	dir, err := os.MkdirTemp("", "forager-test")
	must(t, err)
	g := &game{t: t, path: filepath.Join(dir, "forager.db"), place: bot.Place{Guild: "server", Channel: "table"}}
	g.db, err = sql.Open("sqlite3", g.path)
	must(t, err)
	t.Cleanup(func() {
		must(t, g.db.Close())
		must(t, g.store.Close())
		must(t, os.RemoveAll(dir))
	})
	if script != "" {
		g.exec(script)
	}
	g.start()
	return g.as("gm")
}

func must(t testingT, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func (g *game) start() {
	g.t.Helper()
	store, err := storage.Open(g.path)
	must(g.t, err)
	g.store, g.bot = store, bot.New(store, rules.NewChance(1), slog.New(slog.NewTextHandler(&g.log, nil)))
}

func (g *game) restart() {
	g.t.Helper()
	must(g.t, g.store.Close())
	g.start()
}

func (g *game) as(name string) *game {
	g.caller = bot.Caller{ID: rules.UserID(strings.ToLower(name)), Name: name}
	return g
}

func (g *game) in(place string) *game {
	parent, thread, isThread := strings.Cut(place, "/")
	if g.place.Channel, g.place.Parent = storage.ChannelID(place), ""; isThread {
		g.place.Channel, g.place.Parent = storage.ChannelID(thread), storage.ChannelID(parent)
	}
	return g
}

var optionLabel = regexp.MustCompile(` ([a-z-]+):`)

// request reads "/path option:value …" or "[Label]", which presses the latest
// button with that label.
func (g *game) request(line string) bot.Request {
	g.t.Helper()
	g.requests++
	req := bot.Request{ID: storage.RequestID(fmt.Sprint("r", g.requests)), Place: g.place, Caller: g.caller, Hand: g.hand}
	if g.hand = nil; line[0] == '[' {
		for _, b := range g.offered {
			if "["+b.Label+"]" == line {
				req.Button = b.ID
			}
		}
		if req.Button == "" {
			g.t.Fatalf("nothing has offered %s", line)
		}
		return req
	}
	values := optionLabel.Split(line[1:], -1)
	req.Command, req.Options = values[0], map[string]string{}
	for i, label := range optionLabel.FindAllStringSubmatch(line, -1) {
		req.Options[label[1]] = values[i+1]
	}
	if name, data := req.Options["file"], g.file; name != "" {
		if known, is := mapFiles[name]; is {
			data = []byte(known)
		}
		req.Upload = &bot.Upload{Name: name, Size: int64(len(data)), Open: func(context.Context) (io.ReadCloser, error) {
			return io.NopCloser(bytes.NewReader(data)), nil
		}}
	}
	return req
}

func (g *game) send(req bot.Request) bot.Reply {
	g.t.Helper()
	reply := g.bot.Handle(context.Background(), req)
	if reply.Tone == bot.Fault {
		g.t.Fatalf("%+v failed: %s", req, &g.log)
	}
	if !reply.Repeat {
		g.checkShape(reply)
	}
	g.offered = append(g.offered, reply.Buttons...)
	return reply
}

func (g *game) try(line string) bot.Reply {
	g.t.Helper()
	return g.send(g.request(line))
}

// play takes lines that must all succeed, and returns the last reply. Among
// them, "@Name" changes the speaker, "#channel" or "#channel/thread" the place,
// and "search=3 danger=5" sets dice.
func (g *game) play(lines ...string) (reply bot.Reply) {
	g.t.Helper()
	for _, line := range lines {
		switch line[0] {
		case '@':
			g.as(line[1:])
		case '#':
			g.in(line[1:])
		case '/', '[':
			if reply = g.try(line); !reply.OK() {
				g.t.Fatalf("%s was refused: %s", line, words(reply))
			}
		default:
			g.hand = rules.Hand{}
			for die := range strings.FieldsSeq(line) {
				name, digits, _ := strings.Cut(die, "=")
				var face int
				must(g.t, json.Unmarshal([]byte(digits), &face))
				g.hand[rules.Die(name)] = face
			}
		}
	}
	return reply
}

// refused checks that the line is refused in private, in these words, and
// that it changes nothing.
func (g *game) refused(line string, phrases ...string) {
	g.t.Helper()
	before := g.dump(allTables)
	reply := g.try(line)
	if reply.Tone != bot.Refusal || !reply.Private {
		g.t.Errorf("%s was not refused in private: %s", line, words(reply))
	}
	g.says(reply, phrases...)
	if diff := cmp.Diff(before, g.dump(allTables)); diff != "" {
		g.t.Errorf("%s changed the database:\n%s", line, diff)
	}
}

func (g *game) says(reply bot.Reply, phrases ...string) {
	g.t.Helper()
	for _, phrase := range phrases {
		if unwanted, not := strings.CutPrefix(phrase, "!"); strings.Contains(words(reply), unwanted) == not {
			g.t.Errorf("want %q in:\n%s", phrase, words(reply))
		}
	}
}

func (g *game) suggest(line, option string) (values []string) {
	for _, s := range g.bot.Suggest(context.Background(), g.request(line), option) {
		if max(utf8.RuneCountInString(s.Label), utf8.RuneCountInString(s.Value)) > 100 || s.Value == "" {
			g.t.Errorf("Discord would refuse the suggestion %q", s)
		}
		values = append(values, s.Value)
	}
	return values
}

// pages follows a paged reply to its end.
func (g *game) pages(line string) (all []string) {
	g.t.Helper()
	for reply := g.try(line); ; reply = g.try("[Next page]") {
		if all = append(all, words(reply)); !strings.Contains(words(reply), "[Next page]") {
			return all
		}
	}
}

func words(r bot.Reply) string {
	lines := []string{r.Title, r.Body.Words(), r.Footer}
	for _, b := range r.Buttons {
		lines = append(lines, "["+b.Label+"]")
	}
	return strings.Join(lines, "\n")
}

// checkShape holds every reply of every test to what adapters rely on.
func (g *game) checkShape(r bot.Reply) {
	g.t.Helper()
	var ids []bot.ButtonID
	for _, b := range r.Buttons {
		if len(b.ID) > 100 || slices.Contains(ids, b.ID) || b.Label == "" || utf8.RuneCountInString(b.Label) > 80 {
			g.t.Errorf("a bad button %+v in:\n%s", b, words(r))
		}
		ids = append(ids, b.ID)
	}
	if len(ids) > 25 || utf8.RuneCountInString(r.Title) > 256 || utf8.RuneCountInString(string(r.Body)) > 2200 {
		g.t.Errorf("too large a reply:\n%s", words(r))
	}
	if r.Title == "" && r.Body == "" || strings.Contains(words(r), "%!") || !utf8.ValidString(words(r)) {
		g.t.Errorf("a malformed reply:\n%s", words(r))
	}
	if r.Announcement != nil {
		g.checkShape(*r.Announcement)
	}
}

func (g *game) exec(statement string, args ...any) {
	g.t.Helper()
	_, err := g.db.Exec(statement, args...)
	must(g.t, err)
}

func (g *game) column(query string, args ...any) (values []string) {
	g.t.Helper()
	rows, err := g.db.Query(query, args...)
	must(g.t, err)
	for rows.Next() {
		var value string
		must(g.t, rows.Scan(&value))
		values = append(values, value)
	}
	must(g.t, rows.Err())
	return values
}

const (
	allTables  = `SELECT name FROM sqlite_schema WHERE type = 'table'`
	gameTables = allTables + ` AND name NOT IN ('sqlite_sequence', 'campaigns', 'gms', 'role_gms', 'journal', 'undo', 'uploads', 'shelves', 'people')`
)

// dump writes the tables' rows as SQL.
func (g *game) dump(tables string) (statements []string) {
	g.t.Helper()
	for _, table := range g.column(tables) {
		columns := g.column(`SELECT 'quote("' || name || '")' FROM pragma_table_info(?)`, table)
		statements = append(statements, g.column(fmt.Sprintf(`SELECT 'INSERT INTO %s VALUES(' || concat_ws(',', %s) || ');' FROM %[1]s`, table, strings.Join(columns, ",")))...)
	}
	return statements
}

// steps splits lines for play that a table keeps in one string.
func steps(lines string) []string { return strings.Split(lines, " | ") }
