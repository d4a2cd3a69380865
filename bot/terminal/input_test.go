//go:build unix

package terminal

import (
	"bufio"
	"strings"
	"testing"

	"forager/bot"
	"forager/rules"

	"github.com/creack/pty"
)

// typeLines types each line once its prompt shows, and returns the screen.
func (f *fake) typeLines(t *testing.T, lines ...string) string {
	t.Helper()
	keyboard, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer keyboard.Close()
	done := make(chan error, 1)
	go func() {
		defer tty.Close()
		done <- Play(t.Context(), f, Config{In: tty, Out: tty, Err: tty})
	}()

	screen, display := "", bufio.NewReader(keyboard)
	for _, line := range append(lines, "\x04") {
		for shown := ""; !strings.HasSuffix(shown, "#table> "); {
			c, _, err := display.ReadRune()
			if err != nil {
				t.Fatalf("no prompt after %q", screen)
			}
			shown, screen = shown+string(c), screen+string(c)
		}
		if _, err := keyboard.WriteString(line); err != nil {
			t.Fatal(err)
		}
	}
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	return screen
}

func TestPrompt(t *testing.T) {
	const up = "\x1b[A"
	f := &fake{}
	screen := f.typeLines(t, ":as Ana\r", "/reg\ts\tb\tl\t\r", ":roll search=9\r", ":roll search=6\r", up+up+up+"\r")
	mentions(t, screen, "/region set biome:lush risk:low")
	mentions(t, screen, "Ana #table> ")
	equal(t, len(f.asked), 2)
	equal(t, f.asked[0].Options, options{"biome": "lush"})
	equal(t, f.asked[1].Options, options{"biome": "lush"})
	equal(t, f.asked[1].Hand, rules.Hand{"search": 6})
}

func TestALabelPressesItsButtonAtAPrompt(t *testing.T) {
	f := &fake{replies: []bot.Reply{{Title: "Found", Buttons: []bot.Button{{Label: "Forage again", ID: "again"}, {Label: "Status", ID: "status"}}}}}
	f.typeLines(t, "/forage\r", "forage again\r", "status\r")
	equal(t, f.asked[1].Button, "again")
	equal(t, f.asked[2].Command, "status")
}

func TestColourUnlessNoColor(t *testing.T) {
	t.Setenv("TERM", "xterm")
	for noColor, want := range map[string]bool{"": true, "1": false} {
		t.Setenv("NO_COLOR", noColor)
		screen := (&fake{}).typeLines(t, "/status\r")
		equal(t, strings.Contains(screen, string(bold)+"Done"), want)
	}
}
