package commands

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

func oddsCommand() route.Command {
	return route.Command{
		Path:        "odds",
		Description: "See a character's exact chances here",
		Details:     "They use only what players may know, so a region's secret danger is left out.",
		Topic:       foraging,
		Params:      []route.Parameter{subjectOption},
		Action:      route.Action{Needs: aRegion, Private: true, Run: showOdds},
	}
}

func showOdds(c *route.Call) (*reply.Draft, error) {
	ch, err := anyCharacter(c, subjectOption.Of(c))
	if err != nil {
		return nil, err
	} else if ch == nil {
		ch = rules.NewCharacter("a newcomer", c.Caller.ID)
	}
	s := c.Ledger.Scene(nil)
	odds := s.Odds(ch, c.Ledger.Searches()[ch.ID])

	d := reply.New(reply.Neutral, "Odds for %s in %s", ch.Name, c.Ledger.Region.Name)
	switch {
	case odds.Try != nil:
		found := new(big.Rat).Sub(big.NewRat(1, 1), odds.Try.Of(0))
		d.Notef("**Foraging:** %s a day; %.2f rations on average", chance(found), decimal(rules.Mean(odds.Try))).Note(foragingAdvice(s))
	case odds.Meal == nil:
		d.Notef("**Foraging:** nothing to take here. Try `/harvest`.")
	default:
		d.Notef("**Foraging:** %s", searchOdds(s, odds, rules.Forage))
	}
	if s.House.Water > 0 {
		d.Notef("**Water:** %s", waterOdds(s, odds))
	}
	if odds.Meal != nil {
		d.Notef("**Eating the find:** mildly ill %s, poisoned %s", chance(odds.Meal.Of(rules.Queasy)), chance(odds.Meal.Of(rules.Poisoned)))
	}
	d.Notef("**Encounter:** %s for each find or harvest", chance(odds.Encounter.Of(true)))
	rations := slices.Sorted(maps.Keys(odds.Harvest))
	if least, most := rations[0], rations[len(rations)-1]; least == most {
		d.Notef("**A day's harvest:** %s", rationsOrNothing(most))
	} else {
		d.Notef("**A day's harvest:** %d to %s, %.1f on average", least, text.Count(most, "ration"), decimal(rules.Mean(odds.Harvest)))
	}
	if doubts := doubtWords(s, ch); doubts != nil {
		d.Notef("Why the risk: %s %s.", ch.Name, text.Series(doubts, "and"))
	}
	d.Notef("**Hunting**")
	for _, size := range rules.GameSizes() {
		d.Notef("%s: %s", size, searchOdds(s, odds, size))
	}
	d.Footer = "From what players know. The land may hide more."
	return d, nil
}

func waterOdds(s *rules.Scene, odds rules.Odds) string {
	if s.Region.Wetness() == rules.Wet {
		return "everywhere"
	} else if odds.Periods[rules.Water] == nil {
		return "found with the food, and as much"
	}
	return searchOdds(s, odds, rules.Water)
}

func searchOdds(s *rules.Scene, odds rules.Odds, quarry rules.Quarry) string {
	periods, period := odds.Periods[quarry], s.Period(quarry)
	mean := decimal(rules.Mean(periods))
	if period == s.House.Workday {
		return fmt.Sprintf("%s in a day; %.2g %s on average", chance(periods.Of(1)), mean, text.IfElse(mean == 1, "day", "days"))
	}
	return fmt.Sprintf("%s in %s; %s on average", chance(periods.Of(1)), period, rules.Minutes(math.Round(mean*float64(period))))
}

// chance writes "1/3 (33%)", or only the percentage where the fraction says nothing.
func chance(p *big.Rat) string {
	switch {
	case p.IsInt():
		return text.IfElse(p.Sign() == 0, "0%", "100%")
	case p.Denom().Cmp(big.NewInt(36)) > 0:
		return text.Percent(decimal(p))
	}
	return fmt.Sprintf("%s (%s)", p, text.Percent(decimal(p)))
}

func decimal(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}
