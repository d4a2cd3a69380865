package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/rules"
)

var characterNameOption = newNameOption("name", "The character's name").Required()

func characterCreateCommand() route.Command {
	return route.Command{
		Path:        "character create",
		Description: "Make a character, who becomes your active one",
		Details:     "Scores start at 10 and the rank at apprentice. A character is a stranger everywhere until given a `home`.",
		Example:     "name:Wren wis:14 rank:journeyman home:woodland, hills",
		Topic:       characters,
		Params:      append([]route.Parameter{characterNameOption}, sheetParams("int", "wis", "con", "rank", "home", "player", "gathers", "eats", "survival")...),
		Action:      route.Action{Needs: aCampaign, Writes: true, Run: createCharacter},
	}
}

func createCharacter(c *route.Call) (*reply.Draft, error) {
	ch := rules.NewCharacter("", c.Caller.ID)
	if err := fillSheet(c, ch, characterNameOption.Of(c)); err != nil {
		return nil, err
	}
	others := rules.Present(playable(c))
	if err := enlist(c, ch); err != nil {
		return nil, err
	}
	c.Ledger.SetActiveCharacter(ch.Owner, ch.ID)
	d := reply.New(reply.Good, "%s joins the party", ch.Name).Event(sheet(ch))
	if len(others) == 1 && !c.IsGM() {
		d.Notef("**%s** is still in the party, and eats. If that is not meant: `/character edit character:%[1]s away:true`", others[0].Name)
	}
	d.Facts.Character = ch.Name
	return d.Offer(homeButton(c, ch)...), nil
}
