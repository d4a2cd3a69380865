package commands

import (
	"cmp"
	"slices"
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

var topicOption = nameOption("topic", "A topic or a command").Completed(route.Among(helpSubjects))

func helpSubjects(c *route.Call) []string {
	return append(slice.Map(topics, func(t route.Topic) string { return string(t) }), slice.Map(c.Game.Commands, func(cmd route.Command) string { return cmd.Path })...)
}

func helpCommand() route.Command {
	return route.Command{
		Path:        "help",
		Description: "See how to start, and the commands and rules by topic",
		Example:     "topic:eating",
		Topic:       refereeing,
		Params:      []route.Parameter{topicOption},
		Action:      route.Action{Private: true, Run: help},
	}
}

func helpOn(path string) string { return "/help" + text.If(path != "", " topic:"+path) }

func help(c *route.Call) (*reply.Draft, error) {
	typed := rules.Name(strings.TrimPrefix(string(topicOption.Of(c)), "/"))
	if typed == "" {
		return overview(c), nil
	}
	if t, found := spelling.Find(topics, typed); found {
		return topicHelp(c, t), nil
	}
	for _, cmd := range c.Game.Commands {
		group, sub, _ := strings.Cut(cmd.Path, " ")
		switch name, _ := spelling.Find([]string{cmd.Path, group, sub}, typed); name {
		case "":
		case cmd.Path, sub:
			return commandHelp(c, &cmd), nil
		case group:
			return topicHelp(c, cmd.Topic), nil
		}
	}
	mentions := func(d *reply.Draft) int {
		return strings.Count(strings.ToLower(text.Join(d.Lines, " ").Words()), strings.ToLower(string(typed)))
	}
	for _, pages := range [][]*reply.Draft{
		slice.Map(topics, func(t route.Topic) *reply.Draft { return topicHelp(c, t) }),
		slice.Map(c.Game.Commands, func(cmd route.Command) *reply.Draft { return commandHelp(c, &cmd) }),
	} {
		if best := slices.MaxFunc(pages, func(a, b *reply.Draft) int { return mentions(a) - mentions(b) }); mentions(best) > 0 {
			return best, nil
		}
	}
	return nil, reply.Refusef("There is no help on %s. %s", text.Quote(typed), didYouMean(helpSubjects(c), typed, "The topics are "+string(text.List(topicsInPlay(c), "and"))+"."))
}

func topicHelp(c *route.Call, chosen route.Topic) *reply.Draft {
	house := houseOf(c)
	summary := strings.Replace(string(cmp.Or(rulesOf[chosen], foragingRules[house.Procedure])), "WORKDAY", text.Count(int(house.Workday/rules.Hour), "hour"), 1)
	d := reply.New(reply.Neutral, "Help: %s", chosen).Note(text.Text(summary), "")
	for _, cmd := range c.Game.Commands {
		if cmd.Topic == chosen {
			d.Notef("`/%s` · %s", cmd.Path, cmd.Summary())
		}
	}
	for _, cmd := range c.Game.Commands {
		if options := slice.Filter(cmd.Params, func(p route.Parameter) bool { return p.Spec().Topic == chosen }); options != nil {
			d.Notef("`/%s` takes %s", cmd.Path, text.List(slice.Map(options, func(p route.Parameter) text.Text { return text.Code.In(p.Spec().Name) }), "and"))
		}
	}
	d.Footer = "For a command's options, give its name as the topic"
	return d
}

func topicsInPlay(c *route.Call) []route.Topic {
	return slice.Filter(topics, func(t route.Topic) bool { return inPlay(c, t) })
}

func overview(c *route.Call) *reply.Draft {
	d := reply.New(reply.Neutral, "Forager")
	d.Notef("1. The GM says where the party is: `/region set biome:lush risk:low`")
	d.Notef("2. Players type `/forage`, and press the buttons.")
	d.Notef("3. The GM ends each day with `/day`, or lets days run: `/day days:10 forage:on-the-march`")
	d.Notef("`/status` shows where things stand.").Note("")
	for _, t := range topicsInPlay(c) {
		var paths []text.Text
		for _, cmd := range c.Game.Commands {
			if group, _, _ := strings.Cut(cmd.Path, " "); cmd.Topic == t {
				paths = append(paths, text.Code.In("/"+group))
			}
		}
		if t == systems {
			paths = append(paths, text.Text(houseOf(c).Procedure))
		}
		d.Notef("**%s** %s", t, text.Join(slice.Distinct(paths), " "))
	}
	d.Note("").Notef("Forager stores the game and its log, with the ids and display names of those who play. It reads no messages.")
	d.Footer = "For more, give a topic or a command: /help topic:eating"
	return d
}

func commandHelp(c *route.Call, cmd *route.Command) *reply.Draft {
	d := reply.New(reply.Neutral, "/%s", cmd.Path).Notef("%s. %s", cmd.Summary(), text.Markup(cmd.Details))
	for _, p := range cmd.Params {
		if o := p.Spec().Option; inPlay(c, p.Spec().Topic) {
			d.Note(text.Dotted(text.Code.In(o.Name), text.Text(values(o)), text.Text(o.Description)))
		}
	}
	if cmd.Example != "" {
		d.Notef("For example: `%s`", cmd.Usage())
	}
	d.Footer = "The rules: /help topic:" + string(cmd.Topic)
	return d
}

// values says what an option takes, where its kind limits that.
func values(o route.Option) string {
	if o.Kind == route.NumberOption {
		return text.Number(o.Min) + " to " + text.Number(o.Max)
	}
	return text.Series(o.Choices, "or")
}
