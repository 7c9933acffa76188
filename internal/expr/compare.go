package expr

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strconv"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"

	"github.com/sluiceflow/sluice/internal/payload"
)

// byteLength is the length of a string or of bytes, and otherwise zero.
func byteLength(v ref.Val) int {
	switch v := v.(type) {
	case types.String:
		return len(v)
	case types.Bytes:
		return len(v)
	}
	return 0
}

func (ev *evaluation) equal(a, b ref.Val) bool {
	ev.charge(visitCost + min(byteLength(a), byteLength(b))/8)
	switch a := a.(type) {
	case *list:
		b, ok := b.(*list)
		return ok && slices.EqualFunc(ev.items(a), ev.items(b), ev.equal)
	case *object:
		b, ok := b.(*object)
		return ok && len(ev.members(a)) == len(ev.members(b)) && !slices.ContainsFunc(ev.members(a), func(m member) bool {
			other := ev.member(b, m.key)
			return other == nil || !ev.equal(m.value, other)
		})
	case *types.Optional:
		b, ok := b.(*types.Optional)
		return ok && a.HasValue() == b.HasValue() && ev.equal(orNull(a), orNull(b))
	case types.Int, number:
		return isNumber(b) && ev.compareNumbers(a, b) == 0
	}
	return a.Equal(b) == types.True
}

func (ev *evaluation) compareNumbers(a, b ref.Val) int {
	x, small := a.(types.Int)
	if y, both := b.(types.Int); small && both {
		return cmp.Compare(x, y)
	}
	return payload.CompareNumbers(ev.asNumber(a).text, ev.asNumber(b).text)
}

func (ev *evaluation) compare(a, b ref.Val) (int, error) {
	ev.charge(visitCost + min(byteLength(a), byteLength(b))/8)
	if isNumber(a) && isNumber(b) {
		return ev.compareNumbers(a, b), nil
	}
	if ordered, ok := a.(traits.Comparer); ok {
		if order, ok := ordered.Compare(b).(types.Int); ok {
			return int(order), nil
		}
	}
	return 0, fail("cannot compare %s with %s", typeName(a), typeName(b))
}

// set holds values by their hash, to find an equal one in constant time.
type set map[uint64][]ref.Val

func (ev *evaluation) newSet(items []ref.Val) set {
	s := set{}
	for _, item := range items {
		ev.addToSet(s, item)
	}
	return s
}

func (ev *evaluation) inSet(s set, v ref.Val) bool { return ev.contains(s[ev.hash(v)], v) }

// addToSet reports whether v is new.
func (ev *evaluation) addToSet(s set, v ref.Val) bool {
	hash := ev.hash(v)
	if ev.contains(s[hash], v) {
		return false
	}
	ev.chargeMemory(3 * valueBytes)
	s[hash] = append(s[hash], v)
	return true
}

func (ev *evaluation) contains(items []ref.Val, v ref.Val) bool {
	return slices.ContainsFunc(items, func(item ref.Val) bool { return ev.equal(item, v) })
}

var hashSeed = maphash.MakeSeed()

// hash is the same for values that are equal.
func (ev *evaluation) hash(v ref.Val) (sum uint64) {
	ev.charge(2*visitCost + byteLength(v)/4)
	if n, ok := ev.asInt(v); ok {
		return maphash.Comparable(hashSeed, n)
	}
	switch v := v.(type) {
	case *list:
		for _, item := range ev.items(v) {
			sum = maphash.Comparable(hashSeed, [2]uint64{sum, ev.hash(item)})
		}
	case *object:
		for _, m := range ev.members(v) {
			sum += maphash.Comparable(hashSeed, [2]uint64{ev.hash(types.String(m.key)), ev.hash(m.value)})
		}
	case number:
		if digits, whole := payload.WholeNumber(v.text, maxDigits); whole {
			return maphash.String(hashSeed, digits)
		}
		rounded, _ := strconv.ParseFloat(v.text, 64) // out of range is an infinity, which will do
		return maphash.Comparable(hashSeed, rounded)
	case types.String:
		return maphash.String(hashSeed, string(v))
	case types.Bytes:
		return maphash.Bytes(hashSeed, v)
	case types.Timestamp:
		return maphash.Comparable(hashSeed, v.UnixNano())
	case types.Duration:
		return maphash.Comparable(hashSeed, v.Duration)
	case *types.Optional:
		return ev.hash(orNull(v))
	}
	return sum
}
