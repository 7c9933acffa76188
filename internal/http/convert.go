package http

func convert[From, To any](items []From, show func(From) To) []To {
	shown := make([]To, len(items))
	for i, item := range items {
		shown[i] = show(item)
	}
	return shown
}

// orNull returns nil for a zero value, which JSON then shows as null.
func orNull[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}

// orElse returns an optional field's value, or its default.
func orElse[T any](given *T, absent T) T {
	if given == nil {
		return absent
	}
	return *given
}
