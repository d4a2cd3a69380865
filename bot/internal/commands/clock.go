package commands

import (
	"cmp"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// clock is the footer of work: the time that it took one character, who has how
// long left, and what today's work has cost in travel.
func clock(c *route.Call, spent rules.Minutes, workers ...*rules.Character) string {
	house := c.Ledger.House
	daylight := func(ch *rules.Character) string {
		return text.IfElse(house.Daylight(ch) == 0, "no daylight", house.Daylight(ch).String())
	}
	const mostNamed = 6
	var left string
	if alike := slice.Distinct(slice.Map(workers, daylight)); len(alike) == 1 {
		left = alike[0] + " left" + text.If(len(workers) > 1 && house.Daylight(workers[0]) > 0, " each")
	} else if len(workers) <= mostNamed {
		left = "Left: " + text.Join(slice.Map(workers, func(ch *rules.Character) string { return string(ch.Name) + " " + daylight(ch) }), ", ")
	}
	travel := text.If(c.Ledger.Camp == 0, travelLost(house, house.Delay(workers...))) // for a party that means to leave, /status has it
	return text.Dotted(text.If(len(workers) == 1, spent.String()+" spent"), left, travel)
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
