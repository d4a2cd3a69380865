package campaignfile

import (
	"bytes"
	"encoding/json"
	"io"
	"reflect"
)

// An encoder writes what json.Marshal would, but a piece at a time. Marshal holds
// all of the text, and several times that while its buffer grows.
type encoder struct {
	to     io.Writer
	fields layout
	piece  bytes.Buffer
	plain  *json.Encoder // into piece

	size int    // of the text
	head []byte // all of it, if that is no more than MaxBytes
}

// encode takes a writer that cannot fail. Nor can the format's plain values.
func encode(c *campaign, to io.Writer) *encoder {
	e := &encoder{to: to, fields: layout{}}
	e.plain = json.NewEncoder(&e.piece)
	e.plain.SetEscapeHTML(false)
	e.value(reflect.ValueOf(c).Elem())
	e.piece.WriteByte('\n')
	e.flush()
	return e
}

func (e *encoder) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		opening := `{"`
		for i, f := range e.fields.of(v.Type()) {
			if !f.optional || !v.Field(i).IsZero() {
				e.piece.WriteString(opening + f.name + `":`)
				e.value(v.Field(i))
				opening = `,"`
			}
		}
		e.piece.WriteByte('}') // every type has a required field
	case reflect.Slice:
		e.piece.WriteByte('[')
		for i := range v.Len() {
			if i > 0 {
				e.piece.WriteByte(',')
			}
			if e.value(v.Index(i)); e.piece.Len() > 32<<10 {
				e.flush()
			}
		}
		e.piece.WriteByte(']')
	default:
		_ = e.plain.Encode(v.Addr().Interface())
		e.piece.Truncate(e.piece.Len() - len("\n"))
	}
}

func (e *encoder) flush() {
	if e.size += e.piece.Len(); e.size <= MaxBytes {
		e.head = append(e.head, e.piece.Bytes()...)
	}
	_, _ = e.piece.WriteTo(e.to)
}
