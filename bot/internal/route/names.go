package route

import (
	"cmp"
	"context"

	"forager/bot/internal/reply"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// rememberNames keeps the names of the users who were given in options.
func (c *Call) rememberNames() {
	for user, name := range c.Request.Names {
		c.Ledger.RememberName(user, text.Excerpt(name))
	}
}

// addNames finds out what to call the users whom a reply mentions. Few replies
// mention anyone, and it is done after the transaction, so it holds nobody up.
func (r *Router) addNames(ctx context.Context, c *Call, answer *reply.Reply) {
	if answer.Announcement != nil {
		r.addNames(ctx, c, answer.Announcement)
	}
	var users []rules.UserID
	for style, span := range answer.Body.Spans() {
		if style == text.UserMention {
			users = append(users, rules.UserID(span))
		}
	}
	if users == nil {
		return
	}
	answer.Names = map[rules.UserID]string{}
	// The command is done, and a mention with no name is still a mention.
	_ = r.store.View(ctx, func(tx *storage.Tx) error {
		for _, user := range users {
			given := text.IfElse(user == c.Caller.ID, c.Caller.Name, text.Excerpt(c.Request.Names[user]))
			if name := cmp.Or(given, tx.NameOf(c.campaignID(), user)); name != "" {
				answer.Names[user] = name
			}
		}
		return nil
	})
}
