package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

// maxLine is the length of the longest line, in bytes: far more than any
// command's options can hold.
const maxLine = 16 << 10

// A script is lines from a file or a pipe.
type script struct{ in *bufio.Reader }

func newScript(in io.Reader) script {
	return script{bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))}
}

func (s script) next(ctx context.Context) (string, error) { return await(ctx, s.readLine) }

// readLine keeps only as much of an overlong line as shows that it is one.
// CRLF ends two lines, the second blank.
func (s script) readLine() (string, error) {
	var line []byte
	for {
		c, err := s.in.ReadByte()
		switch {
		case errors.Is(err, io.EOF) && len(line) > 0, c == '\n', c == '\r':
			return string(line), nil
		case err != nil:
			return "", err
		case c <= ' ' && (len(line) == 0 || len(line) >= maxLine):
			// Trimming must not make a cut line look short enough.
		case len(line) < 2*maxLine:
			line = append(line, c)
		}
	}
}

// await abandons a read when ctx is done, since a read of standard input
// cannot be interrupted.
func await(ctx context.Context, read func() (string, error)) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
