package bot

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	knownFoodOption = nameOption("food", "A food that the character knows").required().completed(among(knownFoods))
	anyFoodOption   = nameOption("food", "A plant, fungus or bug").required().completed(among(foodNames))
	pupilOption     = nameOption("to", "Who learns it, or all").required().completed(among(orEveryone(partyNames)))
	learnersOption  = actorsOption.described("Whose knowledge, or all. Default: your active character")
)

// knownFoods completes from what the character named so far knows, or else from
// what any that the caller plays does.
func knownFoods(c *call) (foods []rules.Name) {
	knowers := c.playable()
	if ch, _ := c.lookUp(actorOption.of(c)); ch != nil {
		knowers = []*rules.Character{ch}
	}
	return c.foodsKnownTo(knowers...)
}

func (c *call) foodsKnownTo(characters ...*rules.Character) (foods []rules.Name) {
	for _, ch := range characters {
		for _, k := range c.Knowledge(ch.ID) {
			if k.Safe {
				foods = append(foods, k.Food)
			}
		}
	}
	return foods
}

// knownTo finds a food that one of the characters knows, as they spell it.
func (c *call) knownTo(typed rules.Name, characters ...*rules.Character) (rules.Name, error) {
	foods := c.foodsKnownTo(characters...)
	if food, known := named(foods, typed); known {
		return food, nil
	}
	who := pick(len(characters) == 1, Bold.In(string(characters[0].Name))+" does not know", "Nobody knows")
	return "", refusef("%s %s to be safe. %s", who, text.Quote(typed), guess(foods, typed, text.Format("`/knowledge show` lists what is known.")))
}

func knowledgeShowCommand() command {
	return command{
		path:        "knowledge show",
		description: "See what a character knows to be safe, and how they learned it",
		topic:       eating,
		options:     []parameter{subjectOption},
		action:      action{needs: aCampaign, paged: true, run: showKnowledge},
	}
}

func showKnowledge(c *call) (*draft, error) {
	ch, err := c.lookUp(subjectOption.of(c))
	if err != nil {
		return nil, err
	}
	if c.pressed() {
		if ch = c.Character(rules.CharacterID(c.subject())); ch == nil {
			return nil, c.stale("its character has left the campaign")
		}
	} else if ch == nil {
		return noCharacter(), nil
	}
	var known, tasted []Text
	for _, k := range c.Knowledge(ch.ID) {
		if !k.Safe {
			tasted = append(tasted, text.Format("%s · tasted, but not known to be safe", k.Food))
			continue
		}
		how := string(k.Lesson.How) + pick(k.Lesson.How == rules.Taught, " by "+string(k.Lesson.Teacher), "")
		known = append(known, text.Format("**%s** · %s%s, day %s", k.Food, how, pick(k.Lesson.Region == "", "", " in "+k.Lesson.Region), text.Number(k.Lesson.Day)))
	}
	d := titledf(Neutral, "%s knows %s", ch.Name, pick(known == nil, "no food yet", text.Count(len(known), "food")))
	if d.facts.Character = ch.Name; known == nil {
		known = []Text{"A food is learned by eating it unharmed, or from a companion."}
	}
	return c.page(d, slices.Values(append(known, tasted...)), int64(ch.ID)), nil
}

func noCharacter() *draft {
	d := titledf(Neutral, "You have no character yet").asidef("`/forage` makes you one on the spot, or `/character create` makes one to order.")
	d.Private = true
	return d
}

func knowledgeTeachCommand() command {
	return command{
		path:        "knowledge teach",
		description: "Teach a food that you know to a companion",
		example:     "food:Strangler figs to:all",
		topic:       eating,
		options:     []parameter{knownFoodOption, pupilOption, actorOption.described("Who teaches. Default: your active character")},
		action:      action{needs: aCampaign, writes: true, run: teach},
	}
}

