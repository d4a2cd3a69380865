package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/rules"
)

var pupilOption = nameOption("to", "Who learns it, or all").Required().Completed(route.Among(orEveryone(partyNames)))

func knowledgeTeachCommand() route.Command {
	return route.Command{
		Path:        "knowledge teach",
		Description: "Teach a food that you know to a companion",
		Example:     "food:Strangler figs to:all",
		Topic:       eating,
		Params:      []route.Parameter{knownFoodOption, pupilOption, actorOption.Described("Who teaches. Default: your active character")},
		Action:      route.Action{Needs: aCampaign, Writes: true, Run: teach},
	}
}

func teach(c *route.Call) (*reply.Draft, error) {
	teacher, err := actor(c, actorOption.Of(c))
	if err != nil {
		return nil, err
	}
	food, err := knownFood(c, teacher)
	if err != nil {
		return nil, err
	}
	pupils := make([]*rules.Character, 1)
	if to := pupilOption.Of(c); meansEveryone(to) {
		pupils = rules.Present(c.Ledger.Characters())
	} else if pupils[0], err = anyCharacter(c, to); err != nil {
		return nil, err
	}
	lesson := c.Ledger.Scene(c.Dice).Lesson(rules.Taught)
	lesson.Teacher = teacher.Name
	d := reply.New(reply.Good, "%s teaches %s", teacher.Name, food)
	d.Facts = reply.Facts{Character: teacher.Name, Food: food}
	return learn(c, d, pupils, food, lesson)
}
