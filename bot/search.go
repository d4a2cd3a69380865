package bot

import (
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// What foraging and hunting share: one hidden die that grows with time.

var timeOption = textOption("time", "How long: 2h, 30 min, 3 turns, 1 day, or until found. Default: one period", func(typed string) (rules.Span, error) {
	span, ok := rules.ParseSpan(typed)
	if !ok {
		return span, refusef("%s is not a time that Forager can read. Try `2h`, `30 min`, `3 turns`, `1 day` or `until found`.", text.Quote(typed))
	}
	return span, nil
}).completed(func(_ *call, typed string) []Suggestion {
	times := []string{"until found", "1 turn", "30 min", "1 hour", "2 hours", "4 hours", "1 day"}
	if _, ok := rules.ParseSpan(typed); ok && len(typed) <= maxTyped {
		times = slices.Insert(times, 0, typed)
	}
	return matching(slice.Map(times, func(time string) Suggestion { return Suggestion{time, time} }), typed)
})

func spanOf(c *call) rules.Span {
	span := rules.OnePeriod()
	timeOption.into(c, &span)
	return span
}

// pressedSearch is the search that a button with the arguments (character,
// search) was offered for.
func (c *call) pressedSearch(gone Text) (*rules.Character, *rules.Search, error) {
	ch, err := c.pressedActor(c.press.arg(0))
	if err != nil {
		return nil, nil, err
	}
	for _, quarry := range slices.Insert(rules.GameSizes(), 0, rules.Forage) {
		if search := c.Search(ch.ID, quarry); search.ID != 0 && int64(search.ID) == c.press.arg(1) {
			return ch, &search, nil
		}
	}
	return nil, nil, c.stale(gone)
}

// stillSearching is the reply to time spent with no find.
func (c *call) stillSearching(ch *rules.Character, quarry string, searched rules.Searched) *draft {
	d := titledf(Neutral, "%s finds %s yet", ch.Name, quarry)
	d.tellf("%s searched", text.Count(searched.Periods, "period"))
	if isNew := searched.Spent == rules.Minutes(searched.Periods)*searched.Period; isNew {
		d.asidef("Each further period (%s here) adds 1 to the search die, which must reach 5.", searched.Period)
	}
	if edge := searched.Edge.Modifiers(); edge != nil && !c.House.OpenRolls {
		d.asidef("🎲 search hidden %s", modifierWords(edge))
	}
	return d.aside(c.diceOf(ch.Name)...)
}

func (c *call) goOn(keep, until verb, args ...int64) []Button {
	return []Button{c.offer(Good, "Keep looking", keep, args...), c.offer(Neutral, "Until found", until, args...)}
}

// closeSearch gives a search's reply its time and movement.
func (c *call) closeSearch(d *draft, ch *rules.Character, searched rules.Searched) *draft {
	d.facts.Character, d.facts.Found, d.facts.Minutes = ch.Name, &searched.Found, &searched.Spent
	d.Footer = c.clock(searched.Spent, ch)
	return c.atDusk(d, ch, searched.Period)
}
