package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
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
	if passed.CourseEnded == rules.ForArrival {
		d.Eventf("**The party arrives at %s**, %s on.", placeName(a, j.At), text.Count(passed.Travelled, "hex"))
	} else {
		d.Event(text.Dotted(text.IfElse(passed.Travelled > 0, text.Format("Moved %s", text.Count(passed.Travelled, "hex")), "Not yet in the next hex"), journeyLine(c)[0]))
	}
	if passed.CourseEnded == rules.ForBarrier {
		d.Eventf("**The way is barred:** %s. `/travel` sets another course.", barrierAt(a, passed.Barrier)).Tone = max(d.Tone, reply.Caution)
	}
	if line := regionLine(c, l.Region); l.Region.ID != from.ID || line != regionLine(c, from) {
		d.Eventf("In **%s**: %s", l.Region.Name, line)
	}
	if passed.Travelled > 0 {
		attachMap(c, d, j.At, false)
	}
}
