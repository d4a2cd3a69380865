package bot

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	newNameOption = nameOption("name", "The character's name").required()
	renameOption  = nameOption("name", "A new name")
	whichOption   = nameOption("name", "Which character").required().completed(among(playableNames))
	playerOption  = idOption[rules.UserID]("player", "GM: who plays the character", UserOption)
)

func characterCreateCommand() command {
	return command{
		path:        "character create",
		description: "Make a character, who becomes your active one",
		details:     "Scores start at 10 and the rank at apprentice. A character is a stranger everywhere until given a `home`.",
		example:     "name:Wren wis:14 rank:journeyman home:woodland, hills",
		topic:       party,
		options:     []parameter{newNameOption, intOption, wisOption, conOption, rankOption, homeOption, playerOption},
		action:      action{needs: aCampaign, writes: true, run: createCharacter},
	}
}

func createCharacter(c *call) (*draft, error) {
	ch := rules.NewCharacter("", c.caller.ID)
	if err := c.fillSheet(ch, newNameOption.of(c)); err != nil {
		return nil, err
	}
	if err := c.enlist(ch); err != nil {
		return nil, err
	}
	c.SetActiveCharacter(ch.Owner, ch.ID)
	d := titledf(Good, "%s joins the party", ch.Name).tell(sheet(ch))
	if others := slices.DeleteFunc(present(c.playable()), func(other *rules.Character) bool { return other.ID == ch.ID }); len(others) == 1 && !c.isGM() {
		d.asidef("**%s** is still in the party, and eats. If that is not meant: `/character edit character:%[1]s away:true`", others[0].Name)
	}
	d.facts.Character = ch.Name
	return d, nil
}

// enlist saves a character who is new to the campaign, or to their player.
func (c *call) enlist(ch *rules.Character) error {
	others := slices.DeleteFunc(c.Characters(), func(other *rules.Character) bool { return other.ID == ch.ID })
	if len(others) >= limit.Characters {
		return refusef("The campaign has reached the limit of %s. Make room with `/character remove`.", text.Count(limit.Characters, "character"))
	}
	theirs := slices.DeleteFunc(others, func(other *rules.Character) bool { return other.Owner != ch.Owner })
	// A GM's characters include the whole supporting cast.
	if isGM := slices.Contains(c.GMs(), ch.Owner) || ch.Owner == c.caller.ID && c.isGM(); len(theirs) >= limit.PlayerCharacters && !isGM {
		return refusef("%s has reached the limit of %s for one player. Make room with `/character remove`.",
			mention(ch.Owner), text.Count(limit.PlayerCharacters, "character"))
	}
	c.SaveSheet(ch)
	return nil
}

func characterEditCommand() command {
	return command{
		path:        "character edit",
		description: "Change a character",
		details:     "Someone who is `away` is not fed, and is back as soon as they act. `home` replaces the whole list.",
		example:     "int:13 home:jungle",
		topic:       party,
		options: []parameter{
			renameOption, intOption, wisOption, conOption, rankOption, homeOption, ineptOption, awayOption, playerOption,
			actorOption.described("Whom to change. Default: your active character"),
		},
		action: action{needs: aCampaign, writes: true, run: editCharacter},
	}
}

func editCharacter(c *call) (*draft, error) {
	ch, err := c.own(actorOption.of(c))
	if err != nil {
		return nil, err
	}
	was := *ch
	if err := c.fillSheet(ch, renameOption.of(c)); err != nil {
		return nil, err
	}
	before, after := fields(&was), fields(ch)
	if !c.madeOne && was.Name == ch.Name && slices.Equal(was.Homes, ch.Homes) && slices.Equal(before, after) {
		d := titledf(Neutral, "%s is unchanged", ch.Name).aside(sheet(ch)).asidef("To change something, give its option, as in `%s`.", c.command.usage())
		return nil, ask(d)
	}
	if ch.Owner == was.Owner {
		c.SaveSheet(ch)
	} else if err := c.enlist(ch); err != nil {
		return nil, err
	}

	d := titledf(Neutral, "%s", pick(was.Name == ch.Name, ch.Name+"'s sheet changes", was.Name+" is now "+ch.Name))
	d.facts.Character = ch.Name
	if c.madeOne {
		d.Title, c.remarks = string(ch.Name)+" joins the party", nil
		return d.tell(sheet(ch)), nil
	}
	for i := range after {
		if before[i] != after[i] {
			d.tellf("%s → %s", before[i], after[i])
		}
	}
	return d, nil
}

func characterUseCommand() command {
	return command{
		path:        "character use",
		description: "Choose the character that your commands act as",
		example:     "name:Wren",
		topic:       party,
		options:     []parameter{whichOption},
		action: action{needs: aCampaign, writes: true, run: func(c *call) (*draft, error) {
			ch, err := c.own(whichOption.of(c))
			if err != nil {
				return nil, err
			}
			c.SetActiveCharacter(c.caller.ID, ch.ID)
			d := titledf(Neutral, "%s now plays %s", c.caller.Name, ch.Name).aside(sheet(ch))
			d.facts.Character = ch.Name
			return d, nil
		}},
	}
}

func characterListCommand() command {
	return command{
		path:        "character list",
		description: "See the party's characters",
		topic:       party,
		action: action{needs: aCampaign, paged: true, run: func(c *call) (*draft, error) {
			characters := c.Characters()
			if characters == nil {
				return noCharacter(), nil
			}
			lines := slice.Map(characters, func(ch *rules.Character) Text {
				return text.Dotted(Bold.In(string(ch.Name)), sheet(ch))
			})
			return c.page(titledf(Neutral, "The party: %s", text.Count(len(characters), "character")), slices.Values(lines), 0), nil
		}},
	}
}

func characterRemoveCommand() command {
	return command{
		path:        "character remove",
		description: "Remove a character, and all that they know",
		details:     "Only a GM removes one who has worked today. For an absence, use `/character edit away:true`.",
		example:     "name:Wren",
		topic:       party,
		options:     []parameter{whichOption},
		action:      action{needs: aCampaign, writes: true, run: removeCharacter},
	}
}

func removeCharacter(c *call) (*draft, error) {
	ch, err := c.own(whichOption.of(c))
	switch {
	case err != nil:
		return nil, err
	case c.House.LockedSheets && !c.isGM():
		return nil, c.onlyGMs("remove a character while `locked-sheets` is on")
	case ch.Today.Worked() && !c.isGM():
		return nil, c.onlyGMs("remove a character who has worked today")
	}
	c.RemoveCharacter(ch.ID)
	return titledf(Neutral, "%s leaves the campaign", ch.Name).asidef("A GM can take this back with `/undo`."), nil
}
