package terminal

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"forager/bot"
	"forager/bot/internal/slice"
)

// A printer shows replies, to people or as JSON.
type printer struct {
	Config
	colour bool
	err    error // the first failure to print
}

func newPrinter(cfg Config) *printer {
	_, onTerminal := terminalFD(cfg.Out)
	return &printer{Config: cfg, colour: onTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

func (p *printer) greet() {
	p.println(p.paint(bold, "Forager") + " referees wilderness foraging. You are the GM. Try:\n")
	p.println("  " + p.paint(cyan, "/region set biome:lush risk:low"))
	p.println("  " + p.paint(cyan, "/forage") + "\n")
	p.println(p.paint(faint, ":press LABEL presses a button and :as NAME plays someone else.\nTab completes, /help tells more, Ctrl-D leaves.") + "\n")
}

func (p *printer) echo(line string) {
	if p.Echo {
		p.println("> " + line)
	}
}

func (p *printer) warn(err error) {
	if err != nil {
		fmt.Fprintln(p.Err, err)
	}
}

func (p *printer) println(line string) {
	if p.err == nil {
		_, p.err = fmt.Fprintln(p.Out, line)
	}
}

func (p *printer) reply(r bot.Reply) {
	saved := []string{}
	for _, file := range r.Files {
		name, err := folder(p.Dir).save(file)
		if err != nil {
			p.warn(fmt.Errorf("%s was not saved; play in a folder that you can write to: %w", file.Name, err))
			continue
		}
		saved = append(saved, name)
	}
	if p.JSON {
		p.forPrograms(r, saved)
	} else {
		p.forPeople(r, saved)
	}
}

func (p *printer) forPrograms(r bot.Reply, saved []string) {
	line := struct {
		OK           bool            `json:"ok"`
		Private      bool            `json:"private"`
		Text         string          `json:"text"`
		Buttons      []string        `json:"buttons"`
		Files        []string        `json:"files"`
		Facts        json.RawMessage `json:"facts"`
		Announcement string          `json:"announcement,omitempty"`
	}{OK: r.OK(), Private: r.Private, Text: words(r), Files: saved, Facts: r.Facts()}
	line.Buttons = slice.Map(r.Buttons, func(b bot.Button) string { return b.Label })
	if r.Announcement != nil {
		line.Announcement = words(*r.Announcement)
	}
	out := json.NewEncoder(p.Out)
	out.SetEscapeHTML(false)
	if p.err == nil {
		p.err = out.Encode(line)
	}
}

func (p *printer) forPeople(r bot.Reply, saved []string) {
	var body strings.Builder
	for style, span := range r.Body.Spans() {
		body.WriteString(p.paint(styleInks[style], style.In(span).Words()))
	}
	title := p.paint(bold+toneInks[r.Tone], r.Title)
	text := lines(title, body.String(), p.paint(faint, r.Footer))
	if r.Private {
		text = p.paint(toneInks[r.Tone], "(private)") + " " + text
	}
	for _, name := range saved {
		text = lines(text, "Saved as "+name)
	}
	buttons := slice.Map(r.Buttons, func(b bot.Button) string { return p.paint(toneInks[b.Tone], "["+b.Label+"]") })
	p.println(lines(text, strings.Join(buttons, " ")) + "\n")
	if r.Announcement != nil {
		p.forPeople(*r.Announcement, nil)
	}
}

func words(r bot.Reply) string { return lines(r.Title, r.Body.Words(), r.Footer) }

func lines(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// An ink is the escape codes that start a style.
type ink string

const (
	bold   ink = "\x1b[1m"
	faint  ink = "\x1b[2m"
	italic ink = "\x1b[3m"
	red    ink = "\x1b[31m"
	green  ink = "\x1b[32m"
	yellow ink = "\x1b[33m"
	cyan   ink = "\x1b[36m"
)

var (
	styleInks = map[bot.Style]ink{bot.Bold: bold, bot.Italic: italic, bot.Code: cyan, bot.UserMention: cyan, bot.RoleMention: cyan, bot.ChannelMention: cyan}
	toneInks  = map[bot.Tone]ink{bot.Good: green, bot.Caution: yellow, bot.Harm: red, bot.Refusal: yellow, bot.Fault: red}
)

func (p *printer) paint(i ink, text string) string {
	if !p.colour || i == "" || text == "" {
		return text
	}
	return string(i) + text + "\x1b[0m"
}
