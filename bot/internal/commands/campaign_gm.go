package commands

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

var (
	addGMOption     = route.ID[rules.UserID]("add", "Make this person a GM", route.UserOption)
	removeGMOption  = route.ID[rules.UserID]("remove", "Make this GM a player", route.UserOption)
	roleOption      = route.ID[storage.RoleID]("role", "Make everyone with this role a GM", route.RoleOption)
	clearRoleOption = route.Switch("clear-role", "Stop making GMs by role")
)

func campaignGMCommand() route.Command {
	return route.Command{
		Path:        "campaign gm",
		Description: "See or change who the GMs are",
		Details:     "GMs and whoever has Manage Server may change them, and the table is always told. Managing the server does not by itself make a GM.",
		Example:     "add:@someone",
		Topic:       refereeing,
		Params:      []route.Parameter{addGMOption, removeGMOption, roleOption, clearRoleOption},
		Action:      route.Action{Who: route.GMsAndManagers, Needs: aCampaign, Writes: true, Run: changeGMs},
		Bare: &route.Action{Needs: aCampaign, Run: func(c *route.Call) (*reply.Draft, error) {
			return listGMs(c, reply.New(reply.Neutral, "The GMs")), nil
		}},
	}
}

func listGMs(c *route.Call, d *reply.Draft) *reply.Draft {
	for some := range slices.Chunk(c.MentionGMs(), text.LongestSeries) {
		d.Notef("GM: %s", text.Join(some, ", "))
	}
	return d
}

func changeGMs(c *route.Call) (*reply.Draft, error) {
	if c.HiddenFromTable() {
		return nil, reply.Refusef("A change of GMs must be seen by the table, and this thread is private. Type it in the channel.")
	}
	l, d := c.Ledger, reply.New(reply.Neutral, "The GMs change")
	if user, given := addGMOption.Given(c); given {
		switch users := l.GMs(); {
		case slices.Contains(users, user):
			return nil, reply.Refusef("%s is already a GM. `/campaign gm` lists them.", text.Mention(user))
		case len(users) >= limit.GMs:
			return nil, reply.Refusef("The campaign has reached the limit of %s. Remove one, or use `role`.", text.Count(limit.GMs, "GM"))
		}
		l.AddGM(user)
		d.Eventf("%s is now a GM.", text.Mention(user))
	}
	if user, given := removeGMOption.Given(c); given {
		switch users := l.GMs(); {
		case !slices.Contains(users, user):
			return nil, reply.Refusef("%s is not a GM by name. `/campaign gm` lists them.", text.Mention(user))
		case len(users) == 1:
			return nil, reply.Refusef("%s is the last GM. Name another with `add`, in the same command if you like.", text.Mention(user))
		}
		l.RemoveGM(user)
		d.Eventf("%s is no longer a GM.", text.Mention(user))
	}
	switch role, given := roleOption.Given(c); {
	case given && clearRoleOption.Of(c):
		return nil, reply.Refusef("Give `role` or `clear-role`, not both. A new role takes the old one's place.")
	case given && role == storage.RoleID(c.Request.Place.Guild): // Discord gives @everyone the server's id
		return nil, reply.Refusef("With everyone a GM, nothing would be secret. Choose a narrower role.")
	case given:
		l.SetGMRole(role)
		d.Eventf("Everyone with the role %s is now a GM.", text.RoleMention.In(string(role)))
	case clearRoleOption.Of(c) && l.GMRole != "":
		d.Eventf("The role %s no longer makes a GM.", text.RoleMention.In(string(l.GMRole)))
		l.SetGMRole("")
	}
	if d.Events == nil {
		return nil, reply.Ask(listGMs(c, reply.New(reply.Neutral, "The GMs are unchanged")))
	}
	l.MakeFinal()
	return listGMs(c, d), nil
}
