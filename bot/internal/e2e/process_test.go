package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"forager/bot/internal/standin"
)

func TestWrongToken(t *testing.T) {
	const token = "a.mistyped.token"
	h := newHost(t)
	h.launch(token)
	h.quits(2, "Reset Token")
	if strings.Contains(h.output.String(), token) {
		t.Error("the token is in the output")
	}
}

func TestWrongGuildSpendsNoLogin(t *testing.T) {
	h := newHost(t)
	h.must(os.WriteFile(filepath.Join(h.dir, ".env"), []byte("DISCORD_GUILD_ID="+standin.Elsewhere), 0o600))
	h.launch(standin.Token)
	h.quits(2, "DISCORD_GUILD_ID")
	if s := h.Stats(); s.Connections > 0 {
		t.Errorf("%+v", s)
	}
}

func TestTokenResetWhileRunning(t *testing.T) {
	h := newHost(t).start()
	h.Break(standin.CloseWith(4004))
	h.quits(2, "Reset Token")
}

func TestTerminateFinishesWhatIsInFlight(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set biome:lush")

	// The command is committed and its answer is on the way, to be refused once.
	calls, hold := h.Stats().Calls, make(chan struct{})
	h.Inject(standin.Fault{Route: standin.Callback, Hold: hold, Status: 503})
	x := h.send(player, "/forage")
	h.must(h.Await(h.ctx, func(s standin.Stats) bool { return s.Calls > calls }))

	h.must(h.program.Process.Signal(syscall.SIGTERM))
	h.must(h.Await(h.ctx, func(s standin.Stats) bool { return s.Goodbyes == 1 }))
	close(hold)
	h.must(h.program.Wait())
	if len(x.Messages()) != 1 || len(h.query(`SELECT 1 FROM journal WHERE request = ?`, x.ID)) != 1 {
		t.Errorf("it left with %d replies sent", len(x.Messages()))
	}
}

// call runs the program with arguments, beside any bot that is running.
func (h *host) call(status int, script string) string {
	h.t.Helper()
	program := exec.CommandContext(h.ctx, "/bin/sh", "-c", `forager() { exec "$0" "$@"; }; `+script, binary)
	program.Dir, program.Env = h.dir, []string{"DISCORD_TOKEN=" + standin.Token, "DISCORD_API_URL=" + h.URL()}
	out, err := program.CombinedOutput()
	if program.ProcessState.ExitCode() != status {
		h.t.Errorf("%s ended with %v, and should have exited %d:\n%s", script, err, status, out)
	}
	return string(out)
}

func (h *host) prints(status int, script, words string) {
	h.t.Helper()
	if out := h.call(status, script); !strings.Contains(out, words) {
		h.t.Errorf("%s did not say %q:\n%s", script, words, out)
	}
}

func TestOneBotToADatabase(t *testing.T) {
	h := newHost(t).start()
	h.play(gm, "/region set biome:lush")
	h.must(os.Symlink(h.file(), filepath.Join(h.dir, "link.db")))
	h.prints(1, "forager", "another Forager is already running")
	h.prints(1, "export FORAGER_DB=link.db; forager", "another Forager is already running")
	if s := h.Stats(); s.Connections > 1 || s.Overwrites > 1 {
		t.Errorf("%+v", s)
	}

	h.prints(0, "forager check", "holds 1 campaign")
	h.prints(0, "forager backup copy.db", "Copied")
	h.prints(0, "forager purge --channel "+table.ID+" --yes", "Deleted 1 campaign")
	h.says(h.ask(gm, "/status"), "no campaign")
}

func TestCheckFindsAFullDisk(t *testing.T) {
	newHost(t).prints(1, "ulimit -f 0; forager check", "the disk is full")
}

func TestCheckListsWhatBreaksTheInvite(t *testing.T) {
	h := newHost(t)
	h.SetPortal(standin.Portal{CodeGrant: true, NoGuildInstall: true})
	if out := h.call(1, "forager check"); strings.Count(out, "\nFIX  the ") != 2 {
		t.Error(out)
	}
}
