package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"forager/bot/discord"
	"forager/storage"
)

var errNotReady = errors.New("not ready to run; see FIX above")

// check changes nothing, and is safe while the bot runs.
func check(ctx context.Context, args []string) error {
	if err := newFlagSet("check", "no arguments, and reads the same settings as the bot").parse(args, 0); err != nil {
		return err
	}
	var failed error
	report := func(finding string, err error) {
		if err == nil {
			fmt.Println("ok  ", finding)
			return
		}
		printFixes(err)
		if failed = cmp.Or(failed, errNotReady); errors.As(err, new(misuse)) {
			failed = misuse{errNotReady}
		}
	}

	s, err := loadSettings()
	if err != nil {
		printFixes(err)
		return misuse{errNotReady}
	}
	report("the settings are well formed", nil)

	campaigns, err := storage.Check(s.db)
	finding := fmt.Sprintf("database %s holds %s", s.db, countCampaigns(campaigns))
	if missing(s.db) {
		finding = "database " + s.db + " will be created"
	}
	report(finding, err)

	if s.token == "" {
		fmt.Println("FIX ", noToken)
		return misuse{errNotReady}
	}
	inviteURL, err := discord.Check(ctx, discord.Config{Token: s.token, Guild: s.guild, API: s.api})
	report("Discord accepts the token", s.classify(err))
	if err == nil && inviteURL != "" {
		fmt.Printf("To add the bot to a server, open\n%s\n", inviteURL)
	}
	return failed
}

func printFixes(err error) { fmt.Println("FIX ", strings.ReplaceAll(err.Error(), "\n", "\nFIX  ")) }
