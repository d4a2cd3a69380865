package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"forager/bot/internal/limit"
	"forager/bot/internal/standin"
	"forager/rules"
	"forager/storage"
)

// The most that anything done in one campaign may cost.
const (
	longestDelay = time.Second // to another's /forage
	mostMemory   = 256         // MB
)

// A step is a command, a [Button] on the last reply, or the host's "forager …".
// After " → " come words that its reply must have; without them it may not be refused.
var worstCases = []struct {
	name     string
	campaign heavy
	steps    []string
}{
	{"hungry", heavy{batches: batches{1000, rules.Untested}}, []string{
		"/day days:3650 meals:risky → Continue", "/undo", "/larder inspect character:all", "/eat character:all food:" + long("Food", 0),
		"/larder discard food:" + long("Food", 7), "/foods import file:foods.csv terrain:Moor → Read 5,000", "/undo → Undone",
		"/foods reset terrain:Moor → Moor", "/undo → Undone",
		"/campaign export → holds the secrets", "/campaign delete → for good", "[Confirm] → is deleted",
	}},
	{"roaming", heavy{homes: limit.HomesLength / 2, batches: batches{1, rules.Safe}}, []string{
		"/day days:2", "/forage character:all time:8h", "/day meals:none", "/camp make name:Ford", "/harvest character:all", "/undo",
		"/day days:3650 harvest:true meals:risky stop:never", "/undo", "/day days:3650 forage:until-fed meals:risky stop:never", "/undo",
		"/knowledge grant character:all food:" + long("Food", 0), "/day days:3650 harvest:true meals:safe stop:never", "/undo",
		"/day days:3650 forage:until-fed meals:safe stop:never", "/undo", "/camp break", "/day days:3650 forage:on-the-march stop:never meals:safe", "/undo",
		"/day days:3650 harvest:true meals:risky stop:never", "/status", "/campaign delete → for good", "[Confirm] → is deleted",
	}},
	{"learned", heavy{characters: 500, known: 500, batches: batches{1000, rules.Untested}}, []string{
		"/larder inspect character:all", "/undo", "/day days:450 meals:risky → Continue", "/undo",
		"/knowledge revoke character:all food:" + long("Food", 499), "/knowledge revoke character:all food:" + long("Fool", 1) + " → Did you mean",
		"/knowledge grant character:all food:" + long("Food", 4000) + " → reached the limit",
		"/campaign export → holds the secrets", "/campaign import file:campaign.json.gz → replaces", "[Confirm] → is imported",
	}},
	{"sage", heavy{characters: 1, known: 250_000, batches: batches{1, rules.Untested}}, []string{
		"/knowledge show character:" + long("Hero", 0), "/larder inspect character:all",
		"/knowledge teach to:all character:" + long("Hero", 0) + " food:" + long("Fool", 1) + " → Did you mean",
		"/character remove name:" + long("Hero", 0), "/undo",
	}},
	{"explored", heavy{characters: 500, known: limit.Knowledge / 500, explored: true, batches: batches{1, rules.Safe}}, []string{
		"/campaign export → holds the secrets", "/region remove name:" + long("Region", 1) + " → is removed", "/undo → Undone",
		"age", "forager purge --yes --user " + heavySeat.User.ID, "forager purge --yes --channel " + heavySeat.Channel.ID,
	}},
}

var heavySeat = standin.Seat{
	User:    standin.User{ID: snowflake(4, 1), Username: "gm"},
	Channel: standin.Channel{ID: snowflake(4, 2), Guild: snowflake(4, 3)},
}

