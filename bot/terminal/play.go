// Package terminal plays the bot's commands from typed lines, without Discord:
// at a prompt, or from a script.
package terminal

import (
	"context"
	"errors"
	"io"
	"strings"

	"forager/bot"
	"forager/rules"
)

// Config says where a game is read from and shown.
type Config struct {
	In       io.Reader
	Out, Err io.Writer
	// JSON prints each reply as one line of JSON.
	JSON bool
	// Echo prints each input line as "> line" before its reply, for transcripts.
	Echo bool
	// Dir is where file: paths are read and replies' files are saved. Empty is
	// the working folder.
	Dir string
}

// A referee is what the terminal needs of a *bot.Bot.
type referee interface {
	Commands() []bot.Command
	Handle(ctx context.Context, req bot.Request) bot.Reply
	Suggest(ctx context.Context, req bot.Request, option string) []bot.Suggestion
}

// Play answers lines until the input ends or ctx is done. A refused line is
// no error: only a failure to read or print is.
func Play(ctx context.Context, b referee, cfg Config) error {
	sh := newShell(b, cfg.Dir)
	out := newPrinter(cfg)
	next := newScript(cfg.In).next
	if p, ok := newPrompt(cfg, sh); ok {
		next, sh.interactive = p.next, true
		out.greet()
	}

	for out.err == nil {
		line, err := next(ctx)
		if errors.Is(err, io.EOF) || ctx.Err() != nil {
			break
		} else if err != nil {
			return err
		}
		if line = strings.TrimFunc(line, isBlank); line == "" {
			continue
		}
		out.echo(line)
		switch word, rest := cutDirective(line); {
		case line[0] == '#':
		case sh.interactive && (sameName(line, "quit") || sameName(line, "exit")):
			return out.err
		case sh.interactive && sh.namesButton(line):
			out.reply(sh.press(ctx, line))
		case line[0] != ':':
			out.reply(sh.command(ctx, line))
		case word == "press":
			out.reply(sh.press(ctx, rules.OneLine(rest)))
		default:
			out.warn(sh.obey(word, rules.OneLine(rest)))
		}
	}
	return out.err
}
