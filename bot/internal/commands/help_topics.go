package commands

import (
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

// The chapters of /help and of the command reference.
const (
	foraging   route.Topic = "foraging"
	days       route.Topic = "days"
	eating     route.Topic = "eating"
	hunting    route.Topic = "hunting"
	camping    route.Topic = "camps"
	characters route.Topic = "characters"
	regions    route.Topic = "regions"
	foodTopic  route.Topic = "foods"
	refereeing route.Topic = "refereeing"
	systems    route.Topic = "systems"
	parties    route.Topic = "parties"
	mapTopic   route.Topic = "maps"
	waterTopic route.Topic = "water"
)

var topics = []route.Topic{foraging, eating, days, hunting, camping, characters, regions, foodTopic, refereeing, systems, waterTopic, parties, mapTopic}

// inPlay reports whether a campaign has turned a topic on. Until then, no reply
// mentions it, its commands or its options, unless it is asked for by name.
func inPlay(c *route.Call, topic route.Topic) bool {
	switch house := houseOf(c); topic {
	case systems:
		return house.Procedure != rules.SimpleProcedure
	case parties:
		return c.Ledger != nil && c.Ledger.Split
	case mapTopic:
		return c.Ledger != nil && c.Ledger.MapLayout != ""
	case waterTopic:
		return house.Water > 0
	}
	return true
}

func houseOf(c *route.Call) rules.HouseRules {
	if c.Ledger == nil {
		return rules.DefaultHouseRules()
	}
	return c.Ledger.House
}

// rulesOf says WORKDAY for the length of the campaign's own. Foraging's are
// in foragingRules.
var rulesOf = map[route.Topic]text.Text{
	systems: "The house rule procedure decides how foraging finds its rations: by Simple Foraging, by Wildcrafting, by 5e's Survival check or by B/X's one chance in six. " +
		"The presets 5e and bx play those games by the book. Foods, knowledge, the larder and the days work the same in all.",
	parties: "A campaign may have several parties, each in its own channel or thread, with its own place, day, larder and log. " +
		"Characters keep what they know when they change party, and all parties work the same land. Players see nothing of where another party is, or of its food.",
	mapTopic: "The party moves along its course when the day ends: its pace, less the hexes lost to work. Open land and roads cost 1 hex to enter; woodland, hills and desert 1½; the rest 2. " +
		"Each hex has its region and its camp. Players see where any party has been, and the terrain next to it.",
	waterTopic: "The house rule water is how many days of it the skins hold. Each mouth drinks one a day, and in wet land the skins are full every morning. " +
		"Elsewhere, forage for water: a period is 1 hour in average land, 4 in dry and the whole day in desert. A find fills the skins, or in desert gives a d6 of drinks. " +
		"In 5e it comes with the food instead. A stranger's water is untested, and is drunk last; once it has made someone ill, never. What thirst does is up to the GM.",
	days: "Each character has a workday of WORKDAY. Work costs movement: a hex of travel for every 2 hours, though three searches a day are free in lush land. " +
		"The morning's buttons act for whoever presses, and say who is still awaited. When the day ends, whoever knows a food inspects it, and whoever has not eaten gets a safe ration or goes hungry. Untested food is served only if the GM says so, and suspect food never. " +
		"What hunger does is up to the GM.",
	eating: "Food is untested if its gatherer did not know it, and was away from home or short of rank. " +
		"A secret roll has made it sound, mild or poisonous, and eating tells. Food that made someone ill is suspect. " +
		"Whoever eats it unharmed knows that food for good: they gather it safely, spot its lookalikes, and can teach it.",
	hunting: "A hunt is a search whose period is 10 minutes for small game, 1 hour for medium, 4 for large and the day for huge. " +
		"Sparse and barren land are slower, home gives +1, and game grows wary of a camp that has been picked over. Meat is always safe.",
	camping: "Land has up to 7 nodes, such as a berry patch, and each gives a ration for a day's work. " +
		"A camp remembers 37 areas, each with a stock of 4 rations a node, which regrows over a year. " +
		"Rings A, B and C are 1, 2 and 3 hours away. An area that is stripped gives nothing for a year.",
	characters: "You get a character the first time you act. The better of Int and Wis helps to avoid bad food, and so does being at home. " +
		"Low, moderate and high risk call for the rank of apprentice, journeyman and specialist; a lower rank risks an encounter or tainted food.",
	regions: "The biome sets how long a search takes, the terrain what is found and who is at home, the density how much a harvest gives, " +
		"and the risk what rank is needed. A terrain alone brings its usual biome. Danger is the GM's secret.",
	foodTopic: "Each terrain has a table of foods, and a GM can replace it with a spreadsheet, a Markdown table, a list of names or a Foundry VTT RollTable. " +
		"Columns for terrain, kind, place, note and odds (a weight, a rarity or a die roll) are optional. A terrain with a new name is added to the campaign.",
	refereeing: "Each channel has one campaign, which its threads share. Whoever starts it is the GM. " +
		"The rules are those of the blog posts Simple Foraging (The Nine and Thirty Kingdoms) and Wildcrafting (azintheen.blogspot.com).",
}
