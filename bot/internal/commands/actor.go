package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// Whom a command is about, and whom its caller may play.

var (
	actorOption   = nameOption("character", "Who does it. Default: your active character").Completed(route.Among(playableNames))
	subjectOption = nameOption("character", "Whose. Default: your active character").Completed(route.Among(partyNames))
)

func partyNames(c *route.Call) []rules.Name { return namesOf(c.Ledger.Characters()) }

func playableNames(c *route.Call) []rules.Name { return namesOf(playable(c)) }

func namesOf(characters []*rules.Character) []rules.Name {
	return slice.Map(characters, func(ch *rules.Character) rules.Name { return ch.Name })
}

// playable lists the characters that the caller may act as.
func playable(c *route.Call) []*rules.Character {
	isGM := c.IsGM()
	return slice.Filter(c.Ledger.Characters(), func(ch *rules.Character) bool { return isGM || ch.Owner == c.Caller.ID })
}

func checkOwner(c *route.Call, ch *rules.Character) error {
	if ch.Owner == c.Caller.ID || c.IsGM() {
		return nil
	}
	return reply.Refusef("**%s** is %s's character. Use `/%s` with one of your own.", ch.Name, text.Mention(ch.Owner), c.Command.Path)
}

// anyCharacter finds anyone's character by name. With no name it is the caller's
// active one, and nil if they have none.
func anyCharacter(c *route.Call, name rules.Name) (*rules.Character, error) {
	if name == "" {
		return activeCharacter(c), nil
	}
	if ch := c.Ledger.CharacterNamed(name); ch != nil {
		return ch, nil
	}
	if meansEveryone(name) {
		return nil, reply.Refusef("`/%s` takes one character at a time. Name one.", c.Command.Path)
	}
	return nil, noSuchMember(c, name)
}

func noSuchMember(c *route.Call, name rules.Name) error {
	party := c.Ledger.PartyOf(name)
	if party == nil {
		return reply.Refusef("There is no character called %s. %s", text.Quote(name), didYouMean(partyNames(c), name, "`/character list` shows the party."))
	}
	ch := party.CharacterNamed(name)
	r := reply.Refusef("**%s** is with %s, and not with %s.", ch.Name, party.PartyName, c.Ledger.PartyName)
	if c.Elsewhere() || checkOwner(c, ch) != nil {
		return r
	} else if ch.Owner != c.Caller.ID { // a GM, who seldom means to move them
		r.Notef("Type this %s, or bring them here with `/party join`.", text.IfElse(party.Channel == "", "where that party plays", "in "+channelOf(party)))
		return r
	}
	return offerToJoin(c, r, []*rules.Character{ch})
}

// activeCharacter is the caller's last choice, unless it has passed out of their hands.
func activeCharacter(c *route.Call) *rules.Character {
	ch := c.Ledger.ActiveCharacter(c.Caller.ID)
	if ch == nil || checkOwner(c, ch) == nil {
		return ch
	}
	if own := playable(c); len(own) > 0 {
		return own[len(own)-1]
	}
	return nil
}

// ownCharacter finds one that the caller may play. For a caller who has none
// in any party, one is made.
func ownCharacter(c *route.Call, name rules.Name) (ch *rules.Character, made bool, err error) {
	if ch, err = anyCharacter(c, name); err != nil {
		return nil, false, err
	} else if ch != nil {
		return ch, false, checkOwner(c, ch)
	} else if theirs := theirsElsewhere(c); theirs != nil {
		return nil, false, offerToJoin(c, reply.Refusef("You have no character in %s.", c.Ledger.PartyName), theirs)
	}
	ch = rules.NewCharacter(newcomersName(c), c.Caller.ID)
	c.Remarks = append(c.Remarks, text.Format("**%s** joins the party. %s`/character edit` sets a name, scores, rank and home.",
		ch.Name, text.If(c.Ledger.House.LockedSheets, "A GM's ")))
	err = enlist(c, ch)
	if c.Ledger.House.OutsiderRoll {
		c.Offers = homeButton(c, ch)
	}
	return ch, true, err
}

// newcomersName is the caller's own, made unique.
func newcomersName(c *route.Call) rules.Name {
	first, err := rules.ParseName(c.Caller.Name)
	if err != nil {
		first = "Forager"
	}
	return freeName(first, func(name rules.Name) bool { return meansEveryone(name) || c.Ledger.PartyOf(name) != nil })
}

// actor is ownCharacter for one who does something in the game.
func actor(c *route.Call, name rules.Name) (*rules.Character, error) {
	ch, _, err := ownCharacter(c, name)
	if err == nil {
		rejoin(c, ch)
	}
	return ch, err
}

// pressedActor is the character that a button was offered to.
func pressedActor(c *route.Call, id rules.CharacterID) (*rules.Character, error) {
	ch := c.Ledger.Character(id)
	if ch == nil {
		return nil, c.Stale(characterGone(c))
	}
	rejoin(c, ch)
	return ch, checkOwner(c, ch)
}

func characterGone(c *route.Call) text.Text {
	return "its character has left the " + text.IfElse[text.Text](c.Ledger.Split, "party", "campaign")
}

func rejoin(c *route.Call, ch *rules.Character) {
	if ch.Rejoin() {
		c.Ledger.SavePlay(ch)
		c.Remarks = append(c.Remarks, text.Format("**%s** is back with the party.", ch.Name))
	}
}

func noCharacter(c *route.Call) *reply.Draft {
	if theirsElsewhere(c) != nil {
		d := reply.New(reply.Neutral, "You have no character in %s", c.Ledger.PartyName).Notef("`/party join` brings one here.")
		d.Private = true
		return d
	}
	d := reply.New(reply.Neutral, "You have no character yet").Notef("`/forage` makes you one on the spot, or `/character create` makes one to order.")
	d.Private = true
	return d
}
