package campaignfile

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"forager/rules"
	"forager/storage"
)

const (
	guild storage.GuildID = "3001"
	gm    rules.UserID    = "1001"
)

func openStore(tb testing.TB) *storage.Store {
	tb.Helper()
	store, err := storage.Open(filepath.Join(tb.TempDir(), "forager.db"))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { store.Close() })
	return store
}

// change works on the channel's campaign, which it starts if need be.
func change(tb testing.TB, store *storage.Store, channel storage.ChannelID, work func(*storage.Ledger)) {
	tb.Helper()
	err := store.Update(tb.Context(), channel, func(tx *storage.Tx) error {
		l := tx.Ledger(channel)
		if l == nil {
			l = tx.StartCampaign(guild, channel, gm)
		}
		work(l)
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
}

// restore imports the file, and then looks at the campaign in the same transaction.
func restore(tb testing.TB, store *storage.Store, channel storage.ChannelID, f *File, look func(*storage.Ledger)) {
	tb.Helper()
	filled, err := store.Draft(tb.Context(), channel, f.Fill)
	if err != nil {
		tb.Fatal(err)
	}
	defer filled.Discard()
	change(tb, store, channel, func(l *storage.Ledger) {
		if f.Restore(l, filled); look != nil {
			look(l)
		}
	})
}

func exported(tb testing.TB, store *storage.Store, channel storage.ChannelID) []byte {
	tb.Helper()
	var f *File
	if err := store.View(tb.Context(), func(tx *storage.Tx) error { f = Export(tx.Ledger(channel)); return nil }); err != nil {
		tb.Fatal(err)
	}
	return encoded(tb, f)
}

func encoded(tb testing.TB, f *File) []byte {
	tb.Helper()
	_, data, err := f.Encode()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func mustRead(tb testing.TB, data []byte) *File {
	tb.Helper()
	f, err := Read(data)
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func manual(tb testing.TB) string {
	tb.Helper()
	page, err := os.ReadFile("../../../docs/campaign-file.md")
	if err != nil {
		tb.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

// example is the manual's file, with each old text of the pairs replaced once.
func example(tb testing.TB, oldNew ...string) []byte {
	tb.Helper()
	_, text, _ := strings.Cut(manual(tb), "```json\n")
	text, _, _ = strings.Cut(text, "```")
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(text, oldNew[i]) {
			tb.Fatalf("the example has no %s", oldNew[i])
		}
		text = strings.Replace(text, oldNew[i], oldNew[i+1], 1)
	}
	return []byte(text)
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = packer.Write(data)
	packer.Close()
	return out.Bytes()
}
