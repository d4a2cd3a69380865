package commands

import (
	"errors"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// The morning's buttons act for whoever presses, once each, on that day only.
const (
	morningMarch   route.Verb[dayArgs] = "morning-march"
	morningForage  route.Verb[dayArgs] = "morning-forage"
	morningHarvest route.Verb[dayArgs] = "morning-harvest"
	morningWater   route.Verb[dayArgs] = "morning-water"
	morningDone    route.Verb[dayArgs] = "morning-done"
)

type dayArgs struct {
	Day  rules.Day
	Dawn int64 // 0 in buttons older than format 3
}

func today(c *route.Call) dayArgs { return dayArgs{c.Ledger.Day, c.Ledger.Dawn} }

// dawnOf marks a day that this call begins.
func dawnOf(c *route.Call) int64 { return 1 + int64(route.FingerprintOf(c.Request.ID)) }

func checkToday(c *route.Call, offered dayArgs) error {
	switch {
	case offered.Day != c.Ledger.Day:
		return reply.Refusef("That button was for another day. It is now day %s; `/status` shows where things stand.", text.Number(c.Ledger.Day))
	case offered.Dawn != 0 && offered.Dawn != c.Ledger.Dawn:
		return reply.Refusef("That button was for a day that was undone. `/status` has today's.")
	}
	return nil
}

func offerMorning(c *route.Call, d *reply.Draft) *reply.Draft {
	if c.Ledger.Camp != 0 {
		d.Offer(morningHarvest.Button(c, reply.Good, "Harvest", today(c)))
	}
	return d.Offer(foragingButtons(c, c.Ledger.Scene(nil))...).Offer(morningDone.Button(c, reply.Neutral, "Done", today(c)))
}

// inTheMorning runs a button's work, and marks its presser as done for the day.
func inTheMorning(work route.Handler) func(*route.Call, dayArgs) (*reply.Draft, error) {
	return func(c *route.Call, offered dayArgs) (*reply.Draft, error) {
		if err := checkToday(c, offered); err != nil {
			return nil, err
		}
		c.OnceEach()
		d, err := work(c)
		if declined, is := errors.AsType[*reply.Declined](err); is {
			declined.OfferFirst(morningDone.Button(c, reply.Neutral, "Done", offered))
		}
		if err != nil {
			return nil, err
		}
		party := c.Ledger.Characters()
		for _, ch := range rules.MarkDone(party, c.Caller.ID) {
			c.Ledger.SavePlay(ch)
		}
		awaited := awaited(c, party)
		d.Note(waitingLine(awaited)).Facts.Waiting = new(len(awaited))
		d.Buttons = slices.DeleteFunc(d.Buttons, func(b reply.Button) bool { return b == nextDayButton(c) })
		if awaited == nil {
			d.Offer(nextDayButton(c))
		}
		return d, nil
	}
}

// asPresser is work for the presser's active character.
func asPresser[T any](work func(*route.Call, group, T) (*reply.Draft, error), how T) route.Handler {
	return func(c *route.Call) (*reply.Draft, error) {
		g, err := actors(c, "")
		if err != nil {
			return nil, err
		}
		return work(c, g, how)
	}
}

func sayDone(c *route.Call) (*reply.Draft, error) {
	name := rules.Name(c.Caller.Name)
	if ch := activeCharacter(c); ch != nil && ch.Owner == c.Caller.ID {
		name = ch.Name
	} else if theirs := theirsElsewhere(c); theirs != nil && !c.IsGM() {
		return nil, offerToJoin(c, reply.Refusef("You have no character in %s.", c.Ledger.PartyName), theirs)
	}
	return reply.New(reply.Neutral, "%s is done for the day", name), nil
}

// awaited leaves out the characters that GMs play.
func awaited(c *route.Call, party []*rules.Character) []*rules.Character {
	byGM := playedByGM(c)
	return slice.Filter(rules.Awaited(party), func(ch *rules.Character) bool { return !byGM(ch) })
}

func waitingLine(awaited []*rules.Character) text.Text {
	return text.IfElse(awaited == nil, "Everyone is done.", text.Format("Waiting for **%s**.", text.Series(namesOf(awaited), "and")))
}
