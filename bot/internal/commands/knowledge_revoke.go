package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

func knowledgeRevokeCommand() route.Command {
	return route.Command{
		Path:        "knowledge revoke",
		Description: "Have a character no longer know a food",
		Example:     "food:Strangler figs",
		Topic:       eating,
		Params:      []route.Parameter{knownFoodOption, learnersOption},
		Action:      route.Action{Who: route.GMs, Needs: aCampaign, Writes: true, Run: revoke},
	}
}

func revoke(c *route.Call) (*reply.Draft, error) {
	knowers, err := learners(c)
	if err != nil {
		return nil, err
	}
	food, err := knownFood(c, knowers...)
	if err != nil {
		return nil, err
	}
	var forgot []rules.Name
	for _, ch := range knowers {
		if ch.Lore.Forget(food) {
			c.Ledger.SavePlay(ch)
			forgot = append(forgot, ch.Name)
		}
	}
	d := reply.New(reply.Neutral, "Knowledge of %s is revoked", food)
	return d.Eventf("**%s** no longer %s it to be safe.", text.Series(forgot, "and"), text.Plural(len(forgot), "knows", "know")), nil
}
