package route

import (
	"cmp"
	"hash/crc32"
	"reflect"

	"forager/bot/internal/reply"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/storage"
)

// A Verb names what a button does, and A is its arguments: a struct of exported
// integers and booleans. Buttons outlive the program that offered them, so a
// verb keeps its meaning, and A may only grow at its end, where older buttons
// give zeros.
type Verb[A any] string

// Button makes a button for the call's reply.
func (v Verb[A]) Button(c *Call, tone reply.Tone, label string, args A) reply.Button {
	const maxLabel = 80
	p := press{verb: string(v), campaign: c.campaignID(), offer: c.Request.ID, args: numbersOf(reflect.ValueOf(args))}
	return reply.Button{Label: text.Clip(label, maxLabel), ID: p.id(), Tone: tone}
}

func numbersOf(args reflect.Value) []int64 {
	numbers := make([]int64, args.NumField())
	for i := range numbers {
		if field := args.Field(i); field.CanInt() {
			numbers[i] = field.Int()
		} else if field.Bool() {
			numbers[i] = 1
		}
	}
	return numbers
}

// args is zero for a typed command.
func (Verb[A]) args(c *Call) (args A) {
	setNumbers(reflect.ValueOf(&args).Elem(), c.press.args)
	return args
}

func setNumbers(args reflect.Value, numbers []int64) {
	for i, n := range slice.Head(numbers, args.NumField()) {
		if field := args.Field(i); field.CanInt() {
			field.SetInt(n)
		} else {
			field.SetBool(n == 1)
		}
	}
}

// A Binding joins a verb to its handler. A press writes, and otherwise has the
// terms of its command.
type Binding struct {
	verb string
	own  Action
}

// Runs binds the verb to a handler.
func (v Verb[A]) Runs(run func(*Call, A) (*reply.Draft, error)) Binding {
	return Binding{string(v), Action{Run: func(c *Call) (*reply.Draft, error) { return run(c, v.args(c)) }}}
}

// Prepares binds the verb to slow work. That is given the request that offered the button.
func (v Verb[A]) Prepares(prepare func(*Call, storage.RequestID) (SlowWork, error)) Binding {
	return Binding{string(v), Action{Prepare: func(c *Call) (SlowWork, error) { return prepare(c, c.press.offer) }}}
}

// ForGMs keeps the button from players, who may use its command.
func (b Binding) ForGMs() Binding {
	b.own.Who = GMs
	return b
}

func (b Binding) actionIn(c *Command) Action {
	a := b.own
	a.Who, a.Needs, a.Private, a.Writes = cmp.Or(a.Who, c.Who), c.Needs, c.Private, true
	return a
}

// A Fingerprint stands for a name that might not fit in a button. It is never negative.
type Fingerprint int64

// FingerprintOf a name.
func FingerprintOf[S ~string](name S) Fingerprint {
	return Fingerprint(crc32.ChecksumIEEE([]byte(name)))
}
