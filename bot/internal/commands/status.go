package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

func statusCommand() route.Command {
	return route.Command{
		Path:        "status",
		Description: "See the day, the place, the food and everyone's time left",
		Details:     "Its buttons act for whoever presses, and mark them as done for the day. Game that waits to be caught is here too.",
		Topic:       days,
		Action:      route.Action{Needs: aRegion, Paged: true, Run: status},
		Buttons:     []route.Binding{morningDone.Runs(inTheMorning(sayDone))},
	}
}

func status(c *route.Call) (*reply.Draft, error) {
	characters, larder, searches := c.Ledger.Characters(), c.Ledger.Larder(), c.Ledger.Searches()
	d := reply.New(reply.Neutral, "Day %s in %s", text.Number(c.Ledger.Day), c.Ledger.Region.Name)
	lines := []text.Text{regionLine(c, c.Ledger.Region)}
	lines = append(lines, journeyLine(c)...)
	if c.Ledger.Camp != 0 {
		lines = append(lines, text.Format("Camped at **%s**", c.Ledger.CampName))
	}
	lines = append(lines, larderSummary(larder, c.Ledger.House.Mouths(characters)))
	skins := c.Ledger.Skins()
	lines = append(lines, waterSummary(c.Ledger.House, skins)...)
	if c.Ledger.House.Followers > 0 {
		lines = append(lines, text.Dotted(bold(text.Count(c.Ledger.House.Followers, "follower")), inARow("hungry", c.Ledger.FollowersHungryDays), thirst(c, c.Ledger.FollowersThirstyDays)))
	}
	lines = append(lines, waitingGame(c, d, characters, searches)...)
	for _, ch := range characters {
		lines = append(lines, statusLine(c, ch, counted(c, searches[ch.ID])))
	}
	awaited, period := awaited(c, characters), c.Ledger.Scene(nil).Period(rules.Forage)
	if awaited != nil && c.Ledger.House.PlayersEndDay || slices.ContainsFunc(characters, func(ch *rules.Character) bool { return ch.Today.Done }) {
		lines = append(lines, waitingLine(awaited))
	}
	offerMorning(c, d)
	if awaited == nil && characters != nil || slices.ContainsFunc(characters, func(ch *rules.Character) bool { return c.Ledger.House.Daylight(ch) < period }) {
		d.Offer(nextDayButton(c))
	}

	delay := c.Ledger.House.Delay(characters...)
	d.Footer = text.Dotted(travelLost(c.Ledger.House, delay), "workday "+c.Ledger.House.Workday.String())
	d.Facts = reply.Facts{Day: c.Ledger.Day, Rations: new(larder.Rations()), HexesLost: &delay.Hexes, OneHexOnly: &delay.OneHexOnly, Waiting: new(len(awaited))}
	if d.Facts.Water = drinks(skins); skins != nil {
		d.Facts.Thirsty = new(len(slice.Filter(rules.Present(characters), func(ch *rules.Character) bool { return ch.ThirstyDays > 0 })))
	}
	addHexFacts(d, c.Ledger.Tile)
	if c.Ledger.Split {
		d.Title, d.Facts.Party = string(c.Ledger.PartyName)+" · "+d.Title, c.Ledger.PartyName
	}
	return c.Page(d, slices.Values(lines), 0), nil
}

// waitingGame lists found animals, and offers the buttons of as many as fit.
func waitingGame(c *route.Call, d *reply.Draft, characters []*rules.Character, searches map[rules.CharacterID][]rules.Search) (lines []text.Text) {
	const most = 8 // with the morning's buttons and those that turn pages, 24
	var plain []reply.Button
	for _, ch := range characters {
		for _, search := range searches[ch.ID] {
			if search.Animal == "" {
				continue
			}
			if lines = append(lines, text.Format("%s has found **%s**, not yet caught", ch.Name, text.Article(search.Animal))); len(lines) <= most {
				plain = catchButtons(c, ch, search, "")
				d.Offer(catchButtons(c, ch, search, ": "+string(search.Animal)+" ("+string(ch.Name)+")")...)
			}
		}
	}
	if len(lines) == 1 {
		d.Buttons = plain
	}
	return lines
}

func statusLine(c *route.Call, ch *rules.Character, searches []rules.Search) text.Text {
	if !ch.Present() {
		return text.Format("**%s** · away", ch.Name)
	}
	daylight := c.Ledger.House.Daylight(ch)
	parts := []text.Text{
		bold(ch.Name), text.IfElse(daylight > 0, text.Text(daylight.String()), "no daylight") + " left",
		text.If[text.Text](ch.Today.Foraged != "" && ch.Today.Foraged != rules.SimpleProcedure, "has foraged"),
		text.If[text.Text](ch.Today.Supped, "lived this day with another party"),
		text.IfElse(ch.Today.Fed, "fed", inARow("hungry", ch.HungryDays)), inARow("on half rations", ch.HalfDays), thirst(c, ch.ThirstyDays),
	}
	for _, search := range searches {
		if period := c.Ledger.Scene(nil).Period(search.Quarry); search.Open() {
			parts = append(parts, text.Format("%s, %s in", pursuit(search.Quarry), duration(c.Ledger.House, rules.Minutes(search.Periods)*period, period)))
		}
	}
	return text.Dotted(parts...)
}

func inARow(state string, days int) text.Text {
	return text.If(days > 0, text.Format("%s for %s", state, text.Count(days, "day")))
}

func thirst(c *route.Call, days int) text.Text {
	return text.If(c.Ledger.House.Water > 0, inARow("thirsty", days))
}
