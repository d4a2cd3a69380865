package commands

import (
	"cmp"
	"errors"
	"strings"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

const stopTravel = "stop"

var (
	toOption = route.Text("to", "A hex, a place, several with commas between, or stop", asTyped).
			Long(limit.HomesLength).Required().Completed(afterCommas(route.Among(func(c *route.Call) []rules.Name { return append(landmarks(c), stopTravel) })))
	nowOption = route.Switch("now", "GM: put the party there at once")
)

func travelCommand() route.Command {
	return route.Command{
		Path:        "travel",
		Description: "Set the party's course over the map",
		Details: "For whoever may end the day. The course is the straight line between the places named, and the party moves along it when each day ends. " +
			"`Set out` lets the days run until it arrives, foraging on the march.",
		Example: "to:0412 now:true",
		Topic:   mapTopic,
		Params:  []route.Parameter{toOption, nowOption},
		Action:  route.Action{Needs: aMap, Writes: true, Run: travel},
	}
}

func travel(c *route.Call) (*reply.Draft, error) {
	l, now, isGM := c.Ledger, nowOption.Of(c), c.IsGM()
	switch {
	case !isGM && !l.House.PlayersEndDay:
		return nil, c.OnlyGMs("set the course, unless they turn on `players-end-day`")
	case !isGM && now:
		return nil, c.OnlyGMs("move the party at once")
	}
	s, j := l.Scene(c.Dice), l.Journey()
	s.Atlas = atlas(c)
	places, err := placesNamed(c, toOption.Of(c))
	switch {
	case err != nil:
		return nil, err
	case now && places != nil:
		return jump(c, s, cmp.Or(j, new(rules.Journey)), places[len(places)-1])
	case j == nil || !s.Atlas.Passable(j.At):
		return nil, errNotOnMap()
	case places == nil && j.Course == nil:
		return nil, reply.Refusef("The party has no course to stop. Name a hex or a place as `to`.")
	case places == nil:
		j.Halt()
		l.SaveJourney(j)
		return whereabouts(c, reply.New(reply.Neutral, "The party halts")), nil
	}

	course, err := s.Atlas.Plot(j.At, places, isGM)
	if o, is := errors.AsType[*rules.Obstacle](err); is && o.Cause == rules.Impassable {
		return nil, reply.Refusef("The way is barred: %s. Name places to go round by, with commas between.", barrierAt(s.Atlas, o.At))
	} else if is {
		return nil, reply.Refusef("A course has at most %d hexes. Name a nearer place.", rules.MaxCourse)
	} else if course == nil && j.OnMap {
		return nil, reply.Refusef("The party is at %s already.", placeName(s.Atlas, j.At))
	}
	d := reply.New(reply.Good, "The party %s %s", text.IfElse(course == nil, "is back at", "is bound for"), placeName(s.Atlas, places[len(places)-1]))
	to := rules.Whereabouts{Region: l.Region} // setting out breaks camp
	if !j.OnMap {
		s.Arrive(j, j.At)
		to.Region = s.Region
		d.Eventf("In **%s**: %s", s.Region.Name, regionLine(c, s.Region))
	}
	move(c, d, to)
	j.SetCourse(course)
	l.SaveJourney(j)
	if course != nil && !isGM {
		d.Offer(nextDayButton(c))
	} else if course != nil {
		d.Offer(moreDays.Button(c, reply.Good, "Set out", daysRequest{plan: rules.DayPlan{Days: rules.MaxDays, Forage: rules.FreeTime}, setOut: true}.args(c)))
	}
	return whereabouts(c, d), nil
}

// jump puts the party in a hex, with no day passing.
func jump(c *route.Call, s *rules.Scene, j *rules.Journey, at rules.Coord) (*reply.Draft, error) {
	if !s.Atlas.Passable(at) {
		return nil, reply.Refusef("%s. Choose a hex of land.", barrierAt(s.Atlas, at))
	}
	stays := j.OnMap && j.At == at
	j.Halt()
	s.Arrive(j, at)
	to := rules.Whereabouts{Region: s.Region}
	if stays {
		to = c.Ledger.Whereabouts().Enter(s.Region)
	}
	d := reply.New(reply.Good, "The party is at %s", placeName(s.Atlas, at)).Event(regionLine(c, s.Region)).Note(regionAdvice(s.House, s.Region))
	move(c, d, to)
	c.Ledger.SaveJourney(j)
	addHexFacts(d, c.Ledger.Tile)
	attachMap(c, d, at, false)
	return offerMorning(c, d), nil
}

// whereabouts ends a reply with the party's place and course, and their picture.
func whereabouts(c *route.Call, d *reply.Draft) *reply.Draft {
	addHexFacts(d.Event(journeyLine(c)...), c.Ledger.Tile)
	attachMap(c, d, c.Ledger.Journey().At, false)
	return d
}

// placesNamed is nil for "stop". A comma parts two places unless only the whole
// is one, as "4, 12" and "Ford, Old" are.
func placesNamed(c *route.Call, typed string) (places []rules.Coord, err error) {
	if rules.Name(typed).Key() == stopTravel {
		return nil, nil
	}
	g := newGazetteer(c)
	for part := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == ';' }) {
		if strings.TrimSpace(part) == "" {
			continue
		} else if found := g.matches(part); len(found) == 1 {
			places = append(places, found[0])
			continue
		} else if whole := g.matches(typed); len(whole) == 1 {
			return whole, nil
		}
		return nil, g.refuse(part)
	}
	if places == nil {
		at, err := g.find(typed)
		return []rules.Coord{at}, err
	}
	return places, nil
}
