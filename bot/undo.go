package bot

import (
	"strings"

	"forager/bot/internal/text"
	"forager/storage"
)

func undoCommand() command {
	return command{
		path:        "undo",
		description: "Take back the last change, whoever made it",
		details:     "Repeat it to go back up to " + text.Number(storage.UndoDepth) + " changes. Who is a GM, and a campaign's import, stay as they are.",
		topic:       refereeing,
		action: action{who: gms, needs: aCampaign, writes: true, mayBePrivate: true, run: func(c *call) (*draft, error) {
			undone, found := c.Undo()
			if !found {
				return nil, refusef("There is nothing left to undo. It goes back %s at most, and never past an import.", text.Count(storage.UndoDepth, "change"))
			}
			d := titledf(Neutral, "Undone: %s", undone.Headline)
			d.tellf("That was %s's `/%s` on day %s.", undone.UserName, undone.Command, text.Number(undone.Day))
			if gist, _, _ := strings.Cut(undone.Story, "\n"); gist != "" {
				d.asidef("It said: %s", gist)
			}
			d.Private = undone.Private // players never learn that there was such a change
			return d, nil
		}},
	}
}
