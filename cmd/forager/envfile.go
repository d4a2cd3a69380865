package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const envPath = ".env"

// An envFile is the lines of .env. godotenv gets them one by one, since its
// errors have no line number, and an open quote would swallow the next setting.
type envFile []string

var lineBreak = regexp.MustCompile(`\r\n?|\n`)

func readEnvFile() (envFile, error) {
	data, err := os.ReadFile(envPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%w; it must be a file that this user can read", err)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return lineBreak.Split(strings.TrimRight(string(data), "\r\n"), -1), err
}

// values gives each setting's last value, and a note on each line that has no
// effect. Neither notes nor problems quote the file, which holds the token.
func (f envFile) values() (values map[setting]string, notes []string, problems []error) {
	values = map[setting]string{}
	for i, line := range f {
		name, value, err := parseEnvLine(line)
		switch {
		case err != nil:
			problems = append(problems, fmt.Errorf("%s line %d %w", envPath, i+1, err))
			continue
		case name == "":
			continue
		case !slices.Contains(allSettings, name):
			notes = append(notes, fmt.Sprintf(`%s line %d is ignored: it names none of the settings in "forager help"`, envPath, i+1))
			continue
		case values[name] != "" && values[name] != value:
			notes = append(notes, fmt.Sprintf("%s line %d sets %s again, so the earlier value is ignored", envPath, i+1, name))
		}
		values[name] = value
	}
	return values, notes, problems
}

var (
	// godotenv cuts an unquoted value at its last " #", and never at its start.
	unquotedComment = regexp.MustCompile(`^([^=:]*[=:](?:\s*[^\s"'].*?)??)\s+#.*`)
	singleQuoted    = regexp.MustCompile(`^[^=:]*[=:]\s*'`)
	// godotenv reads these as an escape and a variable, which corrupts paths. They
	// pass through it as two code points that Unicode keeps out of all text.
	hide   = strings.NewReplacer(`\`, "\ufdd0", "$", "\ufdd1")
	unhide = strings.NewReplacer("\ufdd0", `\`, "\ufdd1", "$")
)

// parseEnvLine gives no name for a blank line or a comment. Its errors complete
// the phrase "line 3 …", and are never godotenv's, which quote the line.
func parseEnvLine(line string) (name setting, value string, err error) {
	line = unquotedComment.ReplaceAllString(strings.TrimFunc(line, isBlank), "$1")
	pairs, err := godotenv.Unmarshal(hide.Replace(line))
	for k, v := range pairs {
		name, value = setting(strings.ToUpper(k)), unhide.Replace(v)
	}
	switch {
	case err != nil, len(pairs) > 1, len(pairs) == 1 && len(strings.Fields(string(name))) != 1:
		return "", "", errors.New("is not NAME=value in UTF-8. A token goes after DISCORD_TOKEN=, a quote closes on the same line, and a comment starts with #")
	case strings.ContainsAny(value, "\x00"+string(utf8.RuneError)):
		return "", "", errors.New("is not UTF-8 text; save the file as UTF-8")
	case slices.Contains(allSettings, name) && strings.Contains(value, "$") && !singleQuoted.MatchString(line):
		return "", "", errors.New("has a $, but variables are not expanded; write the value out, or put it in 'single quotes' to keep the $")
	}
	return name, value, nil
}
