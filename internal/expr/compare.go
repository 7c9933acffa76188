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

func (r *run) equal(a, b ref.Val) bool {
	r.spend(nodeWork + min(byteLength(a), byteLength(b))/8)
	switch a := a.(type) {
	case *list:
		b, ok := b.(*list)
		return ok && slices.EqualFunc(r.items(a), r.items(b), r.equal)
	case *object:
		b, ok := b.(*object)
		return ok && len(r.members(a)) == len(r.members(b)) && !slices.ContainsFunc(r.members(a), func(m member) bool {
			other := r.member(b, m.key)
			return other == nil || !r.equal(m.value, other)
		})
	case *types.Optional:
		b, ok := b.(*types.Optional)
		return ok && a.HasValue() == b.HasValue() && r.equal(orNull(a), orNull(b))
	case types.Int, number:
		return isNumber(b) && r.compareNumbers(a, b) == 0
	}
	return a.Equal(b) == types.True
}

func (r *run) compareNumbers(a, b ref.Val) int {
	x, small := a.(types.Int)
	if y, both := b.(types.Int); small && both {
		return cmp.Compare(x, y)
	}
	return payload.CompareNumbers(r.asNumber(a).text, r.asNumber(b).text)
}

func (r *run) compare(a, b ref.Val) (int, error) {
	r.spend(nodeWork + min(byteLength(a), byteLength(b))/8)
	if isNumber(a) && isNumber(b) {
		return r.compareNumbers(a, b), nil
	}
	if ordered, ok := a.(traits.Comparer); ok {
		if order, ok := ordered.Compare(b).(types.Int); ok {
			return int(order), nil
		}
	}
	return 0, fail("cannot compare %s with %s", kind(a), kind(b))
}

// set finds values that are equal in constant time.
type set map[uint64][]ref.Val

func (r *run) newSet(items []ref.Val) set {
	s := set{}
	for _, item := range items {
		r.add(s, item)
	}
	return s
}

func (r *run) has(s set, v ref.Val) bool { return r.contains(s[r.hash(v)], v) }

// add reports whether v is new.
func (r *run) add(s set, v ref.Val) bool {
	hash := r.hash(v)
	if r.contains(s[hash], v) {
		return false
	}
	r.reserve(3 * valueSize)
	s[hash] = append(s[hash], v)
	return true
}

func (r *run) contains(items []ref.Val, v ref.Val) bool {
	return slices.ContainsFunc(items, func(item ref.Val) bool { return r.equal(item, v) })
}

var hashSeed = maphash.MakeSeed()

// hash is the same for values that are equal.
func (r *run) hash(v ref.Val) (sum uint64) {
	r.spend(2*nodeWork + byteLength(v)/4)
	if n, ok := r.asInt(v); ok {
		return maphash.Comparable(hashSeed, n)
	}
	switch v := v.(type) {
	case *list:
		for _, item := range r.items(v) {
			sum = maphash.Comparable(hashSeed, [2]uint64{sum, r.hash(item)})
		}
	case *object:
		for _, m := range r.members(v) {
			sum += maphash.Comparable(hashSeed, [2]uint64{r.hash(types.String(m.key)), r.hash(m.value)})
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
		return r.hash(orNull(v))
	}
	return sum
}
