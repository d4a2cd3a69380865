package commands

import (
	"cmp"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	keepHunting route.Verb[searchArgs] = "hunt-on"
	huntUntil   route.Verb[searchArgs] = "hunt-until"
	setTrap     route.Verb[searchArgs] = "trap"
	caught      route.Verb[searchArgs] = "caught"
)

var gameOption = route.Choice("game", "The size of animal to look for", rules.GameSizes()).Required()

func huntCommand() route.Command {
	return route.Command{
		Path:        "hunt",
		Description: "Search for game, or go on searching",
		Details:     "Found game must still be caught. `Set a trap` takes 4 hours and suits small and medium game. Play out any other catch, and a GM presses `Caught`.",
		Example:     "game:medium time:until found",
		Topic:       hunting,
		Params:      []route.Parameter{gameOption, timeOption, actorOption},
		Action: route.Action{Needs: aRegion, Writes: true, Run: func(c *route.Call) (*reply.Draft, error) {
			ch, err := actor(c, actorOption.Of(c))
			if err != nil {
				return nil, err
			}
			return hunt(c, ch, new(c.Ledger.Search(ch.ID, gameOption.Of(c))), cmp.Or(timeOption.Of(c), rules.OnePeriod()))
		}},
		Buttons: []route.Binding{
			keepHunting.Runs(continueHunting(rules.OnePeriod())),
			huntUntil.Runs(continueHunting(rules.UntilFound())),
			setTrap.Runs(trap),
			caught.Runs(confirmCatch).ForGMs(),
		},
	}
}

func continueHunting(span rules.Span) func(*route.Call, searchArgs) (*reply.Draft, error) {
	return func(c *route.Call, args searchArgs) (*reply.Draft, error) {
		ch, search, err := pressedSearch(c, args, searchOver)
		if err != nil {
			return nil, err
		} else if !slices.Contains(rules.GameSizes(), search.Quarry) || !search.Open() {
			return nil, c.Stale(searchOver)
		}
		return hunt(c, ch, search, span)
	}
}

func hunt(c *route.Call, ch *rules.Character, search *rules.Search, span rules.Span) (*reply.Draft, error) {
	s, earlier := c.Ledger.Scene(c.Dice), search.Animal
	searched, err := s.Hunt(ch, search, span)
	if err != nil {
		return nil, obstructed(c, ch, err)
	}
	c.Ledger.SavePlay(ch)
	c.Ledger.SaveSearch(ch.ID, search)

	var d *reply.Draft
	if quarry := search.Quarry; searched.Found {
		d = reply.New(reply.Good, "%s finds %s", ch.Name, text.Article(search.Animal))
		d.Eventf("Worth %s, once caught", text.Count(quarry.Rations(), "ration"))
		how := "Play out the catch"
		if quarry.Trappable() {
			how = "Set a trap, which takes " + rules.Trapping.String() + ". Or play out the catch"
			searched.Period = rules.Trapping // what they would need daylight for next
		}
		d.Notef("%s, and the GM presses `Caught`.", how).Note(diceOf(c, ch.Name)...).Offer(catchButtons(c, ch, *search, "")...)
		d.Facts.Animal = search.Animal
	} else {
		d = stillSearching(c, ch, "no "+string(quarry)+" game", searched).Offer(searchButtons(c, keepHunting, huntUntil, searchArgs{ch.ID, search.ID})...)
		d.Note(costOfMore(c, s, alone(ch).members, alone(ch).members, search)...)
	}
	if earlier != "" {
		d.Eventf("The %s found earlier is gone.", earlier)
	}
	return closeSearch(c, d, ch, searched), nil
}

// catchButtons are for found game, with a suffix to their labels.
func catchButtons(c *route.Call, ch *rules.Character, search rules.Search, suffix string) (buttons []reply.Button) {
	args := searchArgs{ch.ID, search.ID}
	if search.Quarry.Trappable() {
		buttons = append(buttons, setTrap.Button(c, reply.Good, "Set a trap"+suffix, args))
	}
	return append(buttons, caught.Button(c, reply.Neutral, "Caught"+suffix, args))
}

const gameGone = "that animal has been caught, or has gone"

// pressedGame is pressedSearch for an animal that is there to be caught.
func pressedGame(c *route.Call, args searchArgs) (*rules.Character, *rules.Search, error) {
	ch, search, err := pressedSearch(c, args, gameGone)
	if err != nil {
		return nil, nil, err
	} else if search.Animal == "" {
		return nil, nil, c.Stale(gameGone)
	}
	return ch, search, checkRoom(c, 1)
}

func trap(c *route.Call, args searchArgs) (*reply.Draft, error) {
	ch, search, err := pressedGame(c, args)
	if err != nil {
		return nil, err
	}
	animal := search.Animal
	animals, meat, err := c.Ledger.Scene(c.Dice).Trap(ch, search)
	if err != nil {
		return nil, obstructed(c, ch, err)
	}
	c.Ledger.SavePlay(ch)

	d, more := reply.New(reply.Neutral, "%s's traps stay empty", ch.Name), rules.Trapping
	if animals == 0 {
		d.Eventf("The %s is still about. A trap catches on a 5 or 6.", animal).Offer(catchButtons(c, ch, *search, "")...)
		d.Facts = reply.Facts{Character: ch.Name, Animal: animal, Rations: new(0)}
	} else {
		d, more = storeCatch(c, ch, search, animal, meat), 1
		d.Title = string(ch.Name) + "'s traps catch " + text.Plural(animals, text.Article(animal), text.Number(animals))
	}
	d.Footer, d.Facts.Minutes = clock(c, rules.Trapping, ch), new(rules.Trapping)
	return offerNextDay(c, d.Note(diceOf(c, ch.Name)...), ch, more), nil
}

func confirmCatch(c *route.Call, args searchArgs) (*reply.Draft, error) {
	ch, search, err := pressedGame(c, args)
	if err != nil {
		return nil, err
	}
	animal := search.Animal
	return storeCatch(c, ch, search, animal, c.Ledger.Scene(c.Dice).Catch(search, 1)), nil
}

// storeCatch also closes its search.
func storeCatch(c *route.Call, ch *rules.Character, search *rules.Search, animal rules.Name, meat rules.Batch) *reply.Draft {
	c.Ledger.SaveSearch(ch.ID, search)
	c.Ledger.AddBatch(&meat)
	d := reply.New(reply.Good, "%s catches %s", ch.Name, text.Article(animal))
	d.Eventf("%s of %s, **%s**", text.Count(meat.Rations, "ration"), meat.Food, meat.Label)
	d.Facts = reply.Facts{Character: ch.Name, Animal: animal, Food: meat.Food, Rations: &meat.Rations, Label: meat.Label}
	return d.Offer(eatButtons(c, rules.Larder{meat})...)
}
