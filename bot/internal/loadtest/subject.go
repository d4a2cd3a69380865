package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"forager/bot/internal/standin"
)

// A subject is a bot in a process of its own, with a Discord of its own.
type subject struct {
	discord *standin.Server
	process *exec.Cmd

	sent, forages int // so far: all commands, and the searches among them
}

func launch(ctx context.Context, dir, program string, env ...string) (*subject, error) {
	s := &subject{discord: standin.Start(standin.Options{}), process: exec.Command(program)}
	s.process.Dir, s.process.Stderr = dir, os.Stderr
	s.process.Env = slices.Concat(env, []string{"DISCORD_TOKEN=" + standin.Token, "DISCORD_API_URL=" + s.discord.URL(), "FORAGER_LOG_LEVEL=warn"})
	if err := s.process.Start(); err != nil {
		s.discord.Close()
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	if err := s.discord.AwaitBot(ctx, 1); err != nil {
		s.close()
		return nil, fmt.Errorf("%s did not connect: %w", program, err)
	}
	return s, nil
}

func (s *subject) stop() error {
	return errors.Join(s.process.Process.Signal(os.Interrupt), s.process.Wait())
}

func (s *subject) close() {
	_, _ = s.process.Process.Kill(), s.process.Wait() // it may have stopped already
	s.discord.Close()
}

// processorTime is the µs that a stopped bot spent on each command. Other work on
// the machine changes it far less than it does the speed.
func (s *subject) processorTime() int64 {
	used := s.process.ProcessState
	return (used.UserTime() + used.SystemTime()).Microseconds() / int64(s.sent)
}

// resident is the process's memory in MB.
func (s *subject) resident() (float64, error) {
	out, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(s.process.Process.Pid)).Output()
	if err != nil {
		return 0, fmt.Errorf("asking ps for the resident memory: %w", err)
	}
	kibibytes, err := strconv.ParseFloat(string(bytes.TrimSpace(out)), 64)
	return kibibytes * 1024 / 1e6, err
}

func (s *subject) startCampaigns(ctx context.Context) error {
	return s.play(ctx, "/region set biome:lush risk:low", 0, *campaigns, *inFlight)
}

// forage returns how long the next n searches took.
func (s *subject) forage(ctx context.Context, n, atOnce int) (time.Duration, error) {
	began := time.Now()
	err := s.play(ctx, "/forage", s.forages, s.forages+n, atOnce)
	s.forages += n
	return time.Since(began), err
}

// play has a run of turns type the line. Refusals, faults and "busy" are quick
// and do no work, so one of them ends the run. They alone are private.
func (s *subject) play(ctx context.Context, line string, first, end, atOnce int) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var typists sync.WaitGroup
	var taken atomic.Int64
	for range atOnce {
		typists.Go(func() {
			for ctx.Err() == nil {
				turn := first + int(taken.Add(1)) - 1
				if turn >= end {
					return
				}
				if reply, err := s.discord.Ask(ctx, seat(turn), line); err != nil {
					fail(fmt.Errorf("%s: %w %q", line, err, s.discord.Violations()))
				} else if reply.Private {
					fail(fmt.Errorf("%s was refused: %s", line, reply.Text()))
				}
			}
		})
	}
	typists.Wait()
	s.sent += end - first
	return context.Cause(ctx)
}

// seat is whose turn it is: each campaign's first player, then each one's
// second, and so on. Parties are large enough that nobody runs out of daylight.
func seat(turn int) standin.Seat {
	const searchesInADay, leastParty = 48, 4 // in lush land
	party := max(leastParty, (*commands+*singles) / *campaigns / searchesInADay + 1)
	campaign, player := turn%*campaigns, turn / *campaigns % party
	return standin.Seat{
		User:    standin.User{ID: snowflake(1, campaign*party+player), Username: "player" + strconv.Itoa(player)},
		Channel: standin.Channel{ID: snowflake(2, campaign), Guild: snowflake(3, campaign)},
	}
}

// snowflake is an id as long as Discord's, since the database stores them.
func snowflake(kind, n int) string { return fmt.Sprintf("%d%018d", kind, n) }
