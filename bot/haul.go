package bot

import (
	"forager/bot/internal/text"
	"forager/rules"
)

// checkRoom comes before the dice, so that a full larder costs nobody a find.
func (c *call) checkRoom(batches int) error {
	if c.BatchCount()+batches > rules.MaxBatches {
		return refusef("The larder is at its limit of %s. Eat some, or make room with `/larder discard`.", text.Count(rules.MaxBatches, "batch"))
	}
	return nil
}

func (c *call) stow(batch *rules.Batch) {
	c.AddBatch(batch)
	c.stowed = append(c.stowed, batch.ID)
}

// tellHaul says what a find and a harvest have in common: why food is untested,
// and what met the forager.
func (c *call) tellHaul(d *draft, s *rules.Scene, ch *rules.Character, haul rules.Haul) *draft {
	if haul.Encounter != "" {
		d.Tone = Caution
		d.tell(encounterLine(ch.Name, haul.Encounter))
	}
	var untested []rules.Name
	for _, b := range haul.Batches {
		if b.Label == rules.Untested {
			untested = append(untested, b.Food)
		}
	}
	if untested != nil {
		d.asidef("%s %s, and may be mistaken.", ch.Name, text.Join(c.doubtWords(s.Doubts(ch)), ", "))
		c.offerInspection(d, untested...)
	}
	d.facts.Rations, d.facts.Encounter = new(haul.Rations()), new(haul.Encounter != "")
	return d
}

func encounterLine(forager rules.Name, prompt string) Text {
	return text.Format("**Encounter**, with %s alone: %s", forager, prompt)
}

// doubtWords completes "Wren …".
func (c *call) doubtWords(doubts rules.Doubts) []string {
	var words []string
	if doubts.Outsider {
		words = append(words, "is not at home in "+string(c.Region.Terrain()))
	}
	if doubts.RanksShort > 0 {
		words = append(words, "is "+text.Count(doubts.RanksShort, "rank")+" short of "+string(c.Region.Risk.Needs()))
	}
	return words
}
