package bot

import (
	"slices"

	"forager/bot/internal/text"
	"forager/rules"
)

func statusCommand() command {
	return command{
		path:        "status",
		description: "See the day, the place, the food and everyone's time left",
		details:     "Game that waits to be caught is here too, with its buttons.",
		topic:       days,
		action:      action{paged: true, run: status},
	}
}

func status(c *call) (*draft, error) {
	characters, piles, searches := c.Characters(), c.Larder().Piles(), c.Searches()
	d := titledf(Neutral, "Day %s in %s", text.Number(c.Day), c.Region.Name)
	lines := []Text{regionLine(c.Region)}
	if c.Camp != 0 {
		lines = append(lines, text.Format("Camped at **%s**", c.CampName))
	}
	lines = append(lines, c.provender(piles, characters))
	if c.House.Followers > 0 {
		lines = append(lines, text.Dotted(Bold.In(text.Count(c.House.Followers, "follower")), hunger(c.FollowersHungryDays)))
	}
	lines = append(lines, c.waitingGame(d, characters, searches)...)
	for _, ch := range characters {
		lines = append(lines, c.statusLine(ch, searches[ch.ID]))
	}
	period := c.scene().Period(rules.Forage)
	if slices.ContainsFunc(characters, func(ch *rules.Character) bool { return c.House.Daylight(ch) < period }) {
		d.offering(c.nextDay())
	}

	delay := c.House.Delay(characters...)
	d.Footer = text.Dotted(c.travel(delay), "workday "+c.House.Workday.String())
	d.facts = facts{Day: c.Day, Rations: new(rationsIn(piles, rules.Labels()...)), HexesLost: &delay.Hexes, OneHexOnly: &delay.OneHexOnly}
	return c.page(d, slices.Values(lines), 0), nil
}

// waitingGame lists found animals, and offers the buttons of as many as fit.
func (c *call) waitingGame(d *draft, characters []*rules.Character, searches map[rules.CharacterID][]rules.Search) (lines []Text) {
	const most = 10
	var plain []Button
	for _, ch := range characters {
		for _, search := range searches[ch.ID] {
			if search.Animal == "" {
				continue
			}
			if lines = append(lines, text.Format("%s has found **%s**, not yet caught", ch.Name, text.Article(search.Animal))); len(lines) <= most {
				plain = c.offerCatch(ch, search, "")
				d.offering(c.offerCatch(ch, search, ": "+string(search.Animal)+" ("+string(ch.Name)+")")...)
			}
		}
	}
	if len(lines) == 1 {
		d.Buttons = plain
	}
	return lines
}

func (c *call) statusLine(ch *rules.Character, searches []rules.Search) Text {
	if !ch.Present() {
		return text.Format("**%s** · away", ch.Name)
	}
	daylight := c.House.Daylight(ch)
	parts := []Text{Bold.In(string(ch.Name)), pick(daylight > 0, Text(daylight.String()), "no daylight") + " left", pick(ch.Today.Fed, "fed", hunger(ch.HungryDays))}
	for _, search := range searches {
		if search.Open() {
			parts = append(parts, text.Format("%s, %s in", pursuit(search.Quarry), text.Count(search.Periods, "period")))
		}
	}
	return text.Dotted(parts...)
}

func hunger(days int) Text {
	return pick(days > 0, text.Format("hungry for %s", text.Count(days, "day")), "")
}

func pursuit(quarry rules.Quarry) string {
	return pick(quarry == rules.Forage, "foraging", "hunting "+string(quarry)+" game")
}
