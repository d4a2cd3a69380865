package commands

import (
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/storage"
)

func undoCommand() route.Command {
	return route.Command{
		Path:        "undo",
		Description: "Take back the last change, whoever made it",
		Details:     "Repeat it to go back up to " + text.Number(storage.UndoDepth) + " changes. Who is a GM, and a campaign's import, stay as they are.",
		Topic:       refereeing,
		Action: route.Action{Who: route.GMs, Needs: aCampaign, Writes: true, MayBePrivate: true, Run: func(c *route.Call) (*reply.Draft, error) {
			undone, found, builtOn := c.Ledger.TryUndo()
			if builtOn != nil {
				return nil, notUndone(undone, *builtOn)
			} else if !found {
				return nil, reply.Refusef("There is nothing left to undo. It goes back %s at most, and never past an import.", text.Count(storage.UndoDepth, "change"))
			}
			d := reply.New(reply.Neutral, "Undone: %s", undone.Headline)
			d.Eventf("That was %s's `/%s` on day %s.", undone.UserName, undone.Command, text.Number(undone.Day))
			if gist, _, _ := strings.Cut(undone.Story, "\n"); gist != "" {
				d.Notef("It said: %s", gist)
			}
			d.Private = undone.Private // players never learn that there was such a change
			return d, nil
		}},
	}
}

func notUndone(e storage.Entry, why storage.BuiltOn) error {
	switch {
	case why.Clash:
		return reply.Refusef("“%s” cannot be undone, because a name or a channel that it would bring back is now in use. If that is a channel with a campaign of its own, `/campaign delete` there frees it.", e.Headline)
	case why.Party == "":
		return reply.Refusef("“%s” cannot be undone, because a party that has since merged built on it.", e.Headline)
	}
	return reply.Refusef("“%s” cannot be undone, because **%s** has built on it since. Undo there first: a start, a join or a merge is undone where the characters went.", e.Headline, why.Party)
}
