package tablefile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
)

// What no spreadsheet writes, and what would cost excelize many times its size.
const (
	maxSheets   = 100
	maxElements = 100_000 // held in memory at once: in a row, or in a part that has no rows
	maxToken    = 1 << 18 // bytes in a tag or a text
	maxFormat   = 1024
)

// sharing is the size of each shared text, and how many cells show it, by index.
type sharing struct{ sizes, uses map[int]int }

// inspect goes through a workbook as a stream before excelize sees it, since
// that loads most parts whole, copies a shared text for each cell, and ends a
// damaged sheet without an error.
func (r *reader) inspect(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errNotWorkbook
	}
	left := r.limits.Unpacked
	for _, part := range archive.File {
		if part.UncompressedSize64 > uint64(left) { // package zip holds a part to this size
			return r.tooLarge()
		}
		left -= int(part.UncompressedSize64)
	}
	shared := sharing{map[int]int{}, map[int]int{}}
	for _, part := range archive.File {
		if err := r.inspectPart(part, shared); err != nil {
			return err
		}
	}
	left = r.limits.Unpacked
	for index, uses := range shared.uses {
		if left -= uses * shared.sizes[index]; left < 0 {
			return r.tooLarge()
		}
	}
	return nil
}

func (r *reader) inspectPart(part *zip.File, shared sharing) error {
	content, err := part.Open()
	if err != nil {
		return errNotWorkbook
	}
	defer content.Close()
	var (
		depth, elements, sheets int
		child                   = -1 // of the root; in the shared texts, the index of one
		sharedCell              bool
		value                   []byte
	)
	source := &io.LimitedReader{R: content}
	for decoder := xml.NewDecoder(source); ; {
		source.N = maxToken
		token, err := decoder.Token()
		switch {
		case source.N == 0, elements > maxElements, sheets > maxSheets:
			return r.tooLarge()
		case errors.Is(err, io.EOF), err != nil && path.Ext(part.Name) != ".xml": // such as a picture
			return nil
		case err != nil:
			return errNotWorkbook
		}
		switch token := token.(type) {
		case xml.CharData:
			if value = append(value, token...); strings.EqualFold(path.Base(part.Name), "sharedStrings.xml") {
				shared.sizes[child] += len(token)
			}
		case xml.StartElement:
			depth, elements, value = depth+1, elements+1, value[:0]
			switch name := token.Name.Local; {
			case name == "row" && depth == 3 && path.Dir(part.Name) == "xl/worksheets":
				elements = 0
			case name == "si" && depth == 2:
				child++
			case name == "c" && slices.ContainsFunc(token.Attr, func(a xml.Attr) bool { return a.Name.Local == "t" && a.Value == "s" }):
				sharedCell = true
			case name == "sheet":
				sheets++
			case name == "numFmt" && slices.ContainsFunc(token.Attr, func(a xml.Attr) bool { return len(a.Value) > maxFormat }):
				return errNotWorkbook
			}
		case xml.EndElement:
			if depth--; token.Name.Local == "c" {
				sharedCell = false
			} else if token.Name.Local == "v" && sharedCell {
				index, _ := strconv.Atoi(string(bytes.TrimSpace(value))) // excelize too takes the first for a bad one
				shared.uses[index]++
			}
		}
	}
}

func (r *reader) tooLarge() error {
	return Refusef("The workbook holds too much: the limits are %d MiB unpacked and %d sheets. Copy the table to a new workbook, or save it as CSV UTF-8.", r.limits.Unpacked>>20, maxSheets)
}
