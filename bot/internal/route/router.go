// Package route takes a request to its handler: it checks the options, the
// caller and the button, runs the handler in a transaction, and records what it
// did. It knows no command and no rule; a [Game] brings those.
package route

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"forager/bot/internal/reply"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// A Game is all that a Router is told about what it serves.
type Game struct {
	Commands []Command
	// Help is what to type for help on a command or, given "", on all of them.
	Help func(path string) string
	// Rolls words a command's dice for the journal.
	Rolls func(*rules.Dice) (seen, hidden []text.Text)
}

// A Router serves a Game for every campaign in a store. It is safe for concurrent use.
type Router struct {
	Game
	store  *storage.Store
	chance *rules.Chance // rolled only within Store.Update, so by one command at a time
	log    *slog.Logger

	byPath, byVerb routes

	// Files take far more memory than anything else that a command does.
	reading, making semaphore
}

// New panics if two commands share a path, or two buttons a verb.
func New(game Game, store *storage.Store, chance *rules.Chance, log *slog.Logger) *Router {
	r := &Router{
		Game: game, store: store, chance: chance, log: log,
		byPath: routes{}, byVerb: routes{}, reading: make(semaphore, 4), making: make(semaphore, 2),
	}
	for i := range game.Commands {
		c := &game.Commands[i]
		r.byPath.add(c.Path, c, c.Action)
		for _, b := range c.Buttons {
			r.byVerb.add(b.verb, c, b.actionIn(c))
		}
		if turning := c.Action; c.Paged {
			turning.replaces = true
			r.byVerb.add(string(c.pageVerb()), c, turning)
		}
	}
	return r
}

type routes map[string]route

type route struct {
	command *Command
	action  Action
}

func (r routes) add(key string, c *Command, a Action) {
	if _, taken := r[key]; taken {
		panic("two routes for " + key)
	}
	r[key] = route{c, a}
}

// Handle answers a request.
func (r *Router) Handle(ctx context.Context, req Request) (answer reply.Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = r.explain(req, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	c, err := r.newCall(req)
	if err != nil {
		return r.explain(req, err)
	}
	if answer, err = r.dispatch(ctx, c); err != nil {
		answer = r.explain(req, err)
	}
	r.addNames(ctx, c, &answer)
	return answer
}

// Foresee says what kind of reply a request will get if it is not refused.
func (r *Router) Foresee(req Request) (private, replaces bool) {
	c, err := r.newCall(req)
	if err != nil {
		return true, false
	}
	return c.private() || c.action.MayBePrivate, c.action.replaces
}

var troubles = map[error]text.Text{
	storage.ErrFull:       "Forager's disk is full",
	storage.ErrLocked:     "Another program has Forager's database locked",
	storage.ErrCorrupt:    "Forager's database is damaged",
	storage.ErrUnwritable: "Forager cannot write to its database",
}

// explain turns an error into its reply. A fault is logged here and nowhere else.
func (r *Router) explain(req Request, err error) reply.Reply {
	d, declined := errors.AsType[*reply.Declined](err)
	switch {
	case declined:
	case errors.Is(err, errRepeat):
		return reply.Reply{Repeat: true}
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		d = reply.Refusef("%s", text.Busy)
	default:
		reference, trouble := rand.Text()[:8], text.Text("Something went wrong in Forager")
		r.log.Error("command failed", "reference", reference, "command", req.Command, "button", req.Button, "channel", req.Place.Channel, "error", err)
		for cause, words := range troubles {
			if errors.Is(err, cause) {
				trouble = words
			}
		}
		d = reply.Refusef("%s, and nothing was changed. Give whoever hosts it this reference: `%s`.", trouble, reference)
		d.Tone = reply.Fault
	}
	d.Private = true
	return d.Reply()
}
