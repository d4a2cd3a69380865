package bot

// This is the one file of the package that the linter lets reveal a secret.

import (
	"slices"

	"forager/bot/internal/text"
	"forager/rules"
)

func secretsCommand() command {
	return command{
		path:        "secrets",
		description: "See the hidden search dice, and what each doubtful batch really is",
		topic:       refereeing,
		action:      action{who: gms, needs: aCampaign, private: true, paged: true, run: showSecrets},
	}
}

func showSecrets(c *call) (*draft, error) {
	var lines []Text
	if danger := dangerOf(c.Region); danger != "" {
		lines = append(lines, text.Format("**%s** · %s", c.Region.Name, danger))
	}
	searches := c.Searches()
	for _, ch := range c.Characters() {
		for _, search := range searches[ch.ID] {
			if face, open := search.Face.Reveal(); open {
				roll := rules.Roll{Die: rules.SearchDie, Face: face, ByHand: search.ByHand, Modifiers: search.Edge.Modifiers()}
				lines = append(lines, text.Format("**%s**, %s · %s · %s to go", ch.Name, pursuit(search.Quarry), rollWords(roll), text.Count(search.Needed(face), "period")))
			}
		}
	}
	for _, b := range c.Larder() {
		if total, rolled := b.Danger.Reveal(); b.Label != rules.Safe {
			lines = append(lines, text.Format("%s ×%s, %s, from day %s · **%s** (%s)", b.Food, text.Number(b.Rations), b.Label, text.Number(b.Day),
				rules.HazardOf(total), pick(rolled, "danger total "+text.Number(total), "no danger roll")))
		}
	}
	if lines == nil {
		lines = []Text{"Nothing is hidden just now: no search is open, and no food is in doubt."}
	}
	d := titledf(Neutral, "Secrets")
	d.Footer = "Batches are listed oldest first, and eaten in that order"
	return c.page(d, slices.Values(lines), 0), nil
}

// dangerOf is for GMs only. It is empty for a region with no danger.
func dangerOf(r rules.Region) Text {
	danger, _ := r.Danger.Reveal()
	return pick(danger != 0, text.Format("danger %s", text.Signed(danger)), "")
}

// secretRolls is for the part of a journal entry that only GMs read.
func secretRolls(dice *rules.Dice) []Text { return rollLines(dice.Reveal()) }
