package e2e_test

import (
	"bytes"
	"context"
	"flag"
	"os"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"forager/bot/internal/standin"
)

var kills = flag.Int("kills", 4, "how many times TestKillLosesNothing kills the program")

// halfApplied finds campaigns whose tables and journal disagree. In lush land a
// search takes 10 minutes.
const halfApplied = `
	SELECT campaign_id FROM parties p
	WHERE day <> 1 + (SELECT count(*) FROM journal WHERE campaign_id = p.campaign_id AND command = 'day')
	   OR (SELECT total(lush_minutes) FROM characters WHERE campaign_id = p.campaign_id)
	      <> 10 * (SELECT count(*) FROM journal WHERE campaign_id = p.campaign_id AND command = 'forage' AND day = p.day)
	   OR (SELECT total(rations) FROM batches WHERE party_id = p.id AND bought)
	      <> 3 * (SELECT count(*) FROM journal WHERE campaign_id = p.campaign_id AND command = 'larder add')`

// audit checks that the database is whole, and holds every answered command.
func (h *host) audit(answered []string) {
	h.t.Helper()
	journal := h.query(`SELECT request FROM journal ORDER BY request`)
	for _, id := range answered {
		if _, found := slices.BinarySearch(journal, id); !found {
			h.t.Fatalf("start %d: interaction %s was answered and is not in the journal", h.starts, id)
		}
	}
	if torn := h.query(halfApplied); len(torn) > 0 {
		h.t.Fatalf("start %d: a command is half applied in campaigns %v", h.starts, torn)
	}
	if got := append(h.query(`PRAGMA integrity_check`), h.query(`SELECT "table" FROM pragma_foreign_key_check`)...); !slices.Equal(got, []string{"ok"}) {
		h.t.Fatalf("start %d: %v", h.starts, got)
	}
}

func TestKillLosesNothing(t *testing.T) {
	h := newHost(t).start()
	seats := make([]standin.Seat, 32)
	for i := range seats {
		seats[i] = in(standin.Channel{ID: strconv.Itoa(1000 + i), Guild: "10"}, gm)
		h.play(seats[i], "/region set biome:lush")
	}

	var answered []string
	for round := range *kills {
		answered = append(answered, h.killUnderLoad(seats, 100+37*round%200)...)
		h.start() // and so the program, not this test, is what recovers the file
		h.audit(answered)
	}
	t.Logf("%d answered commands outlasted %d kills", len(answered), *kills)
}

// killUnderLoad keeps a command in flight at every seat, kills the program after
// so many replies, and returns the ids of all that the table saw answered.
func (h *host) killUnderLoad(seats []standin.Seat, replies int) (answered []string) {
	h.t.Helper()
	lines := []string{"/forage", "/forage", "/larder add rations:3", "/forage", "/day meals:none"}
	ctx, killed := context.WithCancel(h.ctx)
	defer killed()
	var (
		players sync.WaitGroup
		count   atomic.Int64
		sent    = make([][]*standin.Interaction, len(seats))
	)
	for i, seat := range seats {
		players.Go(func() {
			for turn := i; ; turn++ {
				x, err := h.Type(seat, lines[turn%len(lines)])
				if err == nil {
					sent[i] = append(sent[i], x)
					_, err = x.Reply(ctx)
				}
				if err != nil || count.Add(1) == int64(replies) {
					_ = h.program.Process.Kill() // another player may have been first
					killed()
					return
				}
			}
		})
	}
	players.Wait()
	_ = h.program.Wait() // its error is the signal

	for _, x := range slices.Concat(sent...) {
		if messages := x.Messages(); len(messages) > 0 {
			h.public(messages[0])
			answered = append(answered, x.ID)
		}
	}
	if len(answered) < replies {
		h.t.Fatalf("it stopped answering after %d replies", len(answered))
	}
	return answered
}

// A limit on the size of files stands in for a full disk.
func TestFullDiskLosesNothing(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set biome:lush")
	h.stop()

	h.start("/bin/sh", "-c", `ulimit -f 1000 && exec "$0"`)
	var answered []string
	x := h.send(gm, "/larder add rations:3")
	for ; !h.reply(x).Private; x = h.send(gm, "/larder add rations:3") {
		answered = append(answered, x.ID)
	}
	h.says(h.reply(x), "cannot write to its database, and nothing was changed")
	h.play(gm, "/status")
	h.stop()

	h.start().audit(answered)
	if entries := h.query(`SELECT 1 FROM journal WHERE command = 'larder add'`); len(entries) != len(answered) || len(entries) == 0 {
		t.Errorf("%d entries for %d answers", len(entries), len(answered))
	}
	h.play(gm, "/larder add rations:3")
}

func TestLockedDatabaseIsAnsweredAndOutlasted(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set biome:lush")
	db := h.database()
	defer db.Close()
	shell, err := db.Begin()
	h.must(err)
	_, err = shell.Exec(`DELETE FROM campaigns`)
	h.must(err)

	// The wait for the lock outlasts a first response, so the answer follows a placeholder.
	messages, err := h.send(player, "/forage").Await(h.ctx, 2)
	h.must(err)
	h.says(messages[1], "locked, and nothing was changed")
	h.play(player, "/status")

	h.must(shell.Rollback())
	h.play(player, "/forage")
	if got := h.query(`SELECT command FROM journal ORDER BY id`); !slices.Equal(got, []string{"region set", "forage"}) {
		t.Errorf("the journal has %q", got)
	}
}

func TestUnusableDatabaseIsLeftAlone(t *testing.T) {
	for advice, spoil := range map[string]func(*host){
		"Upgrade Forager":  func(h *host) { h.query(`PRAGMA user_version = 9999`) },
		"restore a backup": func(h *host) { h.must(os.Truncate(h.file(), 5000)) },
	} {
		t.Run(advice, func(t *testing.T) {
			h := newHost(t).start()
			h.play(gm, "/region set biome:lush")
			h.stop()
			spoil(h)
			before, err := os.ReadFile(h.file())
			h.must(err)

			h.launch(standin.Token)
			h.quits(1, advice)
			if after, err := os.ReadFile(h.file()); !bytes.Equal(before, after) || h.Stats().Logins != 1 {
				t.Errorf("the file changed or the bot logged in: %v, %+v", err, h.Stats())
			}
		})
	}
}
