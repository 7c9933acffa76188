package event

import (
	"context"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// lister returns a namespace's named objects in order, from first on and without skipped.
type lister[T any] func(ctx context.Context, namespace int32, first, skipped string, limit int) ([]T, error)

func getNamed[T any](ctx context.Context, list lister[T], nameOf func(T) string, what string, namespace int32, name string) (none T, _ error) {
	if payload.CheckName(what, name) == nil {
		found, err := list(ctx, namespace, name, "", 1)
		if err != nil {
			return none, err
		}
		if len(found) > 0 && nameOf(found[0]) == name {
			return found[0], nil
		}
	}
	return none, fault.Missing(what, name)
}

func listNamed[T any](ctx context.Context, list lister[T], namespace int32, after string, limit int) ([]T, error) {
	if after != "" && payload.CheckName("cursor", after) != nil {
		return nil, fault.ErrBadCursor
	}
	return list(ctx, namespace, after, after, limit)
}

func checkSpecSize(what string, body []byte) error {
	if len(body) > MaxSpecBytes {
		return fault.New(fault.TooLarge, "too_large", "the %s has %d bytes, and the limit is %d KiB", what, len(body), MaxSpecBytes>>10)
	}
	return nil
}
