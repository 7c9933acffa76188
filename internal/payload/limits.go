package payload

import "github.com/sluiceflow/sluice/internal/fault"

const (
	// MaxBytes is the size limit of one payload.
	MaxBytes = 4 << 20
	// MaxDepth is how deeply one payload may nest arrays and objects.
	MaxDepth = 256
	// maxDocumentDepth leaves room for the request or record around a payload.
	maxDocumentDepth = MaxDepth + 16
)

// CheckSize refuses one payload that is over MaxBytes or MaxDepth. what names
// it in the message, as in "the input".
func CheckSize(what string, raw []byte) error {
	if len(raw) > MaxBytes {
		return fault.New(fault.TooLarge, "too_large",
			"%s is %d bytes, over the payload limit of %d MiB (%d bytes); keep large data elsewhere and pass a reference",
			what, len(raw), MaxBytes>>20, MaxBytes)
	}
	if deeperThan(raw, MaxDepth) {
		return tooDeep(what)
	}
	return nil
}

func tooDeep(what string) error {
	return fault.New(fault.TooLarge, "too_large", "%s is nested deeper than the JSON nesting limit of %d levels; flatten it", what, MaxDepth)
}
