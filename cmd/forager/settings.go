package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"forager/bot/discord"
	"forager/storage"
)

// A setting is the name of an environment variable.
type setting string

const (
	tokenSetting setting = "DISCORD_TOKEN"
	guildSetting setting = "DISCORD_GUILD_ID"
	apiSetting   setting = "DISCORD_API_URL"
	dbSetting    setting = "FORAGER_DB"
	addrSetting  setting = "FORAGER_HTTP_ADDR"
	levelSetting setting = "FORAGER_LOG_LEVEL"
)

var allSettings = []setting{tokenSetting, guildSetting, apiSetting, dbSetting, addrSetting, levelSetting}

type settings struct {
	token string
	guild storage.GuildID
	api   *url.URL
	db    string
	addr  string
	level slog.Level

	tokenSaved bool // it is the one in .env
}

// loadSettings prefers the environment to .env, and takes an empty value as no
// value. Its error has a line for each bad setting but repeats none, since a
// token may have been pasted into any of them.
func loadSettings() (settings, error) {
	file, err := readEnvFile()
	if err != nil {
		return settings{}, misuse{err}
	}
	saved, notes, problems := file.values()

	s := settings{db: "forager.db"}
	for _, name := range allSettings {
		value, source := trimPasted(os.Getenv(string(name))), "the environment"
		if inFile := trimPasted(saved[name]); value == "" {
			value, source = inFile, envPath
		} else if inFile != "" && inFile != value {
			notes = append(notes, fmt.Sprintf("%s is set in the environment, so its value in %s is ignored", name, envPath))
		}
		if value == "" {
			continue
		}
		if name == tokenSetting {
			s.tokenSaved = source == envPath
		}
		if err := s.set(name, value); err != nil {
			problems = append(problems, fmt.Errorf("%s in %s %w", name, source, err))
		}
	}
	for _, note := range notes {
		fmt.Fprintln(os.Stderr, "forager:", note)
	}
	if problems != nil {
		return settings{}, misuse{errors.Join(problems...)}
	}
	return s, nil
}

// set's errors complete a phrase that begins with the setting's name.
func (s *settings) set(name setting, value string) (err error) {
	switch name {
	case tokenSetting:
		s.token, err = parseToken(value)
	case guildSetting:
		s.guild = storage.GuildID(value)
		if !isID(value) {
			return errors.New("must be a server's ID, all digits: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID")
		}
	case apiSetting:
		s.api, err = url.Parse(strings.TrimRight(value, "/"))
		if err != nil || s.api.Scheme != "http" && s.api.Scheme != "https" || s.api.Host == "" ||
			*s.api != (url.URL{Scheme: s.api.Scheme, Host: s.api.Host}) {
			return errors.New("must be only a scheme and a host, such as http://127.0.0.1:8080; leave it empty to call Discord itself")
		}
	case dbSetting:
		s.db = value
		if strings.HasPrefix(value, "~") {
			return errors.New("starts with ~, which only a shell expands; write the path in full")
		}
	case addrSetting:
		s.addr = value
		_, port, _ := net.SplitHostPort(value)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return errors.New("must be a host and a port, such as 127.0.0.1:9090, or :9090 for every interface")
		}
	case levelSetting:
		if s.level.UnmarshalText([]byte(strings.Replace(strings.ToLower(value), "warning", "warn", 1))) != nil {
			return errors.New("must be debug, info, warn or error")
		}
	}
	return err
}

// classify makes a misuse of a setting that Discord refused.
func (s settings) classify(err error) error {
	switch {
	case errors.Is(err, discord.ErrToken) && s.tokenSaved:
		return misusef("%w. The refused token is in %s: replace it there, or delete its line to be asked again", err, envPath)
	case errors.Is(err, discord.ErrToken), errors.Is(err, discord.ErrGuild):
		return misuse{err}
	}
	return err
}

func isID(value string) bool {
	_, err := strconv.ParseUint(value, 10, 64)
	return err == nil
}

var pastedToken = regexp.MustCompile(`^(?i:(?:DISCORD_TOKEN\s*=\s*)?["']?(?:Bot\s+)?)([\w.-]+)$`)

// parseToken leaves it to Discord to check all that could be a token.
func parseToken(pasted string) (string, error) {
	match := pastedToken.FindStringSubmatch(trimPasted(pasted))
	if match == nil {
		return "", errors.New("is not a token, which has only letters, digits, dots, hyphens and underscores; copy it again from the Bot page at " + portal)
	}
	return match[1], nil
}

// trimPasted removes the spaces and quotes that pasting adds, and that Docker's
// --env-file and Windows' set keep.
func trimPasted(value string) string {
	return strings.TrimFunc(value, func(r rune) bool { return isBlank(r) || strings.ContainsRune("\"'`“”‘’", r) })
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func newLog(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: level}))
}
