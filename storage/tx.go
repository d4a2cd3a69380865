package storage

import (
	"cmp"
	"fmt"
	"runtime/debug"
)

// A Tx is one command's transaction.
type Tx struct {
	conn *connection
	err  error // the first failure

	inverse []string  // statements that take back the changes so far
	touched []contact // what they changed or relied on
	final   bool      // the changes cannot be undone, so no inverse is kept
	erased  bool      // something was deleted that must leave no trace
	shelved bool      // a shelf was made or let go, so a sweep is due
	trimAt  int64     // the entry, if it has one, at which old steps are due to be dropped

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
