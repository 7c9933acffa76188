package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
)

const (
	knownCountry = "Norway"
	newCountry   = "Iceland"
	badEvery     = 250 // rows, one is from the new country
	busyEvery    = 97  // rows, one meets a busy database at its first try
)

var (
	errUnknownCountry = errors.New("unknown country")
	errBusy           = errors.New("the database is busy")
)

type row struct {
	ID      int    `json:"id"`
	Email   string `json:"email"`
	Country string `json:"country"`
}

// sampleRows makes n rows, and lists the ids of those that the database will refuse.
func sampleRows(n int) (rows []row, bad []int) {
	for id := 1; id <= n; id++ {
		r := row{ID: id, Email: fmt.Sprintf("user%d@example.com", id), Country: knownCountry}
		if id%badEvery == 0 {
			r.Country, bad = newCountry, append(bad, id)
		}
		rows = append(rows, r)
	}
	return rows, bad
}

// database stands in for the place that the rows go to.
type database struct {
	mu        sync.Mutex
	countries []string
	rows      map[int]row
	tried     map[int]bool
}

func newDatabase() *database {
	return &database{countries: []string{knownCountry}, rows: map[int]row{}, tried: map[int]bool{}}
}

// upsert is safe to repeat, as whatever an activity does must be.
func (d *database) upsert(r row) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	first := !d.tried[r.ID]
	d.tried[r.ID] = true
	switch {
	case first && r.ID%busyEvery == 0:
		return errBusy
	case !slices.Contains(d.countries, r.Country):
		return fmt.Errorf("%w %q", errUnknownCountry, r.Country)
	}
	d.rows[r.ID] = r
	return nil
}

func (d *database) addCountry(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.countries = append(d.countries, name)
}

// takeTried returns the ids that were tried since it was last called.
func (d *database) takeTried() []int {
	d.mu.Lock()
	defer d.mu.Unlock()
	defer clear(d.tried)
	return slices.Sorted(maps.Keys(d.tried))
}

func (d *database) count() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.rows)
}
