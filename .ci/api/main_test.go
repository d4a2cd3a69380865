package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	declarations = `
type Tone int
const Good Tone = 1
type Reply struct { Title string; Tone Tone; facts string }
func (Reply) OK() bool { return true }`

	aliases = `
import "forager/bot/internal/reply"
type Tone = reply.Tone
type Reply = reply.Reply
const Good = reply.Good`
)

// recordOf exports a small module, with one edit made to its source.
func recordOf(t *testing.T, bot, old, edited string) []byte {
	t.Helper()
	module := fstest.MapFS{}
	for path, source := range map[string]string{
		"go.mod":                      "module forager\ngo 1.26",
		"bot/bot.go":                  "package bot" + bot + "\nfunc Handle(id int) (r Reply) { return }",
		"bot/internal/reply/reply.go": "package reply" + declarations,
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

func TestBreaksAreSeenThroughAliases(t *testing.T) {
	releases := map[string][]byte{"declared": recordOf(t, declarations, "", ""), "aliased": recordOf(t, aliases, "", "")}
	for _, c := range []struct{ old, edited, broken string }{
		{"", "", ""},
		{"Title string", "Title, Footer string", ""},
		{"func Handle", "func handle", "Handle: removed"},
		{"id int", "id string", "Handle: changed"},
		{"package terminal", "package main", "terminal: removed"},
		{"Title string;", "", "Reply.Title: removed"},
		{"facts string", "facts []string", "Reply: old is comparable, new is not"},
		{"OK()", "ok()", "Reply.OK: removed"},
		{"Good Tone = 1", "Good Tone = 2", "Good: value changed"},
	} {
		current := recordOf(t, aliases, c.old, c.edited)
		for name, released := range releases {
			err := compare(released, current)
			if (err == nil) != (c.broken == "") || err != nil && !strings.Contains(err.Error(), c.broken) {
				t.Errorf("%q to %q, released as %s: got %v, want %q", c.old, c.edited, name, err, c.broken)
			}
		}
	}
}
