package bot

import (
	"cmp"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	regionOption      = nameOption("name", "The region's name. Default: its terrain's").completed(among(regionNames))
	namedRegionOption = regionOption.described("The region's name").required()
	biomeOption       = choiceOption("biome", "How quickly food is found", rules.Biomes())
	riskOption        = choiceOption("risk", "What rank it takes to gather safely. Default: low", rules.Risks())
	densityOption     = choiceOption("density", "How much a harvest yields. Default: follows the biome", rules.Densities())
	blightOption      = numberOption("danger", "Secretly added to danger rolls. +1 is cursed or blighted land", -rules.MaxDanger, rules.MaxDanger).concealed()
)

// regionNames includes prepared regions, so it is for GMs only.
func regionNames(c *call) []rules.Name {
	if c.Ledger == nil {
		return nil
	}
	return slice.Map(c.Regions(), func(r rules.Region) rules.Name { return r.Name })
}

func regionSetCommand() command {
	return command{
		path:        "region set",
		description: "Say where the party is. The first use starts the campaign",
		details: "A new region needs a `biome` or a `terrain`. With none of `name`, `biome` and `terrain`, it changes the present one. " +
			"Entering another region breaks camp. A call that gives `danger` is answered privately, and the table is told the rest.",
		example: "name:Sahargeen Jungle biome:lush risk:high",
		topic:   land,
		options: []parameter{regionOption, biomeOption, riskOption, terrainOption, densityOption, blightOption},
		action:  action{who: gms, needs: orStartsCampaign, writes: true, run: setRegion},
	}
}

func setRegion(c *call) (*draft, error) {
	region, err := c.describedRegion()
	if err != nil {
		return nil, err
	}
	was := c.Region
	region.Visited = true
	c.SaveRegion(&region)

	d := titledf(Neutral, "The party is in %s", region.Name).tell(regionLine(region)).aside(c.regionAdvice(region))
	if region.ID != was.ID {
		d.Title, d.Tone = "The party enters "+string(region.Name), Good
		c.move(d, region, nil)
	}
	if was.ID == 0 {
		d.asidef("GM: %s. Everyone can now type `/forage`, and `/help` tells the rest.", text.Series(c.mentionGMs(), "and"))
	}
	danger, secret := blightOption.given(c)
	if !secret {
		return d, nil
	}
	private := titledf(Neutral, "%s has danger %s", region.Name, text.Signed(danger)).tell(regionLine(region)).asidef("Players are not told of the danger.")
	if region.ID != was.ID || regionLine(region) != regionLine(was) {
		private.announcement, private.secrets = d, []Text{text.Format("danger %s", text.Signed(danger))}
	}
	return private, nil
}

// describedRegion is the region that the options name, as they would have it.
func (c *call) describedRegion() (rules.Region, error) {
	name, biome := regionOption.of(c), biomeOption.of(c)
	terrain, err := c.terrainGiven()
	if err != nil {
		return rules.Region{}, err
	}
	var namesake rules.Terrain
	if name == "" && biome != "" {
		namesake = biome.Terrain()
	}
	name = cmp.Or(name, nameFor(cmp.Or(terrain, namesake)), c.Region.Name)

	region, exists := c.RegionNamed(name)
	switch {
	case exists:
	case name == "":
		return region, refusef("Give a `biome` or a `terrain`, as in `/region set biome:lush risk:low`.")
	case biome == "" && terrain == "":
		return region, refusef("There is no region called %s yet, and a new one needs a `biome` or a `terrain`. %s", text.Quote(name), guess(regionNames(c), name, ""))
	case len(c.Regions()) >= limit.Regions:
		return region, refusef("The campaign has reached the limit of %s. Make room with `/region remove`.", text.Count(limit.Regions, "region"))
	default:
		region = rules.Region{Name: name, Biome: terrain.Biome(), Risk: rules.LowRisk, ChosenTerrain: namesake}
	}
	if isBuiltIn(terrain) {
		region.Biome = terrain.Biome()
	}
	region.Biome, region.ChosenTerrain = cmp.Or(biome, region.Biome), cmp.Or(terrain, region.ChosenTerrain)
	riskOption.into(c, &region.Risk)
	densityOption.into(c, &region.ChosenDensity)
	if danger, given := blightOption.given(c); given {
		region.Danger = rules.Conceal(danger)
	}
	return region, nil
}

