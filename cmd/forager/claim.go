package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"forager/storage"

	"github.com/gofrs/flock"
)

// claim makes this the only bot on the database, until the lock is closed or the
// process ends, however it ends. Two would both answer every command. The lock
// has a file of its own, since closing the database's would drop SQLite's locks.
func claim(db string) (*flock.Flock, error) {
	// A link leads nowhere until its file is made. If that fails, so will a later step, with advice.
	if file, err := os.OpenFile(db, os.O_RDONLY|os.O_CREATE, 0o600); err == nil {
		_ = file.Close()
	}
	if target, err := filepath.EvalSymlinks(db); err == nil {
		db = target
	}
	lock := flock.New(db + ".lock")
	switch claimed, err := lock.TryLock(); {
	case err != nil:
		_, likelier := storage.Check(db)
		return nil, cmp.Or(likelier, fmt.Errorf("cannot lock the database: %w. Keep it on a local disk, with %s open to this user", err, lock.Path()))
	case !claimed:
		return nil, fmt.Errorf("another Forager is already running on %s. Stop that one first, or give this one its own token and %s", db, dbSetting)
	}
	return lock, nil
}
