package db

import "time"

// InUTC converts a time that may be null. pgx reads times in the local zone.
func InUTC(t *time.Time) *time.Time {
	if t == nil {
		return nil
	}
	return new(t.UTC())
}

// TimeOrZero converts a time from a query in which the Unix epoch stands for none.
func TimeOrZero(t time.Time) time.Time {
	if t.Unix() == 0 {
		return time.Time{}
	}
	return t.UTC()
}
