package commands

import (
	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

var (
	regionOption      = nameOption("name", "The region's name. Default: its terrain's").Completed(route.Among(regionNames))
	namedRegionOption = regionOption.Described("The region's name").Required()
	biomeOption       = route.Choice("biome", "How quickly food is found", rules.Biomes())
	riskOption        = route.Choice("risk", "What rank it takes to gather safely. Default: low", rules.Risks())
	densityOption     = route.Choice("density", "How much a harvest yields. Default: follows the biome", rules.Densities())
	dcOption          = route.Number("dc", "In 5e, what a Survival check must reach. Default: follows the terrain", rules.DCRange()).Under(systems)
	wetnessOption     = route.Choice("water", "How quickly water is found. Default: follows the terrain", rules.Wetnesses()).Under(waterTopic)
	blightOption      = route.Number("danger", "Secretly added to danger rolls. +1 is cursed or blighted land", rules.DangerRange()).Secret()
)

// regionNames includes prepared regions, so it is for GMs only.
func regionNames(c *route.Call) []rules.Name {
	if c.Ledger == nil {
		return nil
	}
	return slice.Map(c.Ledger.Regions(), func(r rules.Region) rules.Name { return r.Name })
}

// describedRegion is the region that the options name, as they would have it.
func describedRegion(c *route.Call) (rules.Region, error) {
	terrain, err := terrainGiven(c)
	if err != nil {
		return rules.Region{}, err
	}
	choices := rules.RegionChoices{
		Name: regionOption.Of(c), Biome: biomeOption.Of(c), Terrain: terrain, Risk: riskOption.Of(c),
		Density: densityOption.Of(c), DC: dcOption.Of(c), Wetness: wetnessOption.Of(c),
	}
	if danger, given := blightOption.Given(c); given {
		choices.Danger = rules.Conceal(danger)
	}
	name := choices.Subject(c.Ledger.Region)
	if region, exists := c.Ledger.RegionNamed(name); exists {
		return choices.Change(region), nil
	}
	region, described := choices.New()
	switch {
	case name == "":
		err = reply.Refusef("Give a `biome` or a `terrain`, as in `/region set biome:lush risk:low`.")
	case !described:
		err = reply.Refusef("There is no region called %s yet, and a new one needs a `biome` or a `terrain`. %s", text.Quote(name), didYouMean(regionNames(c), name, ""))
	case len(c.Ledger.Regions()) >= limit.Regions:
		err = reply.Refusef("The campaign has reached the limit of %s. Make room with `/region remove`.", text.Count(limit.Regions, "region"))
	default:
		_, err = newName("name", name)
	}
	return region, err
}

// regionLine is all that players may know of a region.
func regionLine(c *route.Call, r rules.Region) text.Text {
	return text.Dotted(
		text.Format("%s · %s biome · %s risk · density: %s", r.Terrain(), r.Biome, r.Risk, r.Density()),
		text.If(c.Ledger.House.Procedure == rules.FifthProcedure, text.Format("DC %d", r.DC())),
		text.If(c.Ledger.House.Water > 0, text.Format("water: %s", r.Wetness())),
	)
}

// occupants names the parties that are in a region, to begin a sentence with its
// verb, or is empty.
func occupants(c *route.Call, r rules.Region) string {
	there := slice.Filter(c.Ledger.Parties(), func(l *storage.Ledger) bool { return r.ID != 0 && l.Region.ID == r.ID })
	if there == nil || !c.Ledger.Split {
		return text.If(there != nil, "The party is")
	}
	return string(text.Series(namesOfParties(there), "and")) + text.Plural(len(there), " is", " are")
}
