package route

import (
	"cmp"
	"context"
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/text"
	"forager/storage"
)

// dispatch takes every command and every button the same way: check, prepare,
// run and record in one transaction, then make any file.
func (r *Router) dispatch(ctx context.Context, c *Call) (reply.Reply, error) {
	if err := r.readLabels(ctx, c); err != nil {
		return reply.Reply{}, err
	}
	if err := c.checkOptions(); err != nil {
		return reply.Reply{}, err
	}
	run, err := r.prepare(ctx, c)
	if c.staged != nil {
		defer c.staged.Discard()
		ctx = context.WithoutCancel(ctx) // the work has begun
	}
	if err != nil {
		return reply.Reply{}, err
	}

	var d *reply.Draft
	work := func(tx *storage.Tx) (err error) {
		d, err = c.perform(tx, run)
		return err
	}
	if c.action.Writes {
		c.Dice = r.chance.Dice(c.Request.Hand)
		err = r.store.Update(ctx, c.turn(), work)
	} else {
		err = r.store.View(ctx, work)
	}
	var files []reply.File
	if err == nil && d.Attach != nil {
		err = r.making.do(ctx, func() error {
			file, err := d.Attach()
			files = append(files, file)
			return err
		})
		if err != nil && c.action.Writes { // the change stands, and must be told
			files, err = nil, nil
			d.Notef("The file that goes with this could not be made.")
		}
	}
	if err != nil {
		return reply.Reply{}, err
	}
	answer := d.Reply()
	answer.Files, answer.Replaces = files, c.action.replaces
	return answer, nil
}

// turn is whose turn the call's writes wait for. A thread's is its channel's.
func (c *Call) turn() storage.ChannelID {
	return cmp.Or(c.Request.Place.Parent, c.Request.Place.Channel)
}

// Stage is for SlowWork. It stores a whole game out of sight, which lasts only if
// the handler adopts it.
func (c *Call) Stage(ctx context.Context, fill func(*storage.Ledger)) (_ *storage.Draft, err error) {
	c.staged, err = c.store.Draft(ctx, c.turn(), fill)
	return c.staged, err
}

// prepare gets the action's handler, reading its file if the caller may send one.
func (r *Router) prepare(ctx context.Context, c *Call) (run Handler, err error) {
	if c.action.Prepare == nil {
		return c.action.Run, nil
	}
	var slow SlowWork
	err = r.store.View(ctx, func(tx *storage.Tx) (err error) {
		if err = c.enter(tx); err == nil {
			slow, err = c.action.Prepare(c)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	err = r.reading.do(ctx, func() (err error) {
		run, err = slow(ctx)
		return err
	})
	return run, err
}

func (c *Call) perform(tx *storage.Tx, run Handler) (*reply.Draft, error) {
	if err := c.enter(tx); err != nil {
		return nil, err
	}
	d, err := run(c)
	if c.Dice != nil && c.Dice.Err() != nil {
		return nil, reply.Refusef("That die cannot be used here: %v.", c.Dice.Err())
	} else if err != nil {
		return nil, err
	}
	d.Offer(c.Offers...).Private, d.Remarks = d.Private || c.private(), c.Remarks
	if c.action.Writes && !d.Unrecorded {
		if c.Ledger.KnowledgeGrewPast(limit.Knowledge) {
			return nil, reply.Refusef("The characters have reached the limit of %s tasted or known, counted once for each of them. Make room with `/character remove`.",
				text.Count(limit.Knowledge, "food"))
		}
		c.Ledger.NoteRoles(c.Caller.ID, c.Caller.Roles)
		c.rememberNames()
		c.Ledger.Record(c.entry(d))
	}
	return d, nil
}

// AlsoRecord tells another party's log of the call, in words of its own.
func (c *Call) AlsoRecord(l *storage.Ledger, d *reply.Draft) {
	l.Echo(storage.Entry{Request: c.Request.ID, Day: l.Day, User: c.Caller.ID, UserName: c.Caller.Name, Command: c.Command.Path, Headline: d.Title})
}

// entry is what the journal keeps of a call: what was told, and every die.
func (c *Call) entry(d *reply.Draft) storage.Entry {
	told := cmp.Or(d.Announcement, d)
	seen, hidden := c.Game.Rolls(c.Dice)
	story := slices.Concat(told.Events, d.Remarks, seen)
	if told.Footer != "" {
		story = append(story, text.Text(told.Footer))
	}
	return storage.Entry{
		Request: c.Request.ID, Press: c.pressKey(c.press.personal), Day: c.began, User: c.Caller.ID, UserName: c.Caller.Name, Command: c.Command.Path,
		Headline: told.Title, Private: told.Private,
		Story: text.Unstyled(text.Join(story, "\n")), Secrets: text.Unstyled(text.Join(append(d.Secrets, hidden...), "\n")),
	}
}

// A semaphore bounds how many things happen at once.
type semaphore chan struct{}

func (s semaphore) do(ctx context.Context, work func() error) error {
	select {
	case s <- struct{}{}:
		defer func() { <-s }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}
