package commands

import (
	"cmp"

	"forager/bot/internal/picture"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// reportTravel tells how far the days took the party, and shows the way.
func reportTravel(c *route.Call, d *reply.Draft, passed rules.DaysPassed, from rules.Region) {
	l := c.Ledger
	j := l.Journey()
	if j == nil || passed.Travelled == 0 && passed.CourseEnded == "" && j.Course == nil {
		return
	}
	a := atlas(c)
	moved := text.If(passed.Travelled > 0, text.Format("Moved %s", text.Count(passed.Travelled, "hex")))
	switch passed.CourseEnded {
	case rules.ForArrival:
		d.Eventf("**The party arrives at %s**, %s on.", placeName(a, j.At), text.Count(passed.Travelled, "hex"))
	case rules.ForBarrier:
		d.Event(text.Dotted(moved, journeyLine(c)[0])).Tone = reply.Caution
		d.Eventf("**The way is barred:** %s. `/travel` sets another course.", barrierAt(a, passed.Barrier))
	default:
		d.Event(text.Dotted(cmp.Or(moved, "Not yet in the next hex"), journeyLine(c)[0]))
	}
	if behind := slice.Filter(slice.Distinct(passed.Landmarks), func(at rules.Coord) bool { return at != j.At }); len(behind) > 0 {
		d.Eventf("Passed %s.", text.Series(slice.Map(behind, func(at rules.Coord) string { return placeName(a, at) }), "and"))
	}
	if line := regionLine(c, l.Region); l.Region.ID != from.ID || line != regionLine(c, from) {
		d.Eventf("In **%s**: %s", l.Region.Name, line)
	}
	if passed.Travelled > 0 {
		centre := j.At
		if back := min(len(j.Trail), passed.Travelled/2, picture.Reach-1); j.Course == nil && back > 0 {
			centre = j.Trail[len(j.Trail)-back] // there is nothing ahead to show
		}
		attachMap(c, d, centre, false)
	}
}
