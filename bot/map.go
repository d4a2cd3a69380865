package bot

import (
	"fmt"
	"slices"

	"forager/bot/internal/campmap"
	"forager/bot/internal/text"
	"forager/rules"
)

func campMapCommand() command {
	return command{
		path:        "camp map",
		description: "See the camp's 37 areas, and how long they can feed the party",
		details:     "The days allow for walking and regrowth, count visited areas only, and strip none.",
		topic:       camping,
		action:      action{needs: aCamp, run: showMap},
	}
}

// pickedOver is thinning land that gives nothing more unless it is stripped.
const pickedOver rules.Condition = "picked over"

func showMap(c *call) (*draft, error) {
	s, characters := c.campScene(allAreas), c.Characters()
	views := areaViews(s)
	d := titledf(Neutral, "%s, day %s", c.CampName, text.Number(c.Day))
	stay := s.Stay(characters)
	d.aside(stayLine(c.House.Mouths(characters), stay))
	if provisos := stayProvisos(s, present(characters)); stay > 0 && provisos != nil {
		d.asidef("That is %s.", text.Series(provisos, "and"))
	}

	areas := map[rules.Condition][]string{}
	for _, v := range views {
		words := v.ID.String()
		switch {
		case v.Condition == rules.Stripped:
			words += " (" + text.Count(v.RecoversIn, "day") + " to go)"
		case v.Stock == 1:
			v.Condition = pickedOver
		case v.Full > 0:
			words += fmt.Sprintf(" %d/%d", v.Stock, v.Full)
		}
		areas[v.Condition] = append(areas[v.Condition], words)
	}
	for _, row := range []struct {
		condition rules.Condition
		heading   string
	}{{rules.Rich, "Rich"}, {rules.Thinning, "Thinning"}, {pickedOver, "Down to the last ration"}, {rules.Stripped, "Stripped"}, {rules.Empty, "Nothing"}} {
		if list := areas[row.condition]; list != nil {
			d.asidef("**%s:** %s", row.heading, text.Join(list, ", "))
		}
	}
	if unvisited := len(areas[rules.Unvisited]); unvisited > 0 {
		d.asidef("**Unvisited:** %s", text.Count(unvisited, "area"))
	}
	d.Footer = "Figures are rations standing, of the full stock. Rings A, B and C are 1, 2 and 3 h away."

	d.attach = func() (File, error) {
		picture, err := campmap.Draw(views)
		return File{Name: "camp-map.png", Description: "The camp's 37 areas as hexes. The message gives the state of each.", Data: picture}, err
	}
	return d, nil
}

func stayLine(mouths, days int) Text {
	switch {
	case mouths == 0:
		return "There is nobody to feed yet."
	case days == 0:
		return text.Format("The visited land **cannot feed** %s for a day. Explore farther, or move on.", text.Count(mouths, "mouth"))
	}
	return text.Format("The visited land can feed %s for **%s**.", text.Count(mouths, "mouth"), pick(days == rules.LongStay, "a year or more", text.Count(days, "day")))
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
