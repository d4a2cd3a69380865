package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"time"

	"forager/rules"
	"forager/storage"
)

func purge(ctx context.Context, args []string) (err error) {
	unwanted, confirmed, err := parsePurge(args)
	if err != nil {
		return err
	}
	s, err := loadSettings()
	if err != nil {
		return err
	}
	if missing(s.db) { // Open would make an empty one
		return fmt.Errorf("there is no database at %s; run this in the bot's folder, or set %s", s.db, dbSetting)
	}
	open := storage.OpenReadOnly
	if confirmed {
		open = storage.Open
	}
	store, err := open(s.db)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	if unwanted.channel, err = store.ListedChannel(ctx, unwanted.channel); err != nil {
		return err
	}
	campaigns, err := unwanted.find(ctx, store)
	if err != nil {
		return err
	}
	for _, c := range campaigns {
		fmt.Printf("server %s, channel %s, last used %s\n", cmp.Or(c.Guild, "none"), c.Channel, c.LastUsed.UTC().Format(time.DateOnly))
	}
	switch {
	case confirmed && unwanted.user != "": // even in no campaign, they may have sent a file
		within := func(c storage.Campaign) bool { return unwanted.matches(c, time.Now()) }
		if err := store.Forget(ctx, unwanted.user, campaigns, within); err != nil {
			return err
		}
		fmt.Printf("Forgot that person in %s.\n", countCampaigns(len(campaigns)))
	case len(campaigns) == 0:
		fmt.Println("No campaign matches.")
	case confirmed:
		for _, c := range campaigns {
			if err := store.Purge(ctx, c); err != nil {
				return err
			}
		}
		fmt.Printf("Deleted %s.\n", countCampaigns(len(campaigns)))
	case unwanted.user != "":
		fmt.Printf("Nothing was changed. Add --yes to forget that person in %s for good. Their characters stay.\n", countCampaigns(len(campaigns)))
	default:
		fmt.Printf("Nothing was deleted. Add --yes to delete %s for good.\n", countCampaigns(len(campaigns)))
	}
	return nil
}

// A filter picks campaigns. Its zero value picks all.
type filter struct {
	guild    storage.GuildID
	channel  storage.ChannelID
	user     rules.UserID
	idleDays int
}

func (f filter) find(ctx context.Context, store *storage.Store) (campaigns []storage.Campaign, err error) {
	if f.user == "" {
		campaigns, err = store.Campaigns(ctx)
	} else {
		campaigns, err = store.CampaignsOf(ctx, f.user)
	}
	now := time.Now()
	return slices.DeleteFunc(campaigns, func(c storage.Campaign) bool { return !f.matches(c, now) }), err
}

func (f filter) matches(c storage.Campaign, now time.Time) bool {
	idle := max(0, int(now.Sub(c.LastUsed)/(24*time.Hour)))
	return (f.guild == "" || c.Guild == f.guild) && (f.channel == "" || c.Channel == f.channel) && idle >= f.idleDays
}

func parsePurge(args []string) (f filter, confirmed bool, err error) {
	flags := newFlagSet("purge", "only --guild ID, --channel ID, --user ID, --idle DAYS and --yes")
	flags.BoolVar(&confirmed, "yes", false, "")
	flags.value("guild", "one server's ID, all digits", oneID(&f.guild))
	flags.value("channel", "one channel's ID, all digits", oneID(&f.channel))
	flags.value("user", "one user's ID, all digits", oneID(&f.user))
	flags.value("idle", "a number of days, 1 or more", func(days string) bool {
		f.idleDays, err = strconv.Atoi(days)
		return err == nil && f.idleDays >= 1
	})
	if err = flags.parse(args, 0); err == nil && f == (filter{}) {
		err = misusef("purge needs at least one of --guild ID, --channel ID, --user ID and --idle DAYS")
	}
	return f, confirmed, err
}

func oneID[ID ~string](into *ID) func(string) bool {
	return func(typed string) bool {
		first := *into == ""
		*into = ID(typed)
		return first && isID(typed)
	}
}

func missing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func countCampaigns(n int) string {
	if n == 1 {
		return "1 campaign"
	}
	return fmt.Sprintf("%d campaigns", n)
}
