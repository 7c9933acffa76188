package db

import (
	"context"
	"io/fs"
	"slices"
	"time"
)

// FunctionSet lets the package's external tests play several releases.
type FunctionSet struct{ set *functionSet }

// Resolve gives a statement this program's installed names.
func Resolve(sql string) string { return functions.resolve(sql) }

func NewFunctionSet(files fs.FS) FunctionSet { return FunctionSet{newFunctionSet(files)} }

func (s FunctionSet) Resolve(sql string) string                { return s.set.resolve(sql) }
func (s FunctionSet) Ensure(ctx context.Context, d *DB) error  { return s.set.ensure(ctx, d) }
func (s FunctionSet) KeepInstalled(d *DB, every time.Duration) { s.set.keepInstalled(d, every) }

// WithIndex makes the program want one more index until the returned function is called.
func WithIndex(name, table, keys string) (undo func()) {
	before := indexes
	indexes = append(slices.Clone(before), index{"CREATE INDEX", name, table, keys})
	return func() { indexes = before }
}

// NamesCreated lists the names that a new install checks.
func NamesCreated() []string { return namesCreated(readMigrations()) }

// MigrationVersions lists the numbers of the migrations.
func MigrationVersions() (versions []int64) {
	for _, m := range readMigrations() {
		versions = append(versions, m.version)
	}
	return versions
}

// IndexNames lists the indexes in migrations/indexes.
var IndexNames = indexNames
