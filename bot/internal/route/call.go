package route

import (
	"maps"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// A Call is one request on its way to a handler.
type Call struct {
	Game    *Game
	Command *Command
	Request Request
	Caller  Caller // with a name that is fit to show

	Tx     *storage.Tx
	Ledger *storage.Ledger // nil where there is no campaign
	Dice   *rules.Dice     // nil unless the action writes
	// Remarks are what happened along the way. They and their Offers follow the handler's reply.
	Remarks []text.Text
	Offers  []reply.Button

	action Action
	typed  map[string]string // the options, each on one line
	press  press             // zero for a typed command
	began  rules.Day
	store  *storage.Store
	staged *storage.Draft

	unchecked bool // the options may be half typed, or labels
}

func (r *Router) newCall(req Request) (*Call, error) {
	c := &Call{Game: &r.Game, store: r.store, Request: req, Caller: req.Caller, press: parsePress(req.Button)}
	c.Caller.Name = text.Excerpt(req.Caller.Name)
	if req.Button != "" {
		to, known := r.byVerb[c.press.verb]
		if !known {
			return nil, reply.Refusef("That button no longer works. Type the command instead; `%s` lists them.", r.Help(""))
		}
		c.Command, c.action = to.command, to.action
		return c, nil
	}
	to, known := r.byPath[req.Command]
	if !known {
		return nil, reply.Refusef("There is no command %s. `%s` lists them.", text.Quote(req.Command), r.Help(""))
	}
	c.Command, c.action, c.typed = to.command, to.action, make(map[string]string, len(req.Options))
	for name, value := range req.Options {
		c.typed[name] = rules.OneLine(value)
	}
	if len(c.typed) == 0 && c.Command.Bare != nil {
		c.action = *c.Command.Bare
	}
	return c, nil
}

// checkOptions refuses every bad value before any work, so that handlers can
// take theirs without looking.
func (c *Call) checkOptions() error {
	if err := c.Request.Hand.Check(); err != nil {
		return reply.Refusef("Those dice cannot be used: %v.", err)
	}
	if !isID(string(c.Caller.ID)) {
		return reply.Refusef("A user's name must have from 1 to %d characters.", rules.MaxName)
	}
	if c.Pressed() {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(c.typed)) {
		if c.Command.param(name) == nil {
			return reply.Refusef("`/%s` has no option %s. See `%s`.", c.Command.Path, text.Quote(name), c.Game.Help(c.Command.Path))
		}
	}
	for _, p := range c.Command.Params {
		option := p.Spec()
		switch typed, given := c.typed[option.Name]; {
		case typed != "":
			if err := option.check(typed); err != nil {
				return err
			}
		case option.Required:
			return reply.Refusef("`/%s` needs `%s`, as in `%s`.", c.Command.Path, option.Name, c.Command.Usage())
		case given:
			return reply.Refusef("`%s` is empty. Give it a value, or leave it out.", option.Name)
		}
	}
	return nil
}

func (c *Call) private() bool {
	return c.action.Private || slices.ContainsFunc(c.Command.Params, func(p Parameter) bool {
		return p.Spec().secret && c.typed[p.Spec().Name] != ""
	})
}
