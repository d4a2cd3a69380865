package bot

import (
	"context"
	"crypto/rand"
	"errors"

	"forager/bot/internal/text"
	"forager/storage"
)

// A refusal is a private answer to a request that changed nothing. It names the
// cause and the way forward. Every other error is a fault.
type refusal struct{ *draft }

func (r *refusal) Error() string { return r.reply().Body.Words() }

func refusef(format string, args ...any) *refusal {
	return &refusal{titledf(Refusal, "").asidef(format, args...)}
}

// ask puts a question to the caller, and takes back whatever led to it.
func ask(question *draft) error { return &refusal{question} }

var troubles = map[error]Text{
	storage.ErrFull:       "Forager's disk is full",
	storage.ErrLocked:     "Another program has Forager's database locked",
	storage.ErrCorrupt:    "Forager's database is damaged",
	storage.ErrUnwritable: "Forager cannot write to its database",
}

// explain turns an error into its reply. A fault is logged here and nowhere else.
func (b *Bot) explain(req Request, err error) Reply {
	r, refused := errors.AsType[*refusal](err)
	switch {
	case refused:
	case errors.Is(err, errRepeat):
		return Reply{Repeat: true}
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		r = refusef("%s", text.Busy)
	default:
		reference, trouble := rand.Text()[:8], Text("Something went wrong in Forager")
		b.log.Error("command failed", "reference", reference, "command", req.Command, "button", req.Button, "channel", req.Place.Channel, "error", err)
		for cause, words := range troubles {
			if errors.Is(err, cause) {
				trouble = words
			}
		}
		r = refusef("%s, and nothing was changed. Give whoever hosts it this reference: `%s`.", trouble, reference)
		r.Tone = Fault
	}
	r.Private = true
	return r.reply()
}
