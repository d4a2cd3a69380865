package commands

import (
	"errors"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

// obstructed words an obstacle that the rules put in a character's way: the
// cause on one line, which is all that a group's reply shows, then the way forward.
func obstructed(c *route.Call, ch *rules.Character, err error) error {
	o, is := errors.AsType[*rules.Obstacle](err)
	if !is {
		return err
	}
	var r *reply.Declined
	switch daylight := c.Ledger.House.Daylight(ch); o.Cause {
	case rules.NoDaylight:
		r = reply.Refusef("**%s** has %s of daylight left, and that takes %s.", ch.Name, daylight, o.Need)
		if daylight == 0 {
			r = reply.Refusef("**%s** has no daylight left.", ch.Name)
		}
		untilTomorrow(c, r)
	case rules.AlreadyHarvested:
		r = reply.Refusef("**%s** has already harvested today.", ch.Name)
		if daylight > 0 {
			r.Notef("There is %s left to %s`/hunt`, and another harvest tomorrow.", daylight,
				text.If(c.Ledger.House.Procedure == rules.SimpleProcedure, text.Markup("`/forage` or ")))
		} else {
			untilTomorrow(c, r)
		}
	case rules.SpanTooShort:
		r = reply.Refusef("That is too short: one try takes %s here.", o.Need)
		r.Notef("Give a longer `time`, or leave it out.")
	case rules.NotFree:
		r = reply.Refusef("**%s** has no free time on the march. %s", ch.Name, costLine(c.Ledger.House, "The next", o.Need, o.Cost))
		r.Notef("To search at that cost, leave `time` out of `/%s`.", c.Command.Path)
	case rules.AlreadyTried:
		r = reply.Refusef("**%s** has already foraged today.", ch.Name)
	case rules.PartyTried:
		r = reply.Refusef("The party has had its one try at foraging today.")
	case rules.TakesNoTime:
		r = reply.Refusef("Foraging takes no time in this campaign, so leave `time` out. A die that you rolled yourself goes in `roll`.")
	case rules.DiceHidden:
		r = reply.Refusef("Forager rolls a search or a harvest itself, since its dice may be hidden. Leave `roll` out.")
	case rules.NoSuchFace:
		r = reply.Refusef("`roll` is one d6 here, so give 1 to 6.")
	case rules.NothingForaged:
		r = reply.Refusef("There is no plant, fungus or bug in the table for **%s**.", c.Ledger.Region.Terrain())
		r.Notef("Try `/harvest` or `/hunt`, or have a GM add some with `/foods import`.")
	case rules.NothingToTrap:
		return c.Stale(gameGone)
	case rules.WalkTooLong, rules.WorkTooShort:
		r = reply.Refusef("**%s** would have too little time at `%s` to gather a ration%s.", ch.Name, o.Area.ID,
			text.If(o.Need > 0, ": the walk there and back takes "+o.Need.String()))
		r.Notef("Choose a nearer `area` or more `hours`, or go on a fresh day.")
		offerNextDay(c, r.Draft, ch, c.Ledger.House.Workday)
	case rules.AreaSpent:
		r = areaSpent(o.Area)
		r.Notef("Use `/harvest` in another area (`/camp map` shows them), or have a GM move on with `/camp break`.")
	case rules.LandSpent:
		r = reply.Refusef("No area that **%s** can reach in the time has anything to spare.", ch.Name)
		r.Notef("`/camp map` shows what is left. Go out with more of the day, take the last of an area with `strip:true`, or have a GM move on with `/camp break`.")
		offerNextDay(c, r.Draft, ch, c.Ledger.House.Workday)
	default: // no character meets the rest
		return err
	}
	return r
}

func untilTomorrow(c *route.Call, r *reply.Declined) {
	r.Notef("The day must end first. %s can end it, with `/day` or this button.", text.IfElse(c.Ledger.House.PlayersEndDay, "Anyone", "A GM"))
	r.Offer(nextDayButton(c))
}

func areaSpent(area rules.AreaView) *reply.Declined {
	switch area.Condition {
	case rules.Stripped:
		return reply.Refusef("The land at `%s` is stripped, and needs %s to recover.", area.ID, text.Count(area.RecoversIn, "day"))
	case rules.Empty:
		return reply.Refusef("Nothing to eat grows at `%s`.", area.ID)
	default:
		return reply.Refusef("The land at `%s` is down to its last ration, which only `/harvest strip:true` takes.", area.ID)
	}
}
