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
	registerArray(m, pgtype.UUIDArrayOID, "uuid", func(buf []byte, v uuid.UUID) []byte { return append(buf, v[:]...) })
	registerArray(m, pgtype.TextArrayOID, "text", func(buf []byte, v string) []byte { return append(buf, v...) })
	registerArray(m, pgtype.Int4ArrayOID, "int4", func(buf []byte, v int32) []byte { return binary.BigEndian.AppendUint32(buf, uint32(v)) })
	registerArray(m, pgtype.Int8ArrayOID, "int8", func(buf []byte, v int64) []byte { return binary.BigEndian.AppendUint64(buf, uint64(v)) })
	registerArray(m, pgtype.TimestamptzArrayOID, "timestamptz", func(buf []byte, v time.Time) []byte {
		const microsFrom1970To2000 = 946_684_800_000_000
		return binary.BigEndian.AppendUint64(buf, uint64(v.UnixMicro()-microsFrom1970To2000))
	})
	registerArray(m, pgtype.ByteaArrayOID, "bytea", func(buf, v []byte) []byte {
		if v == nil {
			return nil
		}
		return append(buf, v...)
	})
}

// registerArray takes a function that appends an element's binary form, or returns nil for null.
func registerArray[T any](m *pgtype.Map, oid uint32, name string, put func([]byte, T) []byte) {
	element, _ := m.TypeForName(name)
	m.RegisterType(&pgtype.Type{Name: "_" + name, OID: oid, Codec: arrayCodec[T]{&pgtype.ArrayCodec{ElementType: element}, put}})
}

type arrayCodec[T any] struct {
	*pgtype.ArrayCodec
	put func([]byte, T) []byte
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
	buf = slices.Grow(buf, arrayBytes(value, len(elements))) // pgx keeps no large buffer between statements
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

// arrayBytes is enough room for the binary form of a slice with n elements.
func arrayBytes(value any, n int) int {
	const header, length, widestFixed = 20, 4, len(uuid.UUID{})
	bytes := header + n*length
	switch elements := value.(type) {
	case []string:
		for _, text := range elements {
			bytes += len(text)
		}
	case [][]byte:
		for _, data := range elements {
			bytes += len(data)
		}
	default:
		bytes += n * widestFixed
	}
	return bytes
}
