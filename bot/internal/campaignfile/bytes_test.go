package campaignfile

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"forager/rules"

	"golang.org/x/text/encoding/unicode"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	plain := example(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(plain)
	want := encoded(t, mustRead(t, plain))
	for name, data := range map[string][]byte{
		"gzip":            gzipped(plain),
		"byte-order mark": append([]byte("\ufeff"), plain...),
		"UTF-16":          utf16,
		"UTF-16 in gzip":  gzipped(utf16),
		"CRLF":            bytes.ReplaceAll(plain, []byte("\n"), []byte("\r\n")),
		"other order":     example(t, `"format": "forager-campaign",`, ``, "\n}\n", `, "format": "forager-campaign"}`),
		"other case":      example(t, `"lush"`, `"Lush"`, `"woodland"`, `" Wood Land"`, `"area": "camp"`, `"area": "CAMP"`),
		"null for absent": example(t, `"risk": "high"`, `"risk": "high", "danger": null`),
		"at the limit":    append(bytes.Repeat([]byte(" "), MaxBytes-len(plain)), plain...),
	} {
		if f, err := Read(data); err != nil || !bytes.Equal(encoded(t, f), want) {
			t.Errorf("%s: not the same campaign (%v)", name, err)
		}
	}
}

func TestFilesThatAreNoCampaign(t *testing.T) {
	packed := gzipped(example(t))
	for name, test := range map[string]struct {
		data string
		want error
	}{
		"empty":        {"", errNotCampaign},
		"other JSON":   {`{"name": "app", "version": "1.2.0"}`, errNotCampaign},
		"a list":       {`["forager-campaign"]`, errNotCampaign},
		"CSV":          {"name,kind\nDock,plant\n", errNotCampaign},
		"a database":   {"SQLite format 3\x00\x10\xff", errNotCampaign},
		"cut short":    {string(packed[:len(packed)-5]), errDamaged},
		"only a start": {string(packed[:4]), errDamaged},
		"too big":      {strings.Repeat(" ", MaxBytes+1), errTooBig},
		"unpacks big":  {string(bytes.Repeat(gzipped(make([]byte, 1<<20)), 1000)), errUnpacksBig},
	} {
		if _, err := Read([]byte(test.data)); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestMillionsOfEmptyEntriesAreNotBuilt(t *testing.T) {
	for list, entry := range map[string]string{"characters": "{},", "knowledge": "{},", "homes": `"",`} {
		start := `"` + list + `": [`
		data := example(t, start, start+strings.Repeat(entry, 2_000_000))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		wantRefusal(t, data, list)
		runtime.ReadMemStats(&after)
		if used := int(after.TotalAlloc - before.TotalAlloc); used > 6*len(data) {
			t.Errorf("%s: %d bytes were allocated for a file of %d", list, used, len(data))
		}
	}
}

// learned is the example, with a character who knows that many foods.
func learned(tb testing.TB, foods int) *File {
	tb.Helper()
	f := mustRead(tb, example(tb))
	c := &f.campaign.Characters[0]
	c.Knowledge = slices.Repeat(c.Knowledge, foods)
	for i := range c.Knowledge {
		c.Knowledge[i].Food = rules.Name("Food " + strconv.Itoa(i))
	}
	return f
}

func TestEncodeCompressesOnlyWhereItMust(t *testing.T) {
	name, data, err := learned(t, 1).Encode()
	if name != "campaign.json" || !bytes.HasPrefix(data, []byte("{\n  \"format\": \"forager-campaign\",\n")) {
		t.Errorf("a small campaign gave %s, %.40q, %v", name, data, err)
	}
	name, data, err = learned(t, 50_000).Encode()
	if name != "campaign.json.gz" || len(data) > MaxBytes {
		t.Fatalf("a large campaign gave %s, %d bytes, %v", name, len(data), err)
	}
	if !bytes.Equal(encoded(t, mustRead(t, data)), data) {
		t.Error("the compressed file reads back as another campaign")
	}
}

func TestEncodeWritesWhatMarshalWould(t *testing.T) {
	f := learned(t, 2000)
	var got bytes.Buffer
	encode(&f.campaign, &got)
	if want, _ := json.Marshal(f.campaign); got.String() != string(want)+"\n" {
		t.Errorf("got %.2000s, want %.2000s", &got, want)
	}
}

func TestEncodeRefusesWhatCouldNotBeReadBack(t *testing.T) {
	noise := make([]byte, MaxBytes)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for limit, note := range map[string]string{
		"compressed": base64.StdEncoding.EncodeToString(noise),
		"unpacked":   strings.Repeat("n", maxUnpacked),
	} {
		f := mustRead(t, example(t))
		f.campaign.FoodTables[0].Foods[0].Note = note
		if _, _, err := f.Encode(); err == nil || !strings.Contains(err.Error(), "forager backup") {
			t.Errorf("past the %s limit: got %v", limit, err)
		}
	}
}

func BenchmarkImport(b *testing.B) {
	data := encoded(b, learned(b, 50_000))
	f, store := mustRead(b, data), openStore(b)
	b.Run("Read", func(b *testing.B) {
		for b.Loop() {
			mustRead(b, data)
		}
	})
	b.Run("Restore", func(b *testing.B) {
		for b.Loop() {
			restore(b, store, "table", f, nil)
		}
	})
}
