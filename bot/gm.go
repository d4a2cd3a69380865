package bot

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

var (
	addGMOption     = idOption[rules.UserID]("add", "Make this person a GM", UserOption)
	removeGMOption  = idOption[rules.UserID]("remove", "Make this GM a player", UserOption)
	roleOption      = idOption[storage.RoleID]("role", "Make everyone with this role a GM", RoleOption)
	clearRoleOption = switchOption("clear-role", "Stop making GMs by role")
)

func campaignGMCommand() command {
	return command{
		path:        "campaign gm",
		description: "See or change who the GMs are",
		details:     "GMs and whoever has Manage Server may change them, and the table is always told. Managing the server does not by itself make a GM.",
		example:     "add:@someone",
		topic:       refereeing,
		options:     []parameter{addGMOption, removeGMOption, roleOption, clearRoleOption},
		action:      action{who: gmsAndManagers, needs: aCampaign, writes: true, run: changeGMs},
		bare: &action{needs: aCampaign, run: func(c *call) (*draft, error) {
			return c.listGMs(titledf(Neutral, "The GMs")), nil
		}},
	}
}

func (c *call) listGMs(d *draft) *draft {
	for some := range slices.Chunk(c.mentionGMs(), text.LongestSeries) {
		d.asidef("GM: %s", text.Join(some, ", "))
	}
	return d
}

func changeGMs(c *call) (*draft, error) {
	if c.outOfSight() {
		return nil, refusef("A change of GMs must be seen by the table, and this thread is private. Type it in the channel.")
	}
	d := titledf(Neutral, "The GMs change")
	if user, given := addGMOption.given(c); given {
		switch users := c.GMs(); {
		case slices.Contains(users, user):
			return nil, refusef("%s is already a GM. `/campaign gm` lists them.", mention(user))
		case len(users) >= limit.GMs:
			return nil, refusef("The campaign has reached the limit of %s. Remove one, or use `role`.", text.Count(limit.GMs, "GM"))
		}
		c.AddGM(user)
		d.tellf("%s is now a GM.", mention(user))
	}
	if user, given := removeGMOption.given(c); given {
		switch users := c.GMs(); {
		case !slices.Contains(users, user):
			return nil, refusef("%s is not a GM by name. `/campaign gm` lists them.", mention(user))
		case len(users) == 1:
			return nil, refusef("%s is the last GM. Name another with `add`, in the same command if you like.", mention(user))
		}
		c.RemoveGM(user)
		d.tellf("%s is no longer a GM.", mention(user))
	}
	switch role, given := roleOption.given(c); {
	case given && clearRoleOption.of(c):
		return nil, refusef("Give `role` or `clear-role`, not both. A new role takes the old one's place.")
	case given && role == storage.RoleID(c.req.Place.Guild): // Discord gives @everyone the server's id
		return nil, refusef("With everyone a GM, nothing would be secret. Choose a narrower role.")
	case given:
		c.SetGMRole(role)
		d.tellf("Everyone with the role %s is now a GM.", RoleMention.In(string(role)))
	case clearRoleOption.of(c) && c.GMRole != "":
		d.tellf("The role %s no longer makes a GM.", RoleMention.In(string(c.GMRole)))
		c.SetGMRole("")
	}
	if d.story == nil {
		return nil, ask(c.listGMs(titledf(Neutral, "The GMs are unchanged")))
	}
	c.MakeFinal()
	return c.listGMs(d), nil
}
