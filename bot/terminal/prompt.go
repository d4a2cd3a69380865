package terminal

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// A prompt is lines from a person at a terminal.
type prompt struct {
	shell   *shell
	in, out int // file descriptors
	editor  *term.Terminal
}

func newPrompt(cfg Config, sh *shell) (p prompt, ok bool) {
	in, typed := terminalFD(cfg.In)
	out, shown := terminalFD(cfg.Out)
	if !typed || !shown || cfg.JSON {
		return p, false
	}
	return prompt{sh, in, out, term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{cfg.In, cfg.Out}, "")}, true
}

// next keeps the terminal raw only while a line is typed, so that replies and
// logs are printed in the ordinary way.
func (p prompt) next(ctx context.Context) (string, error) {
	cooked, err := term.MakeRaw(p.in)
	if err != nil {
		return "", err
	}
	defer term.Restore(p.in, cooked) //nolint:errcheck // it fails only when the terminal is gone

	if width, height, err := term.GetSize(p.out); err == nil && width > 0 {
		_ = p.editor.SetSize(width, height) // a failure to write will recur in ReadLine
	}
	p.editor.SetPrompt(fmt.Sprintf("%s #%s> ", p.shell.caller.Name, p.shell.channel))
	p.editor.AutoCompleteCallback = func(line string, pos int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		head, choices := p.shell.complete(ctx, line[:pos])
		if len(choices) > 0 {
			fmt.Fprintln(p.editor, strings.Join(choices, "   "))
		}
		return head + line[pos:], len(head), true
	}

	line, err := await(ctx, p.editor.ReadLine)
	if err != nil {
		p.editor.SetPrompt("")
		fmt.Fprint(p.editor) // takes the unanswered prompt off the screen
	}
	return line, err
}

func terminalFD(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	fd = int(file.Fd())
	return fd, term.IsTerminal(fd)
}
