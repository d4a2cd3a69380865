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

// What foraging and hunting share: one hidden die that grows with time.

var timeOption = route.Text("time", "How long: 2h, 30 min, 1 day, until found, or on the march. Default: one try", func(typed string) (rules.Span, error) {
	span, ok := rules.ParseSpan(typed)
	if !ok {
		return span, reply.Refusef("%s is not a time that Forager can read. Try `2h`, `30 min`, `3 turns`, `1 day`, `until found` or `on the march`.", text.Quote(typed))
	}
	return span, nil
}).Completed(func(_ *route.Call, typed string) []route.Suggestion {
	times := []string{"until found", "on the march", "1 turn", "30 min", "1 hour", "2 hours", "4 hours", "1 day"}
	if _, ok := rules.ParseSpan(typed); ok && len(typed) <= route.MaxTyped {
		times = slices.Insert(times, 0, typed)
	}
	return route.Matching(slice.Map(times, func(time string) route.Suggestion { return route.Suggestion{Label: time, Value: time} }), typed)
})

type searchArgs struct {
	Character rules.CharacterID
	Search    rules.SearchID
}

const searchOver = "that search is over"

// pressedSearch is the search that a button was offered for.
func pressedSearch(c *route.Call, args searchArgs, gone text.Text) (*rules.Character, *rules.Search, error) {
	ch, err := pressedActor(c, args.Character)
	if err != nil {
		return nil, nil, err
	}
	for _, quarry := range rules.Quarries() {
		if search := c.Ledger.Search(ch.ID, quarry); search.ID != 0 && search.ID == args.Search {
			return ch, &search, nil
		}
	}
	return nil, nil, c.Stale(gone)
}

// stillSearching is the reply to time spent with no find.
func stillSearching(c *route.Call, ch *rules.Character, quarry string, searched rules.Searched) *reply.Draft {
	d := reply.New(reply.Neutral, "%s finds %s yet", ch.Name, quarry)
	total := rules.Minutes(searched.Periods) * searched.Period
	if d.Eventf("%s searched", duration(c.Ledger.House, total, searched.Period)); searched.Spent == total {
		d.Notef("The longer the search, the surer the find.")
	}
	if edge := searched.Edge.Modifiers(); edge != nil && !c.Ledger.House.OpenRolls {
		d.Notef("🎲 search hidden %s", modifierWords(edge))
	}
	return d.Note(diceOf(c, ch.Name)...)
}

// duration words time spent in periods, which may each be a whole day.
func duration(house rules.HouseRules, total, period rules.Minutes) string {
	return text.IfElse(period == house.Workday, text.Count(int(total/period), "day"), total.String())
}

// costOfMore says what Keep looking would cost a group, if any who are searching
// have the daylight and travel is in question.
func costOfMore(c *route.Call, s *rules.Scene, group, searching []*rules.Character, search *rules.Search) []text.Text {
	period := s.Period(search.Quarry)
	able := slice.Filter(searching, func(ch *rules.Character) bool { return s.House.Daylight(ch) >= period })
	if able == nil || !s.House.Movement || s.Camp != nil {
		return nil
	}
	cost := s.CostOfMore(group, able, search)
	if cost != (rules.Delay{}) { // unless someone else has lost as much
		cost = s.CostOfMore(c.Ledger.Characters(), able, search)
	}
	return []text.Text{costLine(s.House, "Another", period, cost)}
}

func costLine(house rules.HouseRules, which string, period rules.Minutes, cost rules.Delay) text.Text {
	more := which + " " + text.IfElse(period == rules.Hour, "hour", period.String())
	if period == house.Workday {
		more = "A day's search"
	}
	if cost.OneHexOnly {
		return text.Format("%s cuts travel to 1 hex.", more)
	}
	return text.Format("%s costs %s.", more, text.IfElse(cost.Hexes > 0, text.Count(cost.Hexes, "hex"), "no travel"))
}

func searchButtons[A any](c *route.Call, keep, until route.Verb[A], args A) []reply.Button {
	return []reply.Button{keep.Button(c, reply.Good, "Keep looking", args), until.Button(c, reply.Neutral, "Until found", args)}
}

// closeSearch gives a search's reply its time and movement.
func closeSearch(c *route.Call, d *reply.Draft, ch *rules.Character, searched rules.Searched) *reply.Draft {
	d.Facts.Character, d.Facts.Found, d.Facts.Minutes = ch.Name, &searched.Found, &searched.Spent
	if searched.Spent == 0 {
		return d
	}
	d.Footer = clock(c, searched.Spent, ch)
	return offerNextDay(c, d, ch, max(1, searched.Period))
}

func pursuit(quarry rules.Quarry) string {
	return cmp.Or(map[rules.Quarry]string{rules.Forage: "foraging", rules.Water: "seeking water"}[quarry], "hunting "+string(quarry)+" game")
}
