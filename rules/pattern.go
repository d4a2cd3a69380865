package rules

import (
	"regexp"
	"sync"
)

// A pattern is compiled when it is first needed, so that an idle bot holds none.
type pattern func() *regexp.Regexp

//go:noinline // a copy at each call would cost an idle bot memory
func compile(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
