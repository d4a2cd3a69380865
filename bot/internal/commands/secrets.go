package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

// This is the one file of the package that the linter lets reveal a secret.

func secretsCommand() route.Command {
	return route.Command{
		Path:        "secrets",
		Description: "See the hidden search dice, and what each doubtful batch really is",
		Topic:       refereeing,
		Action:      route.Action{Who: route.GMs, Needs: aCampaign, Private: true, Paged: true, Run: showSecrets},
	}
}

func showSecrets(c *route.Call) (*reply.Draft, error) {
	var lines []text.Text
	if danger := dangerOf(c.Ledger.Region); danger != "" {
		lines = append(lines, text.Format("**%s** · %s", c.Ledger.Region.Name, danger))
	}
	searches := c.Ledger.Searches()
	for _, ch := range c.Ledger.Characters() {
		for _, search := range counted(c, searches[ch.ID]) {
			if face, open := search.Face.Reveal(); open {
				period := c.Ledger.Scene(nil).Period(search.Quarry)
				roll := rules.Roll{Die: rules.SearchDie, Face: face, ByHand: search.ByHand, Modifiers: search.Edge.Modifiers()}
				lines = append(lines, text.Format("**%s**, %s · %s · %s to go", ch.Name, pursuit(search.Quarry), rollWords(roll), duration(c.Ledger.House, rules.Minutes(search.Needed(face))*period, period)))
			}
		}
	}
	batches := c.Ledger.Larder()
	if skins := c.Ledger.Skins(); skins != nil {
		batches = append(batches, skins.Batches...)
	}
	for _, b := range batches {
		if total, rolled := b.Danger.Reveal(); b.Label != rules.Safe {
			lines = append(lines, text.Format("%s ×%s, %s, from day %s · **%s** (%s)", b.Food, text.Number(b.Rations), b.Label, text.Number(b.Day),
				rules.HazardOf(total), text.IfElse(rolled, "danger total "+text.Number(total), "no danger roll")))
		}
	}
	if lines == nil {
		lines = []text.Text{"Nothing is hidden just now: no search is open, and no food is in doubt."}
	}
	d := reply.New(reply.Neutral, "Secrets")
	d.Footer = "Batches are listed oldest first, and eaten in that order"
	return c.Page(d, slices.Values(lines), 0), nil
}

// dangerOf is for GMs only. It is empty for a region with no danger.
func dangerOf(r rules.Region) text.Text {
	danger, _ := r.Danger.Reveal()
	return text.If(danger != 0, text.Format("danger %s", text.Signed(danger)))
}

// journalRolls words the dice for the journal, whose hidden part only GMs read.
func journalRolls(dice *rules.Dice) (seen, hidden []text.Text) {
	return rollLines(dice.Seen()), rollLines(dice.Reveal())
}
