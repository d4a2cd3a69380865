// Package storage keeps campaigns in one SQLite file.
//
// Work is done in a [Tx], and on one campaign through its [Ledger]. Their
// methods return no errors: after the first failure they do nothing and return
// zero values, and [Store.Update] or [Store.View] rolls back and returns it.
package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	writer  *writer // nil if it is only to be read
	readers *sql.DB // nil in memory, where there is only one connection
}

const (
	// The driver's wait for a lock ignores contexts, and Discord allows 3 s.
	lockWait   = 2 * time.Second
	maxReaders = 4
)

var (
	// database/sql serializes each connection's use, so SQLite need not.
	anyConnection = fmt.Sprintf("_busy_timeout=%d&_mutex=no", lockWait.Milliseconds())
	// Secure delete overwrites what a deleted campaign held.
	writing = anyConnection + "&_synchronous=FULL&_secure_delete=on"
	// Every commit empties a reader's page cache, so it gets only 512 KiB.
	reading = anyConnection + "&mode=ro&_cache_size=-512"
)

var uriEscapes = strings.NewReplacer("%", "%25", "?", "%3F", "#", "%23")

// connect takes any path for a file's, even one that SQLite gives a meaning.
func connect(path, settings string) *sql.DB {
	switch {
	case path == ":memory:":
		path = "./" + path
	case strings.HasPrefix(path, "//"):
		path = "//" + path // or its first folder would be read as a host
	}
	return connectURI("file:"+uriEscapes.Replace(path), settings)
}

func connectMemory() *sql.DB { return connectURI("file::memory:", writing) }

func connectURI(uri, settings string) *sql.DB {
	return sql.OpenDB(address(uri + "?" + settings))
}

// Open opens the database at path, creating it if need be. One from an older
// version is copied to PATH.vN.bak and then migrated; one from a newer version
// is refused untouched.
func Open(path string) (*Store, error) { return open(path, migrations()) }

func open(path string, migrations []string) (*Store, error) {
	version, err := inspect(path, len(migrations))
	var backup string
	switch {
	case err != nil:
	case version == 0:
		// It will hold secrets and user ids. If this fails, SQLite says why.
		if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
			file.Close()
		}
	case version < len(migrations):
		backup, err = backUpVersion(path, version)
	}
	if err != nil {
		return nil, advise(path, err)
	}
	w, err := startWriter(connect(path, writing), migrations)
	if err != nil {
		// A supervisor will try again and again, and must not fill the disk with copies.
		if now, _ := inspect(path, len(migrations)); backup != "" && now == version {
			os.Remove(backup)
		}
		return nil, advise(path, err)
	}
	readers := connect(path, reading)
	readers.SetMaxOpenConns(maxReaders)
	readers.SetMaxIdleConns(maxReaders)
	return &Store{w, readers}, nil
}

// OpenReadOnly opens the database at path as it is, with no migration. So only
// [Store.Campaigns] and [Store.CampaignsOf] are sure to work: they read every format.
func OpenReadOnly(path string) (*Store, error) {
	if version, err := inspect(path, len(migrations())); err != nil {
		return nil, advise(path, err)
	} else if version == 0 {
		return nil, fmt.Errorf("there is no database at %s", path)
	}
	return &Store{readers: connect(path, reading)}, nil
}

// OpenMemory opens an empty database that lasts until it is closed.
func OpenMemory() (*Store, error) {
	w, err := startWriter(connectMemory(), migrations())
	if err != nil {
		return nil, advise("in memory", err)
	}
	return &Store{writer: w}, nil
}

// inspect reads a database's version without writing to it. A file that does
// not exist yet has version 0.
func inspect(path string, newest int) (version int, err error) {
	if info, err := os.Stat(path); path != "" && errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil || info.IsDir() {
		return 0, ErrUnwritable
	}
	db := connect(path, reading)
	defer db.Close()
	// Other programs count versions too. Unlike an application id, our tables
	// survive a dump to SQL.
	var empty, ours bool
	err = db.QueryRow(`SELECT user_version, NOT EXISTS (SELECT 1 FROM sqlite_schema),
		(SELECT count(*) = 2 FROM sqlite_schema WHERE name IN ('campaigns', 'house_rules'))
		FROM pragma_user_version`).Scan(&version, &empty, &ours)
	switch {
	case err != nil:
		return 0, err
	case version > newest && (ours || empty):
		return 0, fmt.Errorf("%w (format %d; this one reads up to %d)", errNewer, version, newest)
	case version > 0 && ours, version == 0 && empty:
		return version, nil
	}
	return 0, errForeign
}

// Close finishes the changes that were begun, and closes the database.
func (s *Store) Close() error {
	var err error
	if s.readers != nil {
		err = s.readers.Close()
	}
	if s.writer != nil {
		err = errors.Join(err, s.writer.stop())
	}
	return err
}

// Update runs work, all or nothing, and returns once its changes are on disk.
// An error from work rolls them back. Channels take turns, so that a busy one
// holds up no other. If ctx ends before work begins, work never runs.
//
// Only one work runs at a time, and it must not use the Store itself.
func (s *Store) Update(ctx context.Context, turn ChannelID, work func(*Tx) error) error {
	if s.writer == nil {
		return ErrUnwritable
	}
	return classify(s.writer.update(ctx, turn, work))
}

// View runs work on a snapshot that it cannot change.
func (s *Store) View(ctx context.Context, work func(*Tx) error) error {
	if s.readers == nil {
		return s.Update(ctx, "", func(tx *Tx) error {
			tx.script(`PRAGMA query_only = on`)
			defer func() { _ = tx.force(`PRAGMA query_only = off`) }()
			return work(tx)
		})
	}
	return classify(borrow(ctx, s.readers, func(conn *connection) error {
		tx := &Tx{conn: conn}
		tx.exec(`BEGIN`)
		defer func() { _ = tx.force(`ROLLBACK`) }()
		return tx.run(work)
	}))
}
