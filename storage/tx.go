package storage

import (
	"cmp"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime/debug"
	"slices"
)

// A Tx is one command's transaction.
type Tx struct {
	conn *connection
	err  error // the first failure

	inverse []string        // statements that take back the changes so far
	touched map[thing]touch // what they changed or relied on
	final   bool            // the changes cannot be undone, so no inverse is kept
	erased  bool            // something was deleted that must leave no trace
	shelved bool            // a shelf was made or let go, so a sweep is due

	reading     int    // how many queries are open
	beforeWrite func() // see inSlices
}

// run reports a failed statement ahead of anything that work made of the zero
// values it got instead, a panic included.
func (t *Tx) run(work func(*Tx) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		err = cmp.Or(t.err, err)
	}()
	return work(t)
}

// force runs a statement even after a failure, to clean up.
func (t *Tx) force(query string) error { return t.conn.script(query) }

func (t *Tx) mayWrite() bool {
	if t.err == nil && t.beforeWrite != nil && t.reading == 0 {
		t.beforeWrite()
	}
	return t.err == nil
}

// script runs any number of statements, and keeps none of them prepared.
func (t *Tx) script(statements string, args ...any) {
	if t.mayWrite() {
		t.err = t.conn.script(statements, args...)
	}
}

// exec runs one statement, whose text must be one of the program's own few. It
// returns the id of the row inserted, and how many rows changed.
func (t *Tx) exec(query string, args ...any) (id, changed int64) {
	if !t.mayWrite() {
		return 0, 0
	}
	result, err := t.conn.exec(query, args)
	if t.err = err; err != nil {
		return 0, 0
	}
	id, _ = result.LastInsertId() // this driver's results never fail
	changed, _ = result.RowsAffected()
	return id, changed
}

func (t *Tx) count(query string, args ...any) int {
	n, _ := first(t, itself[int], query, args...)
	return n
}

// A fields function points at a value's fields in the order of its columns.
// The same list serves to scan a row and to write one.
type fields[T any] func(*T) []any

func itself[T any](value *T) []any { return []any{value} }

func each[T any](t *Tx, of fields[T], query string, args ...any) iter.Seq[T] {
	return func(yield func(T) bool) {
		if t.err != nil {
			return
		}
		rows, err := t.conn.query(query, args)
		if t.err = err; err != nil {
			return
		}
		t.reading++
		defer func() { t.reading--; rows.Close() }()
		var value T
		into := of(&value)
		row := make([]driver.Value, len(into))
		if columns := len(rows.Columns()); columns != len(into) {
			t.err = fmt.Errorf("%d fields for %d columns in %s", len(into), columns, query)
		}
		for t.err == nil {
			if err = rows.Next(row); errors.Is(err, io.EOF) {
				return
			}
			for i := 0; i < len(row) && err == nil; i++ {
				err = load(into[i], row[i])
			}
			if t.err = err; err != nil || !yield(value) {
				return
			}
		}
	}
}

func all[T any](t *Tx, of fields[T], query string, args ...any) []T {
	return slices.Collect(each(t, of, query, args...))
}

func first[T any](t *Tx, of fields[T], query string, args ...any) (value T, found bool) {
	for value := range each(t, of, query, args...) {
		return value, true
	}
	return value, false
}
