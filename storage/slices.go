package storage

import (
	"cmp"
	"context"
	"iter"
	"time"
)

// inSlices runs work that may be too long for one transaction. When its time is
// up, its next write waits while all so far is committed and others have their
// turns. So it is not all or nothing, and cannot be undone.
//
// It rests for as long as each slice took, since another program that waits for
// the database only looks now and then whether it is free.
func (w *writer) inSlices(ctx context.Context, turn ChannelID, work func(*Tx)) error {
	var began time.Time
	long := &Tx{conn: w.conn, final: true}
	resume, abandon := iter.Pull(func(suspend func(struct{}) bool) {
		long.beforeWrite = func() {
			if time.Since(began) >= w.sliceTime && !suspend(struct{}{}) {
				long.err = cmp.Or(long.err, errClosed)
			}
		}
		long.err = long.run(func(tx *Tx) error { work(tx); return nil })
	})
	defer abandon()
	for more := true; more; time.Sleep(time.Since(began)) {
		err := w.submit(ctx, turn, func(tx *Tx) error {
			began, tx.final = time.Now(), true
			_, more = resume()
			tx.erased, long.erased = long.erased, false
			return long.err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
