package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

// The words that differ from one procedure to another.

// foragingAdvice says in a line what foraging is, here.
func foragingAdvice(s *rules.Scene) text.Text {
	switch s.ProcedureFor(rules.Forage) {
	case rules.WildcraftingProcedure:
		return "Foraging is a harvest, once a day each."
	case rules.FifthProcedure:
		return text.Format("Foraging is a Survival check, **DC %d**, once a day each.", s.Region.DC())
	case rules.BXProcedure:
		return "Foraging is one chance in six, once a day for the party."
	default:
		return text.Format("One try at foraging takes %s.", periodWords(s, rules.Forage))
	}
}

func periodWords(s *rules.Scene, quarry rules.Quarry) string {
	return text.IfElse(s.Period(quarry) == s.House.Workday, "the whole day", s.Period(quarry).String())
}

// foragingButtons are the morning's. Without a search there is nothing to go on
// with until it is found.
func foragingButtons(c *route.Call, s *rules.Scene) (buttons []reply.Button) {
	procedure := s.ProcedureFor(rules.Forage)
	untimed := !procedure.Timed()
	if s.MarchesFree() && (s.Camp == nil || untimed) {
		buttons = append(buttons, morningMarch.Button(c, reply.Good, "Forage on the march", today(c)))
	}
	if procedure == rules.SimpleProcedure {
		buttons = append(buttons, morningForage.Button(c, reply.Neutral, "Forage until found", today(c)))
	} else if !untimed && s.House.Movement && s.Camp == nil {
		buttons = append(buttons, morningForage.Button(c, reply.Neutral, "Forage all day", today(c)))
	}
	if s.House.Water > 0 && s.Region.Wetness() != rules.Wet && s.ProcedureFor(rules.Water) == rules.SimpleProcedure {
		buttons = append(buttons, morningWater.Button(c, reply.Neutral, "Find water", today(c)))
	}
	return buttons
}

var foragingRules = map[rules.Procedure]text.Text{
	rules.SimpleProcedure: "One hidden d6 finds food on a 5 or more, and each further period adds 1 to it. " +
		"A period is 10 minutes in lush land, 1 hour in average, 4 in sparse and the whole day in barren. " +
		"A find is one ration, or more on a 6 (the bounty).",
	rules.WildcraftingProcedure: "Foraging is the day's one harvest, for the time given or else the rest of the day. " +
		"Land has up to 7 nodes, and each gives a ration for a whole day's work.",
	rules.FifthProcedure: "Each character has one try a day, which takes no time: a d20 plus their Survival bonus, against the region's DC of 10, 15 or 20. " +
		"A success gives a d6 of rations plus their Wis modifier, and at least 1. Give your own total as roll, and set your bonus as survival.",
	rules.BXProcedure: "The party has one try a day, which takes no time: a 1 on a d6 gives a d6 of rations. Give your own die as roll.",
}
