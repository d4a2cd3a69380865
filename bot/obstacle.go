package bot

import (
	"errors"

	"forager/bot/internal/text"
	"forager/rules"
)

// obstructed words an obstacle that the rules put in a character's way: the
// cause on one line, which is all that a group's reply shows, then the way forward.
func (c *call) obstructed(ch *rules.Character, err error) error {
	o, is := errors.AsType[*rules.Obstacle](err)
	if !is {
		return err
	}
	var r *refusal
	switch daylight := c.House.Daylight(ch); o.Cause {
	case rules.NoDaylight:
		r = refusef("**%s** has %s of daylight left, and that takes %s.", ch.Name, daylight, o.Need)
		if daylight == 0 {
			r = refusef("**%s** has no daylight left.", ch.Name)
		}
		c.untilTomorrow(r)
	case rules.AlreadyHarvested:
		r = refusef("**%s** has already harvested today.", ch.Name)
		if daylight > 0 {
			r.asidef("There is %s left to `/forage` or `/hunt`, and another harvest tomorrow.", daylight)
		} else {
			c.untilTomorrow(r)
		}
	case rules.SpanTooShort:
		r = refusef("That is less than one period, which here is %s.", o.Need)
		r.asidef("Give a longer `time`, or leave it out.")
	case rules.NothingForaged:
		r = refusef("There is no plant, fungus or bug in the table for **%s**.", c.Region.Terrain())
		r.asidef("Try `/harvest` or `/hunt`, or have a GM add some with `/foods import`.")
	case rules.WalkTooLong, rules.WorkTooShort:
		r = refusef("**%s** would have too little time at %s to gather a ration%s.", ch.Name, areaName(o.Area.ID),
			pick(o.Need > 0, ": the walk there and back takes "+o.Need.String(), ""))
		r.asidef("Choose a nearer `area` or more `hours`, or go on a fresh day.")
		if ch.Today.Worked() {
			r.offering(c.nextDay())
		}
	case rules.AreaSpent:
		r = spent(o.Area)
	case rules.LandSpent:
		r = refusef("No area that **%s** can reach in the time has anything to spare.", ch.Name)
		r.asidef("`/camp map` shows what is left. Go out with more of the day, take the last of an area with `strip:true`, or have a GM move on with `/camp break`.")
		if ch.Today.Worked() {
			r.offering(c.nextDay())
		}
	}
	return r
}

func (c *call) untilTomorrow(r *refusal) {
	r.asidef("The day must end first. %s can end it, with `/day` or this button.", pick(c.House.PlayersEndDay, "Anyone", "A GM")).offering(c.nextDay())
}

func spent(area rules.AreaView) *refusal {
	var r *refusal
	switch name := areaName(area.ID); area.Condition {
	case rules.Stripped:
		r = refusef("The land at %s is stripped, and needs %s to recover.", name, text.Count(area.RecoversIn, "day"))
	case rules.Empty:
		r = refusef("Nothing to eat grows at %s.", name)
	default:
		r = refusef("The land at %s is down to its last ration, which only `/harvest strip:true` takes.", name)
	}
	r.asidef("Use `/harvest` in another area (`/camp map` shows them), or have a GM move on with `/camp break`.")
	return r
}