func teach(c *call) (*draft, error) {
	teacher, err := c.actor(actorOption.of(c))
	if err != nil {
		return nil, err
	}
	food, err := c.knownTo(knownFoodOption.of(c), teacher)
	if err != nil {
		return nil, err
	}
	pupils := make([]*rules.Character, 1)
	if to := pupilOption.of(c); to.Key() == limit.Everyone {
		pupils = present(c.Characters())
	} else if pupils[0], err = c.lookUp(to); err != nil {
		return nil, err
	}
	lesson := c.scene().Lesson(rules.Taught)
	lesson.Teacher = teacher.Name
	d := titledf(Good, "%s teaches %s", teacher.Name, food)
	d.facts = facts{Character: teacher.Name, Food: food}
	return c.learn(d, pupils, food, lesson)
}

func (c *call) learn(d *draft, pupils []*rules.Character, food rules.Name, lesson rules.Lesson) (*draft, error) {
	var learners []rules.Name
	for _, ch := range pupils {
		if ch.Lore.Learn(food, lesson) {
			c.SavePlay(ch)
			learners = append(learners, ch.Name)
		}
	}
	if learners == nil {
		return nil, refusef("%s already knows %s. `/knowledge show` lists what is known.", pick(len(pupils) == 1, Bold.In(string(pupils[0].Name)), "Everyone here"), food)
	}
	return d.tellf("**%s** now %s it to be safe.", text.Series(learners, "and"), pick(len(learners) == 1, "knows", "know")), nil
}

func knowledgeGrantCommand() command {
	return command{
		path:        "knowledge grant",
		description: "Have a character know a food to be safe",
		example:     "food:Strangler figs character:all",
		topic:       eating,
		options:     []parameter{anyFoodOption, learnersOption},
		action:      action{who: gms, needs: aCampaign, writes: true, run: grant},
	}
}

// learners is actors, except that being told something is no act: it brings
// nobody back, and adds no GM to a party.
func (c *call) learners() ([]*rules.Character, error) {
	name := learnersOption.of(c)
	switch party := c.Characters(); {
	case name.Key() == limit.Everyone:
		if party = present(party); len(party) > 0 {
			return party, nil
		}
		return nil, refusef("Nobody is with the party. Name a `character`, or make one with `/character create`.")
	case name == "" && party != nil && c.active() == nil:
		return nil, refusef("Whose knowledge? Name a `character`, or give `character:all`.")
	}
	ch, err := c.own(name)
	return []*rules.Character{ch}, err
}

func grant(c *call) (*draft, error) {
	pupils, err := c.learners()
	if err != nil {
		return nil, err
	}
	switch food := c.foodNamed(anyFoodOption.of(c)); {
	case food.Kind == "":
		return nil, refusef("No table has a food called %s. %s", text.Quote(food.Name), guess(foodNames(c), food.Name, text.Format("`/foods list` shows them.")))
	case !food.Kind.Foraged():
		return nil, refusef("%s is always safe, so there is nothing to know. Name a plant, fungus or bug.", food.Name)
	default:
		return c.learn(titledf(Good, "Knowledge of %s is granted", food.Name), pupils, food.Name, c.scene().Lesson(rules.Granted))
	}
}

func knowledgeRevokeCommand() command {
	return command{
		path:        "knowledge revoke",
		description: "Have a character no longer know a food",
		example:     "food:Strangler figs",
		topic:       eating,
		options:     []parameter{knownFoodOption, learnersOption},
		action:      action{who: gms, needs: aCampaign, writes: true, run: revoke},
	}
}

func revoke(c *call) (*draft, error) {
	knowers, err := c.learners()
	if err != nil {
		return nil, err
	}
	food, err := c.knownTo(knownFoodOption.of(c), knowers...)
	if err != nil {
		return nil, err
	}
	knowers = slices.DeleteFunc(knowers, func(ch *rules.Character) bool { return !ch.Lore.Of(food).Safe })
	for _, ch := range knowers {
		ch.Lore.Set(rules.Knowledge{Food: food, Tasted: ch.Lore.Of(food).Tasted})
		c.SavePlay(ch)
	}
	d := titledf(Neutral, "Knowledge of %s is revoked", food)
	return d.tellf("**%s** no longer %s it to be safe.", text.Series(namesOf(knowers), "and"), pick(len(knowers) == 1, "knows", "know")), nil
}
