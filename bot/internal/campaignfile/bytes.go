package campaignfile

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that Read takes and Encode gives.
const MaxBytes = 10 << 20

const maxUnpacked = 64 << 20

const (
	errNoFit       complaint = "This campaign is too large for a file, which holds 10 MiB compressed, 64 MiB unpacked and 250,000 entries of knowledge. Whoever hosts the bot can copy it with “forager backup”."
	errTooBig      complaint = "The file is larger than 10 MiB, the limit for a campaign. Compress it with gzip and import that."
	errUnpacksBig  complaint = "The file unpacks to more than 64 MiB, the limit for a campaign."
	errDamaged     complaint = "The compressed file is damaged or cut short. Download it again, or make a new export."
	errNotCampaign complaint = "This is no campaign file. Import the campaign.json or campaign.json.gz that /campaign export gave you."
	errNotUTF8     complaint = "The file is not UTF-8 text. Save it again with the encoding UTF-8."
)

// Encode gives the file and its name: indented JSON if that fits in MaxBytes,
// or else compressed. An error is to be shown to the GM as it stands.
func (f *File) Encode() (name string, data []byte, err error) {
	// Plain values and writes to memory cannot fail.
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	text := encode(&f.campaign, packer)
	if _ = packer.Close(); text.size > maxUnpacked || packed.Len() > MaxBytes || f.campaign.knowledge() > maxKnowledge {
		return "", nil, errNoFit
	}
	if text.size <= MaxBytes {
		var out bytes.Buffer
		if _ = json.Indent(&out, text.head, "", "  "); out.Len() <= MaxBytes {
			return "campaign.json", out.Bytes(), nil
		}
	}
	return "campaign.json.gz", packed.Bytes(), nil
}

func (c *campaign) knowledge() (entries int) {
	for _, ch := range c.Characters {
		entries += len(ch.Knowledge)
	}
	return entries
}

// Read reads a plain or compressed file and checks all of it, so that Restore
// can store it. An error is plain text, to be shown to the GM as it stands.
func Read(data []byte) (*File, error) {
	text, err := unpack(data)
	if err != nil {
		return nil, err
	}
	if err := identify(text); err != nil {
		return nil, err
	}
	var f File
	if err := decode(text, &f.campaign); err != nil {
		return nil, err
	}
	if err := check(&f.campaign); err != nil {
		return nil, err
	}
	return &f, nil
}

func unpack(data []byte) (text []byte, err error) {
	if len(data) > MaxBytes {
		return nil, errTooBig
	}
	var source io.Reader = bytes.NewReader(data)
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		if source, err = gzip.NewReader(source); err != nil {
			return nil, errDamaged
		}
	}
	text, err = io.ReadAll(io.LimitReader(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), maxUnpacked+1))
	switch {
	case err != nil:
		return nil, errDamaged
	case len(text) > maxUnpacked:
		return nil, errUnpacksBig
	}
	return text, nil
}

// identify comes before any other complaint, since a foreign or newer file is
// wrong in every field. It leaves the text known to be one valid JSON value.
func identify(text []byte) error {
	var head struct {
		Format  string
		Version json.RawMessage
	}
	syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &head))
	claimed, _ := strconv.Atoi(string(head.Version))
	switch {
	case broken && bytes.Contains(text, []byte(`"`+marker+`"`)):
		line := 1 + bytes.Count(text[:max(0, syntax.Offset-1)], []byte("\n"))
		return complaintf("The file's JSON is broken on line %d: %v. Mend it there, or make a new export.", line, syntax)
	case head.Format != marker:
		return errNotCampaign
	case claimed > version:
		return complaintf("The file is of version %d, and this Forager reads up to version %d. Ask whoever hosts the bot to upgrade it.", claimed, version)
	case !utf8.Valid(text):
		return errNotUTF8
	}
	return nil
}
