package commands

import (
	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	knownFoodOption = nameOption("food", "A food that the character knows").Required().Completed(route.Among(knownFoods))
	learnersOption  = groupOption.Described("Whose knowledge, or all. Default: your active character")
)

// knownFoods completes from what the character named so far knows, or else from
// what any that the caller plays does.
func knownFoods(c *route.Call) []rules.Name {
	if ch, _ := anyCharacter(c, actorOption.Of(c)); ch != nil {
		return foodsKnownTo(c, ch)
	}
	return foodsKnownTo(c, playable(c)...)
}

// foodsKnownTo is for guessing at a name, so it gives up on a party that knows too much to read.
func foodsKnownTo(c *route.Call, characters ...*rules.Character) (foods []rules.Name) {
	for _, ch := range characters {
		for food := range c.Ledger.KnownSafe(ch.ID, "") {
			if foods = append(foods, food); len(foods) == 2*limit.Foods {
				return foods
			}
		}
	}
	return foods
}

// knownFood is the food option, as one of the characters who know it spells it.
func knownFood(c *route.Call, characters ...*rules.Character) (rules.Name, error) {
	typed := knownFoodOption.Of(c)
	for _, ch := range characters {
		for food := range c.Ledger.KnownSafe(ch.ID, typed) {
			if food.Key() != typed.Key() {
				break
			}
			return food, nil
		}
	}
	foods := foodsKnownTo(c, characters...)
	who := text.IfElse(len(characters) == 1, bold(characters[0].Name)+" does not know", "Nobody knows")
	return "", reply.Refusef("%s %s to be safe. %s", who, text.Quote(typed), didYouMean(foods, typed, "`/knowledge show` lists what is known."))
}

// learners is like actors, but being told something is no act: it brings nobody
// back, and adds no GM to a party.
func learners(c *route.Call) ([]*rules.Character, error) {
	switch name, party := learnersOption.Of(c), c.Ledger.Characters(); {
	case meansEveryone(name):
		if party = rules.Present(party); len(party) > 0 {
			return party, nil
		}
		return nil, reply.Refusef("Nobody is with the party. Name a `character`, or make one with `/character create`.")
	case name == "" && party != nil && activeCharacter(c) == nil:
		return nil, reply.Refusef("Whose knowledge? Name a `character`, or give `character:all`.")
	default:
		ch, _, err := ownCharacter(c, name)
		return []*rules.Character{ch}, err
	}
}

func learn(c *route.Call, d *reply.Draft, pupils []*rules.Character, food rules.Name, lesson rules.Lesson) (*reply.Draft, error) {
	var learned []rules.Name
	for _, ch := range pupils {
		if ch.Lore.Learn(food, lesson) {
			c.Ledger.SavePlay(ch)
			learned = append(learned, ch.Name)
		}
	}
	if learned == nil {
		return nil, reply.Refusef("%s already knows %s. `/knowledge show` lists what is known.", text.IfElse(len(pupils) == 1, bold(pupils[0].Name), "Everyone here"), food)
	}
	return d.Eventf("**%s** now %s it to be safe.", text.Series(learned, "and"), text.Plural(len(learned), "knows", "know")), nil
}
