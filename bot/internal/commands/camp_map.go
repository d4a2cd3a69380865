package commands

import (
	"fmt"
	"slices"

	"forager/bot/internal/campmap"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

func campMapCommand() route.Command {
	return route.Command{
		Path:        "camp map",
		Description: "See the camp's 37 areas, and how long they can feed the party",
		Details:     "The days allow for walking and regrowth, count visited areas only, and strip none.",
		Topic:       camping,
		Action:      route.Action{Needs: aCamp, Run: showCampMap},
	}
}

func showCampMap(c *route.Call) (*reply.Draft, error) {
	s, characters := c.Ledger.Scene(nil), c.Ledger.Characters()
	views, stay := areaViews(s), s.Stay(characters)
	d := reply.New(reply.Neutral, "%s, day %s", s.Camp.Name, text.Number(s.Day)).Note(stayLine(s.House.Mouths(characters), stay))
	if provisos := stayProvisos(s, rules.Present(characters)); stay > 0 && provisos != nil {
		d.Notef("That is %s.", text.Series(provisos, "and"))
	}

	const lastRation = "Down to the last ration"
	headings := map[rules.Condition]string{rules.Rich: "Rich", rules.Thinning: "Thinning", rules.Stripped: "Stripped", rules.Empty: "Nothing"}
	areas := map[string][]string{}
	for _, v := range views {
		heading, words := headings[v.Condition], v.ID.String()
		switch {
		case v.Condition == rules.Stripped:
			words += " (" + text.Count(v.RecoversIn, "day") + " to go)"
		case v.LastRation():
			heading = lastRation
		case v.Full > 0:
			words += fmt.Sprintf(" %d/%d", v.Stock, v.Full)
		}
		areas[heading] = append(areas[heading], words)
	}
	for _, heading := range []string{"Rich", "Thinning", lastRation, "Stripped", "Nothing"} {
		if list := areas[heading]; list != nil {
			d.Notef("**%s:** %s", heading, text.Join(list, ", "))
		}
	}
	if unvisited := len(areas[""]); unvisited > 0 {
		d.Notef("**Unvisited:** %s", text.Count(unvisited, "area"))
	}
	d.Footer = "Figures are rations standing, of the full stock. Rings A, B and C are 1, 2 and 3 h away."

	d.Attach = func() (reply.File, error) {
		picture, err := campmap.Draw(views)
		return reply.File{Name: "camp-map.png", Description: "The camp's 37 areas as hexes. The message gives the state of each.", Data: picture}, err
	}
	return d, nil
}

func stayLine(mouths, days int) text.Text {
	switch {
	case mouths == 0:
		return "There is nobody to feed yet."
	case days == 0:
		return text.Format("The visited land **cannot feed** %s for a day. Explore farther, or move on.", text.Count(mouths, "mouth"))
	}
	return text.Format("The visited land can feed %s for **%s**.", text.Count(mouths, "mouth"), text.IfElse(days == rules.LongStay, "a year or more", text.Count(days, "day")))
}

func stayProvisos(s *rules.Scene, party []*rules.Character) (provisos []string) {
	if slices.ContainsFunc(party, func(ch *rules.Character) bool { return ch.Today.Worked() }) {
		provisos = append(provisos, "counting from tomorrow")
	}
	if slices.ContainsFunc(party, func(ch *rules.Character) bool { return s.Doubts(ch) != rules.Doubts{} }) {
		provisos = append(provisos, "if untested food is eaten too")
	}
	return provisos
}
