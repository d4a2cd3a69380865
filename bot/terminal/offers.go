package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"forager/bot"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// maxOffers is how many buttons are remembered, over all channels.
const maxOffers = 1000

// offers holds the latest button with each label in each channel, oldest first.
type offers []offer

type offer struct {
	channel storage.ChannelID
	key     rules.Key
	button  bot.Button
}

// add goes backwards so that, of one reply's buttons with the same label, the
// first is kept.
func (o *offers) add(channel storage.ChannelID, buttons []bot.Button) {
	for _, button := range slices.Backward(buttons) {
		key := rules.Name(button.Label).Key()
		*o = slices.DeleteFunc(*o, func(old offer) bool { return old.channel == channel && old.key == key })
		*o = append(*o, offer{channel, key, button})
	}
	*o = slices.Delete(*o, 0, max(0, len(*o)-maxOffers))
}

// find takes a label with or without the brackets that it is printed in.
func (o offers) find(channel storage.ChannelID, label string) (bot.ButtonID, error) {
	for _, typed := range []string{label, strings.Trim(label, `[]"`)} {
		key := rules.Name(typed).Key()
		if i := slices.IndexFunc(o, func(x offer) bool { return x.channel == channel && x.key == key }); i >= 0 {
			return o[i].button.ID, nil
		}
	}
	labels := o.labels(channel)
	if len(labels) == 0 {
		return "", errors.New("no reply in this channel has had a button yet")
	}
	latest := "[" + strings.Join(slice.Head(labels, 5), "] [") + "]"
	if label == "" {
		return "", fmt.Errorf("say which button to press. The latest are %s", latest)
	}
	return "", fmt.Errorf("no reply in this channel has the button [%s]. The latest are %s", text.Excerpt(label), latest)
}

// labels lists the latest first.
func (o offers) labels(channel storage.ChannelID) []string {
	var labels []string
	for _, x := range slices.Backward(o) {
		if x.channel == channel {
			labels = append(labels, x.button.Label)
		}
	}
	return labels
}
