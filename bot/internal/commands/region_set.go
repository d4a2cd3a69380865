package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

func regionSetCommand() route.Command {
	return route.Command{
		Path:        "region set",
		Description: "Say where the party is. The first use starts the campaign",
		Details: "A new region needs a `biome` or a `terrain`. With none of `name`, `biome` and `terrain`, it changes the present one. " +
			"Entering another region breaks camp. A call that gives `danger` is answered privately, and the table is told the rest.",
		Example: "name:Sahargeen Jungle biome:lush risk:high",
		Topic:   regions,
		Params:  []route.Parameter{regionOption, biomeOption, riskOption, terrainOption, densityOption, blightOption, dcOption, wetnessOption},
		Action:  route.Action{Who: route.GMs, Writes: true, Run: startingCampaign(setRegion)},
	}
}

func setRegion(c *route.Call) (*reply.Draft, error) {
	region, err := describedRegion(c)
	if err != nil {
		return nil, err
	}
	was, to := c.Ledger.Region, c.Ledger.Whereabouts().Enter(region)
	c.Ledger.SaveRegion(&to.Region)
	region = to.Region
	if tile := c.Ledger.Tile; tile != nil && region.ID == was.ID {
		to.Region = tile.Shape(region)
	}

	d := reply.New(reply.Neutral, "The party is in %s", region.Name).Event(regionLine(c, region)).Note(regionAdvice(c.Ledger.House, region))
	if region.ID != was.ID {
		d.Title, d.Tone = "The party enters "+string(region.Name), reply.Good
	}
	if regionLine(c, to.Region) != regionLine(c, region) {
		d.Notef("In this hex the map has the last word: %s", regionLine(c, to.Region))
	}
	move(c, d, to)
	if j := c.Ledger.Journey(); j != nil && j.OnMap && region.ID != was.ID {
		j.Leave()
		c.Ledger.SaveJourney(j)
		d.Eventf("It leaves the map at %s, until the next `/travel`.", placeName(atlas(c), j.At))
	}
	if was.ID == 0 {
		d.Notef("GM: %s. Everyone can now type `/forage`, and `/help` tells the rest.", text.Series(c.MentionGMs(), "and"))
	}
	offerMorning(c, d)
	danger, secret := blightOption.Given(c)
	if !secret {
		return d, nil
	}
	private := reply.New(reply.Neutral, "%s has danger %s", region.Name, text.Signed(danger)).Event(regionLine(c, region))
	private.Notef("Players are not told the danger, but a reply in this shape may tell them that there is one. `/region prepare` leaves no trace.")
	if to.Region.Danger != region.Danger {
		private.Notef("This hex has a danger of its own, which holds here.")
	}
	if region.ID != was.ID || regionLine(c, to.Region) != regionLine(c, was) {
		private.Announcement, private.Secrets = d, []text.Text{text.Format("danger %s", text.Signed(danger))}
	}
	return private, nil
}

func regionAdvice(house rules.HouseRules, r rules.Region) text.Text {
	s := &rules.Scene{House: house, Region: r}
	advice := foragingAdvice(s)
	if house.Water > 0 && r.Wetness() == rules.Wet {
		advice += " There is water everywhere."
	} else if house.Water > 0 && s.ProcedureFor(rules.Water) == rules.SimpleProcedure {
		advice += text.Format(" One try for water takes %s.", periodWords(s, rules.Water))
	}
	if house.RankCheck && r.Risk != rules.LowRisk {
		advice += text.Format(" Anyone below %s risks an encounter or bad food.", r.Risk.Needs())
	}
	return advice
}
