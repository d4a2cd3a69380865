package storage

import "testing"

func TestCheckTellsABusyBotFromAHeldLock(t *testing.T) {
	t.Parallel() // it waits for the lock
	f := furnished(t)
	writer := shell(t, f.path)
	execute(t, writer, `BEGIN IMMEDIATE`)
	wantAdvice(t, tryCheck(f.path), ErrLocked, f.path)

	checked := make(chan error, 1)
	go func() { checked <- tryCheck(f.path) }()
	for len(checked) == 0 {
		// The count keeps the lock for nearly all of the time.
		execute(t, writer, `UPDATE parties SET day = day + 1;
			WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500000) SELECT count(*) FROM n;
			COMMIT; BEGIN IMMEDIATE`)
	}
	must(t, <-checked)
}