// strain plays the worst cases while other campaigns forage, and names the steps that miss a target.
func strain(ctx context.Context, dir, program string) (missed []string, err error) {
	forager, err := launch(ctx, dir, program)
	if err != nil {
		return nil, err
	}
	defer forager.close()
	if err := forager.startCampaigns(ctx); err != nil {
		return nil, err
	}
	table := heavyTable{subject: forager}
	forager.discord.Upload("foods.csv", foodTable())
	fmt.Printf("\n%-9s %-50s %7s %9s %9s\n", "campaign", "step", "took ms", "delay ms", "memory MB")
	for _, c := range worstCases {
		if !strings.Contains("worst/"+c.name, *only) {
			continue
		}
		forager.discord.Upload("campaign.json.gz", c.campaign.file(heavySeat.User.ID))
		for _, step := range append([]string{"/campaign import file:campaign.json.gz → Import this", "[Confirm] → is imported"}, c.steps...) {
			line, want, _ := strings.Cut(step, " → ")
			if line == "age" {
				if err := age(ctx, filepath.Join(dir, "forager.db")); err != nil {
					return nil, err
				}
				continue
			}
			began := time.Now()
			delay, memory, err := forager.beside(ctx, func() error { return table.do(ctx, line, want) })
			if err != nil {
				return nil, fmt.Errorf("%s: %s: %w", c.name, line, err)
			}
			verdict := ""
			if delay > longestDelay || memory > mostMemory {
				verdict, missed = "MISSED", append(missed, fmt.Sprintf("%s: %.20s", c.name, line))
			}
			fmt.Printf("%-9s %-50.50s %7d %9d %9.0f %s\n", c.name, line, time.Since(began).Milliseconds(), delay.Milliseconds(), memory, verdict)
		}
	}
	return missed, nil
}

// A heavyTable is where the heavy campaigns are played, one after another.
type heavyTable struct {
	*subject
	last standin.Message
}

func (t *heavyTable) do(ctx context.Context, line, want string) (err error) {
	var x *standin.Interaction
	switch line[0] {
	case '/':
		x, err = t.discord.Type(heavySeat, line)
	case '[':
		x, err = t.discord.Press(heavySeat, t.last, strings.Trim(line, "[]"))
	default:
		host := exec.CommandContext(ctx, t.process.Path, strings.Fields(line)[1:]...)
		host.Dir, host.Env = t.process.Dir, t.process.Env
		if out, err := host.CombinedOutput(); err != nil || !strings.Contains(string(out), "1 campaign") {
			return errors.Join(err, errors.New(string(out)))
		}
		return nil
	}
	if err == nil {
		t.last, err = x.Reply(ctx)
	}
	if err == nil && strings.Contains(t.last.Text(), "Answered") { // the reply is not where its deferral promised
		var all []standin.Message
		if all, err = x.Await(ctx, 2); err == nil {
			t.last = all[1]
		}
	}
	if said := fmt.Sprint(t.last.Text(), t.last.Buttons); err == nil && (!strings.Contains(said, want) || want == "" && t.last.Private) {
		return fmt.Errorf("the reply was %.500s", said)
	}
	return err
}

// beside has others forage, one after another, for as long as work takes. It
// returns their longest wait, and the most MB that the bot held.
func (s *subject) beside(ctx context.Context, work func() error) (delay time.Duration, memory float64, err error) {
	process := "/proc/" + strconv.Itoa(s.process.Process.Pid)
	const resetPeak = "5"
	if err := os.WriteFile(process+"/clear_refs", []byte(resetPeak), 0); err != nil {
		return 0, 0, fmt.Errorf("the worst cases need Linux, to see the peak of memory; -only speed leaves them out: %w", err)
	}
	done := make(chan error, 1)
	go func() { done <- work() }()
	for len(done) == 0 && err == nil {
		var wait time.Duration
		wait, err = s.forage(ctx, 1, 1)
		delay = max(delay, wait)
		time.Sleep(5 * time.Millisecond)
	}
	if err := cmp.Or(<-done, err); err != nil {
		return 0, 0, err
	}
	status, err := os.ReadFile(process + "/status")
	if _, peak, found := strings.Cut(string(status), "VmHWM:"); found {
		_, err = fmt.Sscan(peak, &memory)
	}
	return delay, memory * 1024 / 1e6, err
}

// age gives the heavy campaign a log of 100,000 entries.
func age(ctx context.Context, path string) error {
	store, err := storage.Open(path)
	if err != nil {
		return err
	}
	channel, user := storage.ChannelID(heavySeat.Channel.ID), rules.UserID(heavySeat.User.ID)
	return errors.Join(store.Update(ctx, channel, func(tx *storage.Tx) error {
		l := tx.Ledger(channel)
		l.MakeFinal()
		for i := range 100_000 {
			l.Record(storage.Entry{
				Request: storage.RequestID(snowflake(5, i)), Day: 1, User: user, UserName: "gm",
				Command: "forage", Headline: "gm finds nothing yet", Story: "1 period searched",
			})
		}
		return nil
	}), store.Close())
}
