package bot

import (
	"fmt"
	"strings"

	"forager/bot/internal/slice"
)

// Reference writes docs/commands.md from the declarations.
func Reference() string {
	var page strings.Builder
	page.WriteString(referenceHead)
	for _, t := range topics {
		fmt.Fprintf(&page, "\n## %s%s\n", strings.ToUpper(string(t[:1])), t[1:])
		for _, c := range catalog() {
			if c.topic != t {
				continue
			}
			about := c.declared().Description + ". " + pick(c.private, "Private. ", "") + c.details
			fmt.Fprintf(&page, "\n### /%s\n\n%s\n", c.path, strings.TrimSpace(about))
			if c.example != "" {
				fmt.Fprintf(&page, "\n    %s\n", c.usage())
			}
			if c.options != nil {
				page.WriteString("\n| Option | Meaning | Values |\n|---|---|---|\n")
			}
			for _, o := range c.declared().Options {
				kinds := map[OptionKind]string{SwitchOption: "true or false", UserOption: "a user", RoleOption: "a role", FileOption: "a file"}
				fmt.Fprintf(&page, "| `%s`%s | %s | %s |\n", o.Name, pick(o.Required, " (required)", ""), o.Description, values(o)+kinds[o.Kind])
			}
		}
	}
	return page.String()
}

const referenceHead = `# Commands

<!-- Generated from the declarations in package bot: go test ./bot -update -->

Play is public. Refusals, questions and commands marked private are shown only to the caller, and a refusal changes nothing.
Names match whatever their case, accents, spacing or apostrophes, and they autocomplete. Buttons work after a restart, and act once.

Players act as their own characters, and GMs as anyone's. Whoever acts without a character gets one, named after them.
As a character, "all" means everyone who is not away: the whole party for a GM and for teaching, and otherwise your own.
`

// Usages gives each command's example.
func Usages() []string { return slice.Map(catalog(), func(c command) string { return c.usage() }) }
