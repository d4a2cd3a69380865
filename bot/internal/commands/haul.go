package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

// What a find and a harvest have in common.

// checkRoom comes before the dice, so that a full larder costs nobody a find.
func checkRoom(c *route.Call, batches int) error {
	if c.Ledger.BatchCount()+batches > rules.MaxBatches {
		return reply.Refusef("The larder is at its limit of %s. Eat some, or make room with `/larder discard`.", text.Count(rules.MaxBatches, "batch"))
	}
	return nil
}

// An outing is one command's work on the land, by one character or several.
type outing struct {
	c       *route.Call
	scene   *rules.Scene
	brought rules.Larder                       // so far
	areas   []rules.AreaID                     // foraged from, in camp
	repeats bool                               // anyone may try again
	open    map[*rules.Character]*rules.Search // left unfinished
}

func newOuting(c *route.Call) *outing {
	s := c.Ledger.Scene(c.Dice)
	s.Skins = c.Ledger.Skins()
	return &outing{c: c, scene: s, open: map[*rules.Character]*rules.Search{}}
}

// bringIn stores a haul, and says why any of it is untested, and what met the forager.
func (o *outing) bringIn(d *reply.Draft, ch *rules.Character, haul rules.Haul) {
	for _, b := range haul.Batches {
		o.c.Ledger.AddBatch(&b)
		o.brought = append(o.brought, b)
	}
	if haul.Encounter != "" {
		d.Event(encounterLine(ch.Name, haul.Encounter)).Tone = reply.Caution
	}
	if untested := doubtfulFoods(haul.Batches); untested != nil {
		d.Notef("%s %s, and may be mistaken.", ch.Name, text.Join(doubtWords(o.scene, ch), ", "))
		offerInspection(o.c, d, untested)
	}
	d.Facts.Rations, d.Facts.Encounter = new(haul.Rations()), new(haul.Encounter != "")
}

func encounterLine(forager rules.Name, prompt string) text.Text {
	return text.Format("**Encounter**, with %s alone: %s", forager, prompt)
}

// doubtWords completes "Wren …".
func doubtWords(s *rules.Scene, ch *rules.Character) (words []string) {
	doubts := s.Doubts(ch)
	if doubts.Outsider {
		words = append(words, "is not at home in "+string(s.Region.Terrain()))
	}
	if doubts.RanksShort > 0 {
		words = append(words, "is "+text.Count(doubts.RanksShort, "rank")+" short of "+string(s.Region.Risk.Needs()))
	}
	return words
}

func rationsOrNothing(rations int) string {
	return text.IfElse(rations > 0, text.Count(rations, "ration"), "nothing")
}
