package main

import (
	"strings"
	"testing"
	"time"

	"forager/storage"
)

func TestPurgePicks(t *testing.T) {
	now := time.Date(2030, time.March, 31, 23, 0, 0, 0, time.UTC)
	campaign := storage.Campaign{Guild: "7", Channel: "9", LastUsed: time.Date(2030, time.March, 1, 0, 0, 0, 0, time.UTC)}
	for args, want := range map[string]bool{
		"--guild 7":           true,
		"--guild 8":           false,
		"--channel 9":         true,
		"--channel 7":         false,
		"--idle 30":           true,
		"--idle 31":           false,
		"--idle 031":          false,
		"--idle 2000000000":   false,
		"--guild 7 --idle 30": true,
		"--guild 7 --idle 31": false,
		"--guild 8 --idle 30": false,
	} {
		f, _, err := parsePurge(strings.Fields(args))
		if got := f.matches(campaign, now); err != nil || got != want {
			t.Errorf("%s: got %v, %v; want %v", args, got, err, want)
		}
	}
}
