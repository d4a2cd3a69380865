package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

const bot = `package bot
type Tone int
const Good Tone = 1
type Reply struct { Title string; Tone Tone; facts string }
func (Reply) OK() bool { return true }
func Handle(id int) (r Reply) { return }`

// recordOf exports a small module, with one edit made to its source.
func recordOf(t *testing.T, old, edited string) []byte {
	t.Helper()
	module := fstest.MapFS{}
	for path, source := range map[string]string{
		"go.mod":                      "module forager\ngo 1.26",
		"bot/bot.go":                  bot,
		"bot/internal/reply/reply.go": "package reply\nfunc Free() {}",
		"bot/terminal/terminal.go":    "package terminal\nimport `forager/bot`\nfunc Print(bot.Reply) {}",
	} {
		module[path] = &fstest.MapFile{Data: []byte(strings.Replace(source, old, edited, 1))}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, module); err != nil {
		t.Fatal(err)
	}
	record, err := export(dir)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestBreaksAreSeen(t *testing.T) {
	released := recordOf(t, "", "")
	for _, c := range []struct{ old, edited, broken string }{
		{"", "", ""},
		{"func Free", "func free", ""},
		{"Title string", "Title, Footer string", ""},
		{"func Handle", "func handle", "Handle: removed"},
		{"id int", "id string", "Handle: changed"},
		{"package terminal", "package main", "terminal: removed"},
		{"Title string;", "", "Reply.Title: removed"},
		{"facts string", "facts []string", "Reply: old is comparable, new is not"},
		{"OK()", "ok()", "Reply.OK: removed"},
		{"Good Tone = 1", "Good Tone = 2", "Good: value changed"},
	} {
		err := compare(released, recordOf(t, c.old, c.edited))
		if (err == nil) != (c.broken == "") || err != nil && !strings.Contains(err.Error(), c.broken) {
			t.Errorf("%q to %q: got %v, want %q", c.old, c.edited, err, c.broken)
		}
	}
}
