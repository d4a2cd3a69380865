// Loadtest measures the real program, with a real database file, through the
// stand-in for Discord. The floor beside it is a bot that only answers "ok", so
// their ratio is what the game and its durability cost on any machine. Then it
// plays the heaviest campaigns that the limits allow, to see what they cost the
// others. It exits 1 if a target is missed.
//
//	go run ./bot/internal/loadtest
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

var (
	campaigns = flag.Int("campaigns", 2000, "campaigns, each in a server of its own")
	inFlight  = flag.Int("in-flight", 64, "commands in flight under load")
	commands  = flag.Int("commands", 200_000, "commands sent to each bot under load")
	singles   = flag.Int("singles", 2000, "commands sent one at a time")
	only      = flag.String("only", "", "measure only the speed, the worst cases, or one of those: speed, worst, worst/sage …")
	disk      = flag.String("dir", "", "a folder on the disk to measure (default: your cache folder, since /tmp may be memory)")
)

// rounds alternate between the bots, so that other work on the machine slows both.
const rounds = 10

func main() {
	flag.Parse()
	run := measure
	if os.Getenv(floorSwitch) != "" {
		run = serveFloor
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
		os.Exit(1)
	}
}

func measure(ctx context.Context) error {
	if min(*campaigns, *inFlight, *singles, *commands/rounds) < 1 {
		return fmt.Errorf("-commands must be at least %d, and the other counts at least 1", rounds)
	}
	if !slices.Contains(parts(), *only) {
		return fmt.Errorf("-only must be one of %s", strings.Join(parts()[1:], ", "))
	}
	dir, err := scratchFolder()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "forager.exe")
	if out, err := exec.CommandContext(ctx, "go", "build", "-o", program, "forager/cmd/forager").CombinedOutput(); err != nil {
		return fmt.Errorf("building Forager: %w\n%s", err, out)
	}
	fmt.Printf("%s %s/%s, %d cores, %d campaigns, %d commands in flight, database in %s\n",
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), *campaigns, *inFlight, *disk)
	var slow, costly []string
	if *only == "" || *only == "speed" {
		slow, err = race(ctx, dir, program)
	}
	if err == nil && *only != "speed" {
		costly, err = strain(ctx, dir, program)
	}
	if missed := slices.Concat(slow, costly); len(missed) > 0 {
		err = errors.Join(err, fmt.Errorf("missed: %s", strings.Join(missed, "; ")))
	}
	return err
}

// race runs Forager against the floor, and names the figures that miss their targets.
func race(ctx context.Context, dir, program string) (missed []string, err error) {
	if dir, err = os.MkdirTemp(dir, "speed-"); err != nil {
		return nil, err
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}

	floor, err := launch(ctx, dir, self, floorSwitch+"=1")
	if err != nil {
		return nil, err
	}
	defer floor.close()
	forager, err := launch(ctx, dir, program)
	if err != nil {
		return nil, err
	}
	defer forager.close()

	missed, err = compare(ctx, floor, forager)
	if err != nil {
		return nil, err
	}

	// A clean stop empties the write-ahead log into the file.
	if err := errors.Join(forager.stop(), floor.stop()); err != nil {
		return nil, err
	}
	file, err := os.Stat(filepath.Join(dir, "forager.db"))
	if err != nil {
		return nil, err
	}
	fmt.Printf("%-24s %7d bytes a command\n", "database", file.Size()/int64(forager.sent))
	fmt.Printf("%-24s %7d µs a command, and %d for the floor\n", "processor", forager.processorTime(), floor.processorTime())
	return missed, nil
}

func parts() []string {
	names := []string{"", "speed", "worst"}
	for _, c := range worstCases {
		names = append(names, "worst/"+c.name)
	}
	return names
}

func scratchFolder() (dir string, err error) {
	if *disk == "" {
		if *disk, err = os.UserCacheDir(); err != nil {
			return "", err
		}
	}
	if *disk, err = filepath.Abs(*disk); err != nil {
		return "", err
	}
	return os.MkdirTemp(*disk, "forager-loadtest-")
}

// compare prints the figures, and names those that miss their targets.
func compare(ctx context.Context, floor, forager *subject) (missed []string, err error) {
	idle, err := forager.resident()
	if err := errors.Join(err, forager.startCampaigns(ctx)); err != nil {
		return nil, err
	}

	var floorTime, foragerTime time.Duration
	var resident []float64
	each := *commands / rounds
	fmt.Println("\ncommands  floor/s  Forager/s  ratio  resident MB")
	for round := 1; round <= rounds; round++ {
		bare, err := floor.forage(ctx, each, *inFlight)
		if err != nil {
			return nil, fmt.Errorf("the floor: %w", err)
		}
		full, err := forager.forage(ctx, each, *inFlight)
		if err != nil {
			return nil, err
		}
		megabytes, err := forager.resident()
		if err != nil {
			return nil, err
		}
		floorTime, foragerTime, resident = floorTime+bare, foragerTime+full, append(resident, megabytes)
		fmt.Printf("%8d %8.0f %10.0f %6.2f %12.1f\n", round*each, perSecond(each, bare), perSecond(each, full), bare.Seconds()/full.Seconds(), megabytes)
	}

	waits := make([]float64, *singles)
	for i := range waits {
		wait, err := forager.forage(ctx, 1, 1)
		if err != nil {
			return nil, err
		}
		waits[i] = 1000 * wait.Seconds()
	}
	slices.Sort(waits)

	fmt.Printf("\n%-24s %7.0f a second\n", "floor", perSecond(rounds*each, floorTime))
	fmt.Printf("%-24s %7.0f a second\n", "durable /forage", perSecond(rounds*each, foragerTime))
	report := func(what string, got float64, unit, target string, met bool) {
		verdict := "met"
		if !met {
			verdict, missed = "MISSED", append(missed, what)
		}
		fmt.Printf("%-24s %7.2f %-2s  %s: %s\n", what, got, unit, target, verdict)
	}
	ratio := floorTime.Seconds() / foragerTime.Seconds()
	report("ratio", ratio, "", "at least 0.50", ratio >= 0.50)
	under := func(what string, got, most float64, unit string) {
		report(what, got, unit, fmt.Sprint("under ", most), got < most)
	}
	under("one at a time, p50", waits[len(waits)/2], 1.5, "ms")
	under("one at a time, p99", waits[len(waits)*99/100], 10, "ms")
	under("resident, idle", idle, 25, "MB")
	under("resident, most", slices.Max(resident), 60, "MB")
	under("growth, half on half", slices.Max(resident[rounds/2:])-slices.Max(resident[:rounds/2]), 2, "MB")
	return missed, nil
}

func perSecond(n int, took time.Duration) float64 { return float64(n) / took.Seconds() }
