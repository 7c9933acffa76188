package flow

import (
	"errors"

	"google.golang.org/protobuf/encoding/protowire"
)

// A stored thing lists its fields once, in rising order of their numbers, and
// that list both writes and reads it. The bytes are the protocol buffer wire
// format: zero fields take no room, and unknown ones are passed over. A number
// is never used again for something else.
type stored interface{ fields(c *codec) }

var errCorrupt = errors.New("a stored record is corrupt")

type codec struct {
	writing bool
	data    []byte
}

// encode never returns nil, which would mean deletion.
func encode(s stored) []byte {
	c := codec{writing: true, data: make([]byte, 0, 64)}
	s.fields(&c)
	return c.data
}

func decode(data []byte, s stored) { s.fields(&codec{data: data}) }

// seek moves to the value of a field, if that field comes next.
func (c *codec) seek(field protowire.Number, want protowire.Type) bool {
	for len(c.data) > 0 {
		number, kind, size := protowire.ConsumeTag(c.data)
		if size >= 0 && number > field {
			return false
		}
		c.skip(size)
		if number == field && kind == want {
			return true
		}
		c.skip(protowire.ConsumeFieldValue(number, kind, c.data))
	}
	return false
}

func (c *codec) skip(size int) {
	if size < 0 {
		spoil(errCorrupt)
	}
	c.data = c.data[size:]
}

func number[T ~int | ~int64](c *codec, field protowire.Number, p *T) {
	switch {
	case c.writing && *p != 0:
		c.data = protowire.AppendTag(c.data, field, protowire.VarintType)
		c.data = protowire.AppendVarint(c.data, protowire.EncodeZigZag(int64(*p)))
	case !c.writing && c.seek(field, protowire.VarintType):
		v, size := protowire.ConsumeVarint(c.data)
		c.skip(size)
		*p = T(protowire.DecodeZigZag(v))
	}
}

func text[T ~string](c *codec, field protowire.Number, p *T) {
	switch {
	case c.writing && *p != "":
		c.data = protowire.AppendTag(c.data, field, protowire.BytesType)
		c.data = protowire.AppendString(c.data, string(*p))
	case !c.writing && c.seek(field, protowire.BytesType):
		*p = T(c.bytes())
	}
}

func (c *codec) bytes() []byte {
	v, size := protowire.ConsumeBytes(c.data)
	c.skip(size)
	return v
}

// nested stores a thing within another.
func nested(c *codec, field protowire.Number, s stored) {
	if c.writing {
		c.data = protowire.AppendTag(c.data, field, protowire.BytesType)
		c.data = protowire.AppendBytes(c.data, encode(s))
	} else if c.seek(field, protowire.BytesType) {
		decode(c.bytes(), s)
	}
}

func repeated[T any, P interface {
	*T
	stored
}](c *codec, field protowire.Number, list *[]T) {
	if c.writing {
		for i := range *list {
			nested(c, field, P(&(*list)[i]))
		}
		return
	}
	for c.seek(field, protowire.BytesType) {
		var item T
		decode(c.bytes(), P(&item))
		*list = append(*list, item)
	}
}

// texts is a stored list of strings.
type texts []string

func (t *texts) fields(c *codec) {
	if c.writing {
		for _, s := range *t {
			c.data = protowire.AppendTag(c.data, 1, protowire.BytesType)
			c.data = protowire.AppendString(c.data, s)
		}
		return
	}
	for c.seek(1, protowire.BytesType) {
		*t = append(*t, string(c.bytes()))
	}
}
