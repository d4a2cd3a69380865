package bot

import (
	"forager/bot/internal/text"
	"forager/rules"
)

// The arguments of each are (character, search).
const (
	keepHunting verb = "hunt-on"
	huntUntil   verb = "hunt-until"
	setTrap     verb = "trap"
	caught      verb = "caught"
)

var gameOption = choiceOption("game", "The size of animal to look for", rules.GameSizes()).required()

func huntCommand() command {
	return command{
		path:        "hunt",
		description: "Search for game, or go on searching",
		details:     "Found game must still be caught. `Set a trap` takes 4 hours and suits small and medium game. Play out any other catch, and a GM presses `Caught`.",
		example:     "game:medium time:until found",
		topic:       hunting,
		options:     []parameter{gameOption, timeOption, actorOption},
		action: action{writes: true, run: func(c *call) (*draft, error) {
			ch, err := c.actor(actorOption.of(c))
			if err != nil {
				return nil, err
			}
			return hunt(c, ch, new(c.Search(ch.ID, gameOption.of(c))), spanOf(c))
		}},
		buttons: map[verb]action{
			keepHunting: {writes: true, run: continueHunting(rules.OnePeriod())},
			huntUntil:   {writes: true, run: continueHunting(rules.UntilFound())},
			setTrap:     {writes: true, run: trap},
			caught:      {writes: true, who: gms, run: confirmCatch},
		},
	}
}

func continueHunting(span rules.Span) handler {
	return func(c *call) (*draft, error) {
		const gone = "that search is over"
		ch, search, err := c.pressedSearch(gone)
		if err != nil {
			return nil, err
		} else if search.Quarry == rules.Forage || !search.Open() {
			return nil, c.stale(gone)
		}
		return hunt(c, ch, search, span)
	}
}

func hunt(c *call, ch *rules.Character, search *rules.Search, span rules.Span) (*draft, error) {
	earlier := search.Animal
	searched, err := c.campScene(campArea).Hunt(ch, search, span)
	if err != nil {
		return nil, c.obstructed(ch, err)
	}
	c.SavePlay(ch)
	c.SaveSearch(ch.ID, search)

	var d *draft
	if quarry := search.Quarry; searched.Found {
		d = titledf(Good, "%s finds %s", ch.Name, text.Article(search.Animal))
		d.tellf("Worth %s, once caught", text.Count(quarry.Rations(), "ration"))
		d.asidef("%s, and the GM presses `Caught`.", pick(quarry.Trappable(), "Set a trap, which takes "+rules.Trapping.String()+". Or play out the catch", "Play out the catch"))
		d.aside(c.diceOf(ch.Name)...).offering(c.offerCatch(ch, *search, "")...)
		d.facts.Animal = search.Animal
		if quarry.Trappable() {
			searched.Period = rules.Trapping // what they would need daylight for next
		}
	} else {
		d = c.stillSearching(ch, "no "+string(quarry)+" game", searched).offering(c.goOn(keepHunting, huntUntil, int64(ch.ID), int64(search.ID))...)
	}
	if earlier != "" {
		d.tellf("The %s found earlier is gone.", earlier)
	}
	return c.closeSearch(d, ch, searched), nil
}

// offerCatch gives the buttons for found game, with a suffix to their labels.
func (c *call) offerCatch(ch *rules.Character, search rules.Search, suffix string) []Button {
	var buttons []Button
	if search.Quarry.Trappable() {
		buttons = append(buttons, c.offer(Good, "Set a trap"+suffix, setTrap, int64(ch.ID), int64(search.ID)))
	}
	return append(buttons, c.offer(Neutral, "Caught"+suffix, caught, int64(ch.ID), int64(search.ID)))
}

const gameGone = "that animal has been caught, or has gone"

// pressedGame is pressedSearch for an animal that is there to be caught.
func (c *call) pressedGame() (*rules.Character, *rules.Search, error) {
	ch, search, err := c.pressedSearch(gameGone)
	if err != nil {
		return nil, nil, err
	} else if search.Animal == "" {
		return nil, nil, c.stale(gameGone)
	}
	return ch, search, c.checkRoom(1)
}

func trap(c *call) (*draft, error) {
	ch, search, err := c.pressedGame()
	if err != nil {
		return nil, err
	} else if !search.Quarry.Trappable() {
		return nil, c.stale(gameGone)
	}
	animal := search.Animal
	animals, meat, err := c.scene().Trap(ch, search)
	if err != nil {
		return nil, c.obstructed(ch, err)
	}
	c.SavePlay(ch)

	d, more := titledf(Neutral, "%s's traps stay empty", ch.Name), rules.Trapping
	if animals == 0 {
		d.tellf("The %s is still about. A trap catches on a 5 or 6.", animal).offering(c.offerCatch(ch, *search, "")...)
		d.facts = facts{Character: ch.Name, Animal: animal, Rations: new(0)}
	} else {
		d, more = c.bag(ch, search, animal, meat), 1
		d.Title = string(ch.Name) + "'s traps catch " + pick(animals == 1, text.Article(animal), text.Number(animals))
	}
	d.Footer, d.facts.Minutes = c.clock(rules.Trapping, ch), new(rules.Trapping)
	return c.atDusk(d.aside(c.diceOf(ch.Name)...), ch, more), nil
}

func confirmCatch(c *call) (*draft, error) {
	ch, search, err := c.pressedGame()
	if err != nil {
		return nil, err
	}
	animal := search.Animal
	return c.bag(ch, search, animal, c.scene().Catch(search, 1)), nil
}

// bag stores a catch, and closes its search.
func (c *call) bag(ch *rules.Character, search *rules.Search, animal rules.Name, meat rules.Batch) *draft {
	c.SaveSearch(ch.ID, search)
	c.stow(&meat)
	d := titledf(Good, "%s catches %s", ch.Name, text.Article(animal))
	d.tellf("%s of %s, **%s**", text.Count(meat.Rations, "ration"), meat.Food, meat.Label)
	d.facts = facts{Character: ch.Name, Animal: animal, Food: meat.Food, Rations: &meat.Rations, Label: meat.Label}
	return d.offering(c.offerMeal())
}