// nameFor makes "Deep Forest" of deep-forest. A campaign's own terrain keeps its spelling.
func nameFor(terrain rules.Terrain) rules.Name {
	if !isBuiltIn(terrain) {
		return rules.Name(terrain)
	}
	return rules.Name(cases.Title(language.English).String(strings.ReplaceAll(string(terrain), "-", " ")))
}

// regionLine is all that players may know of a region.
func regionLine(r rules.Region) Text {
	return text.Format("%s · %s biome · %s risk · density: %s", r.Terrain(), r.Biome, r.Risk, r.Density())
}

func (c *call) regionAdvice(r rules.Region) Text {
	period := (&rules.Scene{House: c.House, Region: r}).Period(rules.Forage)
	advice := text.Format("A period of foraging takes %s.", pick(period == c.House.Workday, "the whole day", period.String()))
	if c.House.RankCheck && r.Risk != rules.LowRisk {
		advice += text.Format(" Anyone below %s risks an encounter or bad food.", r.Risk.Needs())
	}
	return advice
}

func regionPrepareCommand() command {
	return command{
		path:        "region prepare",
		description: "Set up a region in secret, for the party to enter later",
		details:     "Players see nothing of it until `/region set` names it.",
		example:     "name:The Blight terrain:swamp danger:2",
		topic:       land,
		options:     []parameter{namedRegionOption, biomeOption, riskOption, terrainOption, densityOption, blightOption},
		action: action{who: gms, needs: orStartsCampaign, writes: true, private: true, run: func(c *call) (*draft, error) {
			region, err := c.describedRegion()
			if err != nil {
				return nil, err
			} else if region.ID != 0 && region.ID == c.Region.ID {
				return nil, refusef("The party is in **%s**, and would notice. Change it with `/region set`, which keeps `danger` secret.", region.Name)
			}
			c.SaveRegion(&region)
			d := titledf(Neutral, "%s is prepared", region.Name).tell(text.Dotted(regionLine(region), dangerOf(region)))
			return d.asidef("Take the party there with `/region set name:%s`.", region.Name), nil
		}},
	}
}

func regionListCommand() command {
	return command{
		path:        "region list",
		description: "See every region, with its danger and camps",
		topic:       land,
		action: action{who: gms, needs: aCampaign, private: true, paged: true, run: func(c *call) (*draft, error) {
			regions := c.Regions()
			lines := func(yield func(Text) bool) {
				for _, r := range regions {
					camps := slice.Map(c.Camps(r.ID), func(camp rules.Camp) rules.Name { return camp.Name })
					state := pick[Text](r.ID == c.Region.ID, " (here)", pick[Text](r.Visited, "", " (prepared)"))
					if !yield(text.Dotted(Bold.In(string(r.Name))+state, regionLine(r), dangerOf(r), pick(len(camps) > 0, text.Format("camps: %s", text.Series(camps, "and")), ""))) {
						return
					}
				}
			}
			return c.page(titledf(Neutral, "%s", text.Count(len(regions), "region")), lines, 0), nil
		}},
	}
}

func regionRemoveCommand() command {
	return command{
		path:        "region remove",
		description: "Remove a region and its camps",
		example:     "name:The Blight",
		topic:       land,
		options:     []parameter{namedRegionOption},
		action: action{who: gms, needs: aCampaign, writes: true, private: true, run: func(c *call) (*draft, error) {
			name := namedRegionOption.of(c)
			region, exists := c.RegionNamed(name)
			if !exists {
				return nil, refusef("There is no region called %s. %s", text.Quote(name), guess(regionNames(c), name, text.Format("`/region list` shows them.")))
			} else if region.ID == c.Region.ID {
				return nil, refusef("The party is in **%s**. Move it elsewhere with `/region set` first.", region.Name)
			}
			d := titledf(Neutral, "%s is removed", region.Name)
			if camps := c.Camps(region.ID); camps != nil {
				d.tellf("With it went %s.", text.Count(len(camps), "camp"))
			}
			c.RemoveRegion(region.ID)
			return d.asidef("`/undo` brings it back."), nil
		}},
	}
}
