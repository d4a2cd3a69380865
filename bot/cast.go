package bot

import (
	"fmt"
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	actorOption   = nameOption("character", "Who does it. Default: your active character").completed(among(playableNames))
	actorsOption  = actorOption.described("Who does it, or all. Default: your active character").completed(among(orEveryone(playableNames)))
	subjectOption = nameOption("character", "Whose. Default: your active character").completed(among(partyNames))
)

func partyNames(c *call) []rules.Name { return namesOf(c.Characters()) }

func playableNames(c *call) []rules.Name { return namesOf(c.playable()) }

func orEveryone(names func(*call) []rules.Name) func(*call) []rules.Name {
	return func(c *call) []rules.Name { return append([]rules.Name{limit.Everyone}, names(c)...) }
}

func namesOf(characters []*rules.Character) []rules.Name {
	return slice.Map(characters, func(ch *rules.Character) rules.Name { return ch.Name })
}

// playable lists the characters that the caller may act as.
func (c *call) playable() []*rules.Character {
	if c.isGM() {
		return c.Characters()
	}
	return slices.DeleteFunc(c.Characters(), func(ch *rules.Character) bool { return ch.Owner != c.caller.ID })
}

func present(characters []*rules.Character) []*rules.Character {
	return slices.DeleteFunc(characters, func(ch *rules.Character) bool { return !ch.Present() })
}

// lookUp finds anyone's character by name. With no name it is the caller's
// active one, and nil if they have none.
func (c *call) lookUp(name rules.Name) (*rules.Character, error) {
	if name == "" {
		return c.active(), nil
	}
	if ch := c.CharacterNamed(name); ch != nil {
		return ch, nil
	}
	if name.Key() == limit.Everyone {
		return nil, refusef("`/%s` takes one character at a time. Name one.", c.command.path)
	}
	return nil, refusef("There is no character called %s. %s", text.Quote(name), guess(partyNames(c), name, text.Format("`/character list` shows the party.")))
}

// active is the caller's last choice, unless it has passed out of their hands.
func (c *call) active() *rules.Character {
	ch := c.ActiveCharacter(c.caller.ID)
	if ch == nil || c.mayPlay(ch) {
		return ch
	}
	if own := c.playable(); len(own) > 0 {
		return own[len(own)-1]
	}
	return nil
}

// own is lookUp for a character that the caller may play. A caller who has none
// gets one.
func (c *call) own(name rules.Name) (*rules.Character, error) {
	ch, err := c.lookUp(name)
	switch {
	case err != nil:
		return nil, err
	case ch == nil:
		return c.newcomer()
	}
	return ch, c.checkOwner(ch)
}

func (c *call) mayPlay(ch *rules.Character) bool { return ch.Owner == c.caller.ID || c.isGM() }

func (c *call) checkOwner(ch *rules.Character) error {
	if c.mayPlay(ch) {
		return nil
	}
	return refusef("**%s** is %s's character. Use `/%s` with one of your own.", ch.Name, mention(ch.Owner), c.command.path)
}

// newcomer makes a character named after the caller.
func (c *call) newcomer() (*rules.Character, error) {
	first, err := rules.ParseName(c.caller.Name)
	if err != nil {
		first = "Forager"
	}
	name := first
	for n := 2; name.Key() == limit.Everyone || c.CharacterNamed(name) != nil; n++ {
		name = rules.Name(fmt.Sprintf("%s %d", text.Clip(string(first), rules.MaxName-len(" 500")), n))
	}
	ch := rules.NewCharacter(name, c.caller.ID)
	if err := c.enlist(ch); err != nil {
		return nil, err
	}
	c.madeOne = true
	c.remarks = append(c.remarks, text.Format("**%s** joins the party. %s sets a name, scores, rank and home.", name,
		pick(c.House.LockedSheets, "A GM's ", Text(""))+Code.In("/character edit")))
	return ch, nil
}

// actor is own for a character who does something in the game.
func (c *call) actor(name rules.Name) (*rules.Character, error) {
	ch, err := c.own(name)
	if err == nil {
		c.bringBack(ch)
	}
	return ch, err
}

// pressedActor is the character that a button was offered to.
func (c *call) pressedActor(id int64) (*rules.Character, error) {
	ch := c.Character(rules.CharacterID(id))
	if ch == nil {
		return nil, c.stale("its character has left the campaign")
	}
	c.bringBack(ch)
	return ch, c.checkOwner(ch)
}

func (c *call) bringBack(ch *rules.Character) {
	if ch.Away {
		ch.Away = false
		c.SavePlay(ch)
		c.remarks = append(c.remarks, text.Format("**%s** is back with the party.", ch.Name))
	}
}

// actors is actor, or for "all" everyone present whom the caller may play.
func (c *call) actors(name rules.Name) ([]*rules.Character, error) {
	if name.Key() == limit.Everyone {
		playable := c.playable()
		if group := present(playable); len(group) > 0 {
			return group, nil
		} else if len(playable) > 0 {
			return nil, refusef("Everyone that you could mean is away. Name a `character` to bring them back.")
		}
		name = ""
	}
	ch, err := c.actor(name)
	return []*rules.Character{ch}, err
}
