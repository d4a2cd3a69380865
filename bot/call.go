package bot

import (
	"maps"
	"slices"

	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// A call is one request on its way through the bot.
type call struct {
	route
	req     Request
	caller  Caller            // with a name that is fit to show
	typed   map[string]string // the options, each on one line
	press   press             // zero for a typed command
	dice    *rules.Dice
	catalog []command

	// Set on entering a transaction.
	*storage.Ledger // nil where there is no campaign
	tx              *storage.Tx
	began           rules.Day
	stowed          []rules.BatchID // the batches that this call added
	madeOne         bool            // the caller had no character, and was given one
	remarks         []Text          // what befell characters on the way, such as being made
}

func (b *Bot) newCall(req Request) (*call, error) {
	c := &call{req: req, caller: req.Caller, dice: b.chance.Dice(req.Hand), catalog: b.catalog}
	c.caller.Name = text.Clip(rules.OneLine(req.Caller.Name), rules.MaxName)
	var known bool
	if req.Button != "" {
		c.press = parsePress(req.Button)
		if c.route, known = b.routes.pressed[c.press.verb]; !known {
			return nil, refusef("That button no longer works. Type the command instead; `/help` lists them.")
		}
		return c, nil
	}
	if c.route, known = b.routes.typed[req.Command]; !known {
		return nil, refusef("There is no command %s. `/help` lists them.", text.Quote(req.Command))
	}
	c.typed = make(map[string]string, len(req.Options))
	for name, value := range req.Options {
		c.typed[name] = rules.OneLine(value)
	}
	if len(c.typed) == 0 && c.command.bare != nil {
		c.action = *c.command.bare
	}
	return c, nil
}

// checkOptions refuses every bad value before any work, so that handlers can
// take theirs without looking.
func (c *call) checkOptions() error {
	if err := c.req.Hand.Check(); err != nil {
		return refusef("Those dice cannot be used: %v.", err)
	}
	if !isID(string(c.caller.ID)) {
		return refusef("A user's name must have from 1 to %d characters.", rules.MaxName)
	}
	if c.pressed() {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(c.typed)) {
		if c.command.option(name) == nil {
			return refusef("`/%s` has no option %s. See `/help topic:%[1]s`.", c.command.path, text.Quote(name))
		}
	}
	for _, o := range c.command.options {
		declared := o.declared()
		switch typed, given := c.typed[declared.Name]; {
		case typed != "":
			if err := o.check(typed); err != nil {
				return err
			}
		case declared.Required:
			return refusef("`/%s` needs `%s`, as in `%s`.", c.command.path, declared.Name, c.command.usage())
		case given:
			return refusef("`%s` is empty. Give it a value, or leave it out.", declared.Name)
		}
	}
	return nil
}

func (c *call) private() bool {
	return c.action.private || slices.ContainsFunc(c.command.options, func(o parameter) bool {
		return o.isSecret() && c.typed[o.declared().Name] != ""
	})
}
