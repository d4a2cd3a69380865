package commands

import (
	"cmp"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// clock is the footer of work: the time that it took, the time left, and what
// today's work has cost in travel.
func clock(c *route.Call, spent rules.Minutes, workers ...*rules.Character) string {
	house := c.Ledger.House
	daylight := slice.Map(workers, house.Daylight)
	least, most := slices.Min(daylight), slices.Max(daylight)
	left := text.IfElse(most == 0, "no daylight", text.If(least < most, "up to ")+most.String())
	travel := text.If(c.Ledger.Camp == 0, travelLost(house, house.Delay(workers...))) // for a party that means to leave, /status has it
	return text.Dotted(text.If(len(workers) > 1, "Up to ")+spent.String()+" spent", left+" left", travel)
}

func travelLost(house rules.HouseRules, d rules.Delay) string {
	lost := text.If(d.Hexes > 0, text.Count(d.Hexes, "hex")+" lost today")
	switch {
	case !house.Movement:
		return ""
	case d.OneHexOnly:
		return text.Dotted("travel cut to 1 hex today", lost)
	}
	return cmp.Or(lost, "no travel lost")
}

// offerNextDay does so if the character lacks the time for more.
func offerNextDay(c *route.Call, d *reply.Draft, ch *rules.Character, more rules.Minutes) *reply.Draft {
	if c.Ledger.House.Daylight(ch) < more {
		d.Offer(nextDayButton(c))
	}
	return d
}
