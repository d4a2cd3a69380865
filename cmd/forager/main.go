// Forager is a Discord bot that referees wilderness foraging in tabletop games.
// Run "forager help" for its calls and settings.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
)

const usage = `Forager referees wilderness foraging in tabletop games.

  forager                run the bot on Discord
  forager play           play at a prompt, without Discord
      --db FILE            keep the game in this file, not in memory
      --seed N             roll the same dice every time
      --json               print each reply as one line of JSON
  forager check          test the settings, the database and the token
  forager backup FILE    copy the database, even while the bot runs
  forager purge          list the campaigns that match all of
      --guild ID           in this server
      --channel ID         in this channel or thread
      --user ID            that know this person
      --idle DAYS          last used at least this many days ago
      --yes                and delete them, or with --user only forget the person
  forager version
  forager help

Settings, from the environment or else from .env in the working folder:

  DISCORD_TOKEN          the bot's token
  DISCORD_GUILD_ID       register the commands in this one server
  DISCORD_API_URL        scheme and host to call in place of https://discord.com
  FORAGER_DB             the SQLite file (forager.db)
  FORAGER_HTTP_ADDR      serve /healthz and /metrics here, such as 127.0.0.1:9090
  FORAGER_LOG_LEVEL      debug, info, warn or error (info)
`

// A misuse is a mistake in the arguments or settings. It exits 2, which tells a
// supervisor that a restart will not help.
type misuse struct{ error }

func (m misuse) Unwrap() error { return m.error }

func misusef(format string, args ...any) error { return misuse{fmt.Errorf(format, args...)} }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal does not wait

	switch err := run(ctx, os.Args[1:]); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
	case err != nil:
		fmt.Fprintln(os.Stderr, "forager:", err)
		if errors.As(err, new(misuse)) {
			os.Exit(2)
		}
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return serve(ctx)
	}
	switch call, args := args[0], args[1:]; call {
	case "play":
		return play(ctx, args)
	case "check":
		return check(ctx, args)
	case "backup":
		return backup(args)
	case "purge":
		return purge(ctx, args)
	case "version", "-version", "--version":
		fmt.Println("forager", version(), runtime.Version())
		return nil
	case "help", "-h", "-help", "--help":
		return flag.ErrHelp
	default:
		// The word is not repeated, since it may be a token.
		return misusef(`the calls are play, check, backup, purge, version and help; plain "forager" runs the bot`)
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// A flagSet reads one call's arguments. Its errors repeat none of them, as the
// flag package's would, since any may be a token.
type flagSet struct {
	*flag.FlagSet
	takes    string // completes "play takes …"
	badValue error
}

func newFlagSet(call, takes string) *flagSet {
	f := &flagSet{FlagSet: flag.NewFlagSet(call, flag.ContinueOnError), takes: takes}
	f.SetOutput(io.Discard)
	return f
}

// value defines a flag whose value must be accepted.
func (f *flagSet) value(name, mustBe string, accept func(string) bool) {
	f.Func(name, "", func(typed string) error {
		if !accept(typed) {
			f.badValue = misusef("--%s must be %s", name, mustBe)
		}
		return f.badValue
	})
}

// parse also checks that this many operands follow the flags.
func (f *flagSet) parse(args []string, operands int) error {
	switch err := f.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return err
	case f.badValue != nil:
		return f.badValue
	case err != nil, f.NArg() != operands:
		return misusef(`%s takes %s; see "forager help"`, f.Name(), f.takes)
	}
	return nil
}

// isFileName refuses "-", by which people mean standard input or output.
func isFileName(typed string) bool { return typed != "" && typed != "-" }
