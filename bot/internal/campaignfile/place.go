package campaignfile

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// A complaint is one or two sentences for the GM.
type complaint string

func (r complaint) Error() string { return string(r) }

func complaintf(format string, args ...any) error { return complaint(fmt.Sprintf(format, args...)) }

// A place is somewhere in the file, such as characters[2]. All the places of
// one file share its first refusal, and drop any later one.
type place struct {
	path string
	err  *error
}

func (p place) ok() bool { return *p.err == nil }

// in is one of the place's fields or, given "", the place itself.
func (p place) in(field string) place { return place{strings.Trim(p.path+"."+field, "."), p.err} }

func (p place) at(index int) place { return place{p.path + "[" + strconv.Itoa(index) + "]", p.err} }

// refuse takes the rest of a sentence whose subject is the field.
func (p place) refuse(field, format string, args ...any) {
	if !p.ok() {
		return
	}
	subject := "The file"
	if path := p.in(field).path; path != "" {
		subject = "In the file, " + path
	}
	*p.err = complaint(subject + " " + fmt.Sprintf(format, args...))
}

// each yields the entries of one of the place's lists, until a refusal.
func each[T any](p place, field string, list []T) iter.Seq2[place, *T] {
	return func(yield func(place, *T) bool) {
		p := p.in(field)
		for i := range list {
			if !p.ok() || !yield(p.at(i), &list[i]) {
				return
			}
		}
	}
}
