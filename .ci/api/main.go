// Api fails if Forager has broken a Go name of its last release.
//
//	go -C .ci/api run .            # check
//	go -C .ci/api run . -record    # check, then record this checkout as the release
//
// The record is the public packages' export data, so no git history is needed.
// Only the newest is kept: it passed the check, so it holds every older name.
package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"go/token"
	"go/types"
	"log"
	"os"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

const root, recordFile = "../..", "released.zip"

func main() {
	log.SetFlags(0)
	record := flag.Bool("record", false, "record this checkout as the release, if it passes")
	flag.Parse()
	if err := run(*record); err != nil {
		log.Fatal(err)
	}
}

func run(record bool) error {
	released, err := os.ReadFile(recordFile)
	if err != nil {
		return err
	}
	current, err := export(root)
	if err != nil {
		return err
	}
	if err := compare(released, current); err != nil || !record {
		return err
	}
	return os.WriteFile(recordFile, current, 0o644)
}

// export makes the record of the module in dir: a zip archive with an entry for
// each public package. It leaves out positions, which name the machine's paths.
func export(dir string) ([]byte, error) {
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedTypes}, "./...")
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the module does not build")
	}
	var record bytes.Buffer
	archive := zip.NewWriter(&record)
	for _, pkg := range loaded {
		if pkg.Name == "main" || strings.Contains(pkg.PkgPath+"/", "/internal/") {
			continue
		}
		entry, err := archive.Create(pkg.PkgPath)
		if err == nil {
			err = gcexportdata.Write(entry, nil, pkg.Types)
		}
		if err != nil {
			return nil, fmt.Errorf("export %s: %w", pkg.PkgPath, err)
		}
	}
	err = archive.Close()
	return record.Bytes(), err
}

// compare lists, as an error, the changes between two records that could break an importer.
func compare(released, current []byte) error {
	before, errBefore := read(released)
	after, errAfter := read(current)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return err
	}
	var broken strings.Builder
	if err := apidiff.ModuleChanges(before, after).TextIncompatible(&broken, false); err != nil || broken.Len() == 0 {
		return err
	}
	return fmt.Errorf("released Go names are broken:\n%s", &broken)
}

func read(record []byte) (*apidiff.Module, error) {
	archive, err := zip.NewReader(bytes.NewReader(record), int64(len(record)))
	if err != nil {
		return nil, err
	}
	module := &apidiff.Module{Path: "forager"}
	imports := map[string]*types.Package{}
	for _, entry := range archive.File {
		data, err := entry.Open()
		if err != nil {
			return nil, err
		}
		pkg, err := gcexportdata.Read(data, token.NewFileSet(), imports, entry.Name)
		if err != nil {
			return nil, err
		}
		module.Packages = append(module.Packages, pkg)
	}
	return module, nil
}
