package db

import (
	"context"
	"io/fs"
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
