package main

import (
	"errors"
	"path/filepath"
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

func TestForgettingErasesOnlyTheWaitingFilesThatMatch(t *testing.T) {
	db := filepath.Join(t.TempDir(), "forager.db")
	t.Setenv(string(dbSetting), db)
	store, err := storage.Open(db)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	var here, elsewhere bool
	err = errors.Join(
		store.Update(t.Context(), "", func(tx *storage.Tx) error {
			tx.HoldUpload("1", "here", "5", []byte("{}"))
			tx.HoldUpload("2", "elsewhere", "5", []byte("{}"))
			return nil
		}),
		purge(t.Context(), strings.Fields("--user 5 --channel 1 --yes")),
		store.View(t.Context(), func(tx *storage.Tx) error {
			_, here = tx.Upload("here", "5")
			_, elsewhere = tx.Upload("elsewhere", "5")
			return nil
		}),
	)
	if err != nil || here || !elsewhere {
		t.Errorf("error %v; kept in that channel: %v, in another: %v", err, here, elsewhere)
	}
}

func TestPurgeFindsACampaignByAnyOfItsParties(t *testing.T) {
	db := filepath.Join(t.TempDir(), "forager.db")
	t.Setenv(string(dbSetting), db)
	store, err := storage.Open(db)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	err = errors.Join(
		store.Update(t.Context(), "", func(tx *storage.Tx) error {
			tx.StartCampaign("7", "1", "5").StartParty("Scouts", "2", 1)
			tx.StartCampaign("7", "3", "5")
			return nil
		}),
		purge(t.Context(), strings.Fields("--channel 4 --yes")),
		purge(t.Context(), strings.Fields("--channel 2 --yes")),
	)
	if left, listErr := store.Campaigns(t.Context()); err != nil || len(left) != 1 || left[0].Channel != "3" {
		t.Errorf("errors %v and %v; left: %v", err, listErr, left)
	}
}
