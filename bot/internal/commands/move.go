package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/rules"
)

// move takes the party to a region, and to a camp there or none.
func move(c *route.Call, d *reply.Draft, to rules.Whereabouts) {
	from := c.Ledger.Whereabouts()
	if from.Camp != 0 && from.Camp != to.Camp {
		d.Eventf("**%s** is left behind, and its land remembered.", from.CampName)
	}
	if !from.EndsSearches(to) {
		return
	}
	if c.Ledger.LapseSearches() > 0 {
		d.Eventf("Open searches end, and uncaught game is gone.")
	}
	c.Ledger.MoveTo(to)
}

// checkUnmoved refuses a button that was offered somewhere else.
func checkUnmoved(c *route.Call, moves int) error {
	if c.Ledger.Moves != moves {
		return c.Stale("the party has moved")
	}
	return nil
}

const campBroken = "the party has broken camp"
