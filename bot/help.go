package bot

import (
	"slices"
	"strings"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// A topic is a chapter of /help and of the command reference.
type topic string

const (
	foraging   topic = "foraging"
	days       topic = "days"
	eating     topic = "eating"
	hunting    topic = "hunting"
	camping    topic = "camps"
	party      topic = "characters"
	land       topic = "regions"
	ownFoods   topic = "foods"
	refereeing topic = "refereeing"
)

var topics = []topic{foraging, eating, days, hunting, camping, party, land, ownFoods, refereeing}

var rulesOf = map[topic]Text{
	foraging: "One hidden d6 finds food on a 5 or more, and each further period adds 1 to it. " +
		"A period is 10 minutes in lush land, 1 hour in average, 4 in sparse and the whole day in barren. " +
		"A find is one ration, or more on a 6.",
	days: "Each character has a workday of 8 hours. Work costs movement: a hex of travel for every 2 hours, though three searches a day are free in lush land. " +
		"When the day ends, whoever has not eaten gets a safe ration or goes hungry. Untested food is served only if the GM says so, and suspect food never. " +
		"What hunger does is up to the GM.",
	eating: "Food is untested if its gatherer did not know it, and was away from home or short of rank. " +
		"A secret roll has made it sound, mild or poisonous, and eating tells. Food that made someone ill is suspect. " +
		"Whoever eats it unharmed knows that food for good: they gather it safely, spot its lookalikes, and can teach it.",
	hunting: "A hunt is a search whose period is 10 minutes for small game, 1 hour for medium, 4 for large and the day for huge. " +
		"Sparse and barren land are slower, home gives +1, and game grows wary of a camp that has been picked over. Meat is always safe.",
	camping: "Land has up to 7 nodes, and each gives a ration for a day's work. " +
		"A camp remembers 37 areas, each with a stock of 4 rations a node, which regrows over a year. " +
		"Rings A, B and C are 1, 2 and 3 hours away. An area that is stripped gives nothing for a year.",
	party: "You get a character the first time you act. The better of Int and Wis helps to avoid bad food, and so does being at home. " +
		"Low, moderate and high risk call for the rank of apprentice, journeyman and specialist; a lower rank risks an encounter or tainted food.",
	land: "The biome sets how long a search takes, the terrain what is found and who is at home, the density how much a harvest gives, " +
		"and the risk what rank is needed. A terrain alone brings its usual biome. Danger is the GM's secret.",
	ownFoods: "Each terrain has a table of foods, and a GM can replace it with a CSV file, a Markdown table or a plain list of names. " +
		"Columns for terrain, kind, place, note and odds (a weight, a rarity or a die roll) are optional. A terrain with a new name is added to the campaign.",
	refereeing: "Each channel has one campaign, which its threads share. Whoever starts it is the GM. " +
		"The rules are those of the blog posts Simple Foraging (The Nine and Thirty Kingdoms) and Wildcrafting (azintheen.blogspot.com).",
}

var topicOption = nameOption("topic", "A topic or a command").completed(among(helpSubjects))

func helpSubjects(c *call) []string {
	return append(slice.Map(topics, func(t topic) string { return string(t) }), slice.Map(c.catalog, func(cmd command) string { return cmd.path })...)
}

func helpCommand() command {
	return command{
		path:        "help",
		description: "See how to start, and the commands and rules by topic",
		example:     "topic:eating",
		topic:       refereeing,
		options:     []parameter{topicOption},
		action:      action{needs: nothing, private: true, run: help},
	}
}

func help(c *call) (*draft, error) {
	typed := rules.Name(strings.TrimPrefix(string(topicOption.of(c)), "/"))
	if typed == "" {
		return overview(c.catalog), nil
	}
	if t, found := named(topics, typed); found {
		return topicHelp(c.catalog, t), nil
	}
	for _, cmd := range c.catalog {
		group, sub, _ := strings.Cut(cmd.path, " ")
		switch name, _ := named([]string{cmd.path, group, sub}, typed); name {
		case "":
		case cmd.path, sub:
			return commandHelp(&cmd), nil
		case group:
			return topicHelp(c.catalog, cmd.topic), nil
		}
	}
	mentions := func(d *draft) int {
		return strings.Count(strings.ToLower(text.Join(d.lines, " ").Words()), strings.ToLower(string(typed)))
	}
	for _, pages := range [][]*draft{
		slice.Map(topics, func(t topic) *draft { return topicHelp(c.catalog, t) }),
		slice.Map(c.catalog, func(cmd command) *draft { return commandHelp(&cmd) }),
	} {
		if best := slices.MaxFunc(pages, func(a, b *draft) int { return mentions(a) - mentions(b) }); mentions(best) > 0 {
			return best, nil
		}
	}
	return nil, refusef("There is no help on %s. %s", text.Quote(typed), guess(helpSubjects(c), typed, text.Format("The topics are %s.", text.Series(topics, "and"))))
}

func topicHelp(commands []command, chosen topic) *draft {
	d := titledf(Neutral, "Help: %s", chosen).aside(rulesOf[chosen], "")
	for _, cmd := range commands {
		if cmd.topic == chosen {
			d.asidef("`/%s` · %s", cmd.path, cmd.declared().Description)
		}
	}
	d.Footer = "For a command's options, give its name as the topic"
	return d
}

func overview(commands []command) *draft {
	d := titledf(Neutral, "Forager")
	d.asidef("1. The GM says where the party is: `/region set biome:lush risk:low`")
	d.asidef("2. Players type `/forage`, and press the buttons.")
	d.asidef("3. The GM ends each day with `/day`, and `/status` shows where things stand.").aside("")
	for _, t := range topics {
		var paths []Text
		for _, cmd := range commands {
			if group, _, _ := strings.Cut(cmd.path, " "); cmd.topic == t {
				paths = append(paths, Code.In("/"+group))
			}
		}
		d.asidef("**%s** %s", t, text.Join(slice.Distinct(paths), " "))
	}
	d.Footer = "For more, give a topic or a command: /help topic:eating"
	return d
}

func commandHelp(cmd *command) *draft {
	d := titledf(Neutral, "/%s", cmd.path).asidef("%s. %s", cmd.declared().Description, text.Markup(cmd.details))
	for _, o := range cmd.declared().Options {
		d.aside(text.Dotted(Code.In(o.Name), Text(values(o)), Text(o.Description)))
	}
	if cmd.example != "" {
		d.asidef("For example: `%s`", cmd.usage())
	}
	d.Footer = "The rules: /help topic:" + string(cmd.topic)
	return d
}

// values says what an option takes, where its kind limits that.
func values(o Option) string {
	if o.Kind == NumberOption {
		return text.Number(o.Min) + " to " + text.Number(o.Max)
	}
	return text.Series(o.Choices, "or")
}
