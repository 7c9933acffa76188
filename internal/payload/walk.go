package payload

import (
	"bytes"
	"iter"
	"strconv"
	"strings"
)

// Items yields the items of a checked JSON array, as slices of it.
func Items(array []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		item, end := nextValue(array, bytes.IndexByte(array, '[')+1)
		for item != nil && yield(item) {
			item, end = nextValue(array, end)
		}
	}
}

// Members yields the keys, still quoted, and the values of a checked JSON
// object, as slices of it.
func Members(object []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		var key, value []byte
		for end := bytes.IndexByte(object, '{') + 1; ; {
			key, end = nextValue(object, end)
			if value, end = nextValue(object, end); value == nil || !yield(key, value) {
				return
			}
		}
	}
}

// Member returns the named member of a checked JSON value. It returns nil if
// there is none, or if the value is not an object.
func Member(object []byte, name string) []byte {
	if !IsObject(bytes.TrimLeft(object, whiteSpace)) {
		return nil
	}
	for key, value := range Members(object) {
		if StringEquals(key, name) {
			return value
		}
	}
	return nil
}

// Node is a value within a checked JSON document, and its place there. The
// whole document, with no white space before it, is Node{Raw: document}.
type Node struct {
	Raw     []byte // a slice of the document
	Pointer string // the value's JSON pointer
	Offset  int    // bytes of the document before the value
}

// Children yields an object's members with their names, or an array's items
// with their indexes in decimal. Other values have no children.
func (n Node) Children() iter.Seq2[string, Node] {
	return func(yield func(string, Node) bool) {
		object := IsObject(n.Raw)
		if !object && !IsArray(n.Raw) {
			return
		}
		for index, end := 0, 1; ; index++ {
			var key, value []byte
			if object {
				key, end = nextValue(n.Raw, end)
			}
			if value, end = nextValue(n.Raw, end); value == nil {
				return
			}
			var name string
			if object {
				name = Unquote(key)
			} else {
				name = strconv.Itoa(index)
			}
			if !yield(name, Node{value, Pointer(n.Pointer, name), n.Offset + end - len(value)}) {
				return
			}
		}
	}
}

// Walk visits n and then the values within it, in the order of the text. It
// skips the children of a value for which visit returns false.
func (n Node) Walk(visit func(Node) bool) {
	if visit(n) {
		for _, child := range n.Children() {
			child.Walk(visit)
		}
	}
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// Pointer returns the JSON pointer of a member of the value at parent.
func Pointer(parent, member string) string {
	return parent + "/" + pointerEscapes.Replace(member)
}

// InString returns a function that reports whether the byte at an offset of raw
// is within a string or a key: after its opening quote, up to and including its
// closing one. Ask for offsets in ascending order. raw need not be valid JSON.
func InString(raw []byte) func(offset int) bool {
	inside, next := false, afterQuote(raw, 0)
	return func(offset int) bool {
		for next <= offset && next < len(raw) {
			inside, next = !inside, afterQuote(raw, next)
		}
		return inside
	}
}
