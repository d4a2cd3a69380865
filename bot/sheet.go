package bot

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	intOption   = numberOption("int", "Intelligence", rules.MinScore, rules.MaxScore)
	wisOption   = numberOption("wis", "Wisdom", rules.MinScore, rules.MaxScore)
	conOption   = numberOption("con", "Constitution", rules.MinScore, rules.MaxScore)
	rankOption  = choiceOption("rank", "Skill at wildcrafting", rules.Ranks())
	ineptOption = numberOption("danger", "GM: added to their danger rolls. +1 is an inept forager", -rules.MaxDanger, rules.MaxDanger)
	awayOption  = switchOption("away", "Not with the party, and so not fed")
)

// fillSheet applies the options of /character create and edit.
func (c *call) fillSheet(ch *rules.Character, name rules.Name) (err error) {
	_, setsDanger := ineptOption.given(c)
	_, setsPlayer := playerOption.given(c)
	switch {
	case c.isGM():
	case c.House.LockedSheets:
		return c.onlyGMs("create and edit characters while `locked-sheets` is on")
	case setsDanger, setsPlayer:
		return c.onlyGMs("set a character's `danger` or `player`")
	}
	if name != "" {
		if other := c.CharacterNamed(name); other != nil && other.ID != ch.ID {
			return refusef("There is already a character called **%s**. Choose another name, or change that one with `/character edit`.", other.Name)
		} else if name.Key() == limit.Everyone {
			return refusef("%s stands for the whole party. Choose another name.", text.Quote(name))
		}
		ch.Name = name
	}
	intOption.into(c, &ch.Int)
	wisOption.into(c, &ch.Wis)
	conOption.into(c, &ch.Con)
	rankOption.into(c, &ch.Rank)
	ineptOption.into(c, &ch.Danger)
	awayOption.into(c, &ch.Away)
	playerOption.into(c, &ch.Owner)
	if list, given := homeOption.given(c); given {
		ch.Homes, err = c.homes(list)
	}
	return err
}

// fields words each field of a character.
func fields(ch *rules.Character) []Text {
	return []Text{
		pick(ch.Away, "away", withParty),
		text.Format("danger %s", text.Signed(ch.Danger)),
		Text(ch.Rank),
		text.Format("Int %d", ch.Int), text.Format("Wis %d", ch.Wis), text.Format("Con %d", ch.Con),
		pick(ch.Homes == nil, "no home", text.Format("at home in %s", text.Series(ch.Homes, "and"))),
		"played by " + mention(ch.Owner),
	}
}

// Most characters have these, so a sheet does not mention them.
const withParty, noDanger Text = "with the party", "danger 0"

func sheet(ch *rules.Character) Text {
	return text.Dotted(slices.DeleteFunc(fields(ch), func(field Text) bool { return field == withParty || field == noDanger })...)
}
