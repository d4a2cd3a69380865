package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"forager/bot/internal/text"
	"forager/rules"

	"github.com/bwmarrin/discordgo"
)

// errStrangeAnswer is a success that does not hold what was asked for.
var errStrangeAnswer = errors.New("the answer is not in Discord's form")

// An apiError is an answer from Discord other than success.
type apiError struct {
	discordgo.APIErrorMessage
	Details    json.RawMessage `json:"errors"`
	RetryAfter float64         `json:"retry_after"` // seconds
	status     int
}

// asAPIError is zero unless err is Discord's own answer.
func asAPIError(err error) apiError {
	e, _ := errors.AsType[apiError](err)
	return e
}

func (e apiError) Error() string {
	if e.Message == "" {
		return fmt.Sprintf("HTTP %d", e.status)
	}
	const longest = 200
	said, faults := e.Message, fieldFaults("", e.Details)
	if len(faults) > 0 {
		said += ": " + faults[0]
	}
	more := text.If(len(faults) > 1, fmt.Sprintf(" (and %d more)", len(faults)-1))
	return fmt.Sprintf("HTTP %d, code %d: %s%s", e.status, e.Code, text.Clip(rules.OneLine(said), longest), more)
}

// fieldFaults lists what was wrong with a body, as "0.options.2.name: why".
// Discord nests those as the body was, and may repeat one for every option.
func fieldFaults(path string, details json.RawMessage) (faults []string) {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(details, &fields) // what is no object holds no faults
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		var here []struct{ Message string }
		if name != "_errors" || json.Unmarshal(fields[name], &here) != nil {
			faults = append(faults, fieldFaults(path+"."+name, fields[name])...)
		}
		for _, fault := range here {
			faults = append(faults, strings.TrimLeft(path+": ", ".: ")+fault.Message)
		}
	}
	return faults
}

// final reports whether the same call would be refused again.
func (e apiError) final() bool {
	return e.status/100 == 4 && e.status != http.StatusTooManyRequests && e.status != http.StatusRequestTimeout
}

// expired reports whether Discord will take nothing more for the interaction.
func (e apiError) expired() bool {
	return e.Code == discordgo.ErrCodeUnknownInteraction || e.Code == discordgo.ErrCodeUnknownWebhook || e.Code == discordgo.ErrCodeInvalidWebhookTokenProvided
}

func (e apiError) wait() time.Duration { return time.Duration(e.RetryAfter * float64(time.Second)) }
