package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/term"
)

const (
	portal = "https://discord.com/developers/applications"

	whereToGetAToken = `To get one:
  1. Open ` + portal + ` and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.`

	noToken = "DISCORD_TOKEN is not set. " + whereToGetAToken + `
  3. Put DISCORD_TOKEN=… in the environment, or in a file named .env in the working folder.
To try Forager without Discord, run: forager play`
)

func onTerminal() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

// askToken returns "" for an empty answer, and io.EOF if the user leaves.
func askToken(ctx context.Context) (string, error) {
	cooked, err := term.MakeRaw(int(os.Stdin.Fd()))
	if err != nil {
		return "", err
	}
	defer fmt.Println()
	defer term.Restore(int(os.Stdin.Fd()), cooked) //nolint:errcheck // it fails only when the terminal is gone

	screen := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{os.Stdin, os.Stdout}, "")
	fmt.Fprintf(screen, "Forager needs a Discord bot token. %s\nPaste it here, or just press Enter to play without Discord.\n\n", whereToGetAToken)

	// A read of standard input cannot be interrupted, only abandoned.
	answer := make(chan string, 1)
	go func() {
		defer close(answer)
		for {
			pasted, err := screen.ReadPassword("Token (not shown): ")
			if err != nil {
				return
			}
			token, err := parseToken(pasted)
			if err == nil || trimPasted(pasted) == "" {
				answer <- token
				return
			}
			fmt.Fprintln(screen, "That", err)
		}
	}()
	select {
	case token, answered := <-answer:
		if answered {
			return token, nil
		}
	case <-ctx.Done():
	}
	return "", io.EOF
}

// saveToken writes the token in place of the line that left it empty, or else
// at the end. The file is replaced whole, so a failure loses nothing.
func saveToken(token string) error {
	lines, err := readEnvFile()
	if err != nil {
		return err
	}
	at := len(lines)
	for i, line := range lines {
		if name, _, _ := parseEnvLine(line); name == tokenSetting {
			at = i
		}
	}
	lines = slices.Replace(lines, at, min(at+1, len(lines)), string(tokenSetting)+"="+token)

	path := envPath
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft, err := os.CreateTemp(filepath.Dir(path), envPath) // with mode 0600
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(strings.Join(lines, "\n") + "\n")
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
