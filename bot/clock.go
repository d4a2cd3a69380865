package bot

import (
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// clock is the footer of work: the time that it took, the time left, and what
// today's work has cost in travel.
func (c *call) clock(spent rules.Minutes, cast ...*rules.Character) string {
	daylight := slice.Map(cast, c.House.Daylight)
	least, most := slices.Min(daylight), slices.Max(daylight)
	left := pick(most == 0, "no daylight", pick(least == most, "", "up to ")+most.String())
	travel := pick(c.Camp == 0, c.travel(c.House.Delay(cast...)), "") // for a party that means to leave, /status has it
	return text.Dotted(pick(len(cast) > 1, "Up to ", "")+spent.String()+" spent", left+" left", travel)
}

func (c *call) travel(d rules.Delay) string {
	lost := text.Count(d.Hexes, "hex") + " lost today"
	switch {
	case !c.House.Movement:
		return ""
	case d.OneHexOnly:
		return text.Dotted("travel cut to 1 hex today", pick(d.Hexes > 0, lost, ""))
	}
	return pick(d.Hexes > 0, lost, "no travel lost")
}

// atDusk offers to end the day if the character lacks the time for more.
func (c *call) atDusk(d *draft, ch *rules.Character, more rules.Minutes) *draft {
	if c.House.Daylight(ch) < more {
		d.offering(c.nextDay())
	}
	return d
}
