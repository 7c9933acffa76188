package flow

import (
	"encoding/binary"
	"errors"
	"slices"
	"sync"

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
	data    []byte // written so far, or yet to be read

	base      []byte           // while writing: the fields of an overlay's base that are yet to be passed
	baseField protowire.Number // the number of the first of those, or zero
	scratch   []byte           // the result of rewrite
}

// codecs saves an allocation for each record, since a codec escapes through stored.
var codecs = sync.Pool{New: func() any { return new(codec) }}

// runCodec reads s from data or appends s to it, and returns what is then in data.
func runCodec(writing bool, data []byte, s stored) []byte {
	c := codecs.Get().(*codec)
	c.writing, c.data = writing, data
	s.fields(c)
	data, c.data = c.data, nil
	codecs.Put(c)
	return data
}

// encode never returns nil, which would mean deletion.
func encode(s stored) []byte { return runCodec(true, make([]byte, 0, 64), s) }

func decode(data []byte, s stored) { runCodec(false, data, s) }

// exhausted reports whether nothing is left to read, so that a list of rarely set fields can stop early.
func (c *codec) exhausted() bool { return !c.writing && len(c.data) == 0 }

// overlay has the fields that follow written over an encoded record. Those of
// its fields that they do not list are copied, in order. End it with endOverlay.
func (c *codec) overlay(base []byte) {
	c.base, c.baseField = base, 0
	if len(base) > 0 {
		c.baseField, _, _ = protowire.ConsumeTag(base)
	}
}

func (c *codec) endOverlay() {
	if c.baseField != 0 {
		c.data = append(c.data, c.base...)
		c.overlay(nil)
	}
}

// replace prepares to write a field: it copies the base's earlier fields, and drops the base's value of this one.
func (c *codec) replace(field protowire.Number) {
	if c.baseField != 0 && c.baseField <= field { // inlined, and mostly false
		c.passBase(field)
	}
}

func (c *codec) passBase(field protowire.Number) {
	for c.baseField != 0 && c.baseField <= field {
		_, _, size := protowire.ConsumeField(c.base)
		if size < 0 {
			abort(errCorrupt)
		}
		if c.baseField < field {
			c.data = append(c.data, c.base[:size]...)
		}
		c.overlay(c.base[size:])
	}
}

// rewrite returns base with the fields of s in place of its own. The result is valid until the next call.
func (c *codec) rewrite(base []byte, s stored) []byte {
	outer := c.data
	c.data = c.scratch[:0]
	c.overlay(base)
	s.fields(c)
	c.endOverlay()
	c.scratch, c.data = c.data, outer
	return c.scratch
}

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
		abort(errCorrupt)
	}
	c.data = c.data[size:]
}

func number[T ~int | ~int32 | ~int64](c *codec, field protowire.Number, p *T) {
	if c.writing {
		if c.replace(field); *p != 0 {
			c.data = protowire.AppendTag(c.data, field, protowire.VarintType)
			c.data = protowire.AppendVarint(c.data, protowire.EncodeZigZag(int64(*p)))
		}
	} else if c.seek(field, protowire.VarintType) {
		v, size := protowire.ConsumeVarint(c.data)
		c.skip(size)
		*p = T(protowire.DecodeZigZag(v))
	}
}

func text[T ~string](c *codec, field protowire.Number, p *T) {
	if c.writing {
		if c.replace(field); *p != "" {
			c.data = protowire.AppendTag(c.data, field, protowire.BytesType)
			c.data = protowire.AppendString(c.data, string(*p))
		}
	} else if c.seek(field, protowire.BytesType) {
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
		c.replace(field)
		c.data = protowire.AppendTag(c.data, field, protowire.BytesType)
		base, start := c.base, len(c.data)
		c.overlay(nil)
		s.fields(c)
		c.overlay(base)
		var length [binary.MaxVarintLen64]byte
		c.data = slices.Insert(c.data, start, protowire.AppendVarint(length[:0], uint64(len(c.data)-start))...)
	} else if c.seek(field, protowire.BytesType) {
		inner := c.bytes()
		rest := c.data
		c.data = inner
		s.fields(c)
		c.data = rest
	}
}

func repeated[T any, P interface {
	*T
	stored
}](c *codec, field protowire.Number, list *[]T) {
	if c.writing {
		c.replace(field)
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

func (t *texts) fields(c *codec) { t.field(c, 1) }

func (t *texts) field(c *codec, field protowire.Number) {
	if c.writing {
		c.replace(field)
		for _, s := range *t {
			c.data = protowire.AppendTag(c.data, field, protowire.BytesType)
			c.data = protowire.AppendString(c.data, s)
		}
		return
	}
	for c.seek(field, protowire.BytesType) {
		*t = append(*t, string(c.bytes()))
	}
}
