// Package lazy keeps what only a rare command needs out of an idle bot's memory.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp is regexp.MustCompile, put off until the first use.
//
//go:noinline // a copy at each call would cost an idle bot memory
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
