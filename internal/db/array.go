package db

import (
	"encoding/binary"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"
)

// registerCodecs speeds up what group commit sends most. pgx writes a slice by
// reflection, with an allocation or two for each element.
func registerCodecs(m *pgtype.Map) {
	m.RegisterType(&pgtype.Type{Name: "uuid", OID: pgtype.UUIDOID, Codec: uuidCodec{}})
	registerArray(m, pgtype.UUIDArrayOID, "uuid", fixedSize[uuid.UUID](16), func(buf []byte, v uuid.UUID) []byte { return append(buf, v[:]...) })
	registerArray(m, pgtype.TextArrayOID, "text", length[string], func(buf []byte, v string) []byte { return append(buf, v...) })
	registerArray(m, pgtype.Int4ArrayOID, "int4", fixedSize[int32](4), func(buf []byte, v int32) []byte { return binary.BigEndian.AppendUint32(buf, uint32(v)) })
	registerArray(m, pgtype.Int8ArrayOID, "int8", fixedSize[int64](8), func(buf []byte, v int64) []byte { return binary.BigEndian.AppendUint64(buf, uint64(v)) })
	registerArray(m, pgtype.TimestamptzArrayOID, "timestamptz", fixedSize[time.Time](8), func(buf []byte, v time.Time) []byte {
		const microsFrom1970To2000 = 946_684_800_000_000
		return binary.BigEndian.AppendUint64(buf, uint64(v.UnixMicro()-microsFrom1970To2000))
	})
	registerArray(m, pgtype.ByteaArrayOID, "bytea", length[[]byte], func(buf, v []byte) []byte {
		if v == nil {
			return nil
		}
		return append(buf, v...)
	})
}

func fixedSize[T any](bytes int) func(T) int { return func(T) int { return bytes } }

func length[T string | []byte](v T) int { return len(v) }

// registerArray takes the size of an element's binary form, and a function that appends it or returns nil for null.
func registerArray[T any](m *pgtype.Map, oid uint32, name string, size func(T) int, put func([]byte, T) []byte) {
	element, _ := m.TypeForName(name)
	m.RegisterType(&pgtype.Type{Name: "_" + name, OID: oid, Codec: arrayCodec[T]{&pgtype.ArrayCodec{ElementType: element}, size, put}})
}

type arrayCodec[T any] struct {
	*pgtype.ArrayCodec
	size func(T) int
	put  func([]byte, T) []byte
}

func (c arrayCodec[T]) PlanEncode(m *pgtype.Map, oid uint32, format int16, value any) pgtype.EncodePlan {
	if _, ok := value.([]T); ok && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.ArrayCodec.PlanEncode(m, oid, format, value)
}

// Encode writes what PostgreSQL's array_recv reads: one dimension, from index 1.
func (c arrayCodec[T]) Encode(value any, buf []byte) ([]byte, error) {
	elements := value.([]T)
	if elements == nil {
		return nil, nil
	}
	const dimensions, mayHaveNulls, lowerBound, null = 1, 1, 1, 1<<32 - 1
	const headerBytes, lengthBytes = 20, 4
	bytes := headerBytes
	for _, element := range elements {
		bytes += lengthBytes + c.size(element)
	}
	buf = slices.Grow(buf, bytes) // pgx keeps no large buffer between statements, and growing one by steps copies it many times
	for _, word := range [...]uint32{dimensions, mayHaveNulls, c.ElementType.OID, uint32(len(elements)), lowerBound} {
		buf = binary.BigEndian.AppendUint32(buf, word)
	}
	for _, element := range elements {
		buf = binary.BigEndian.AppendUint32(buf, null)
		if longer := c.put(buf, element); longer != nil {
			binary.BigEndian.PutUint32(longer[len(buf)-4:], uint32(len(longer)-len(buf)))
			buf = longer
		}
	}
	return buf, nil
}
