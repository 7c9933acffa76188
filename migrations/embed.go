// Package migrations holds the database schema, compiled into each program.
package migrations

import "embed"

// Files are goose migrations, applied in the order of their names.
//
//go:embed *.sql
var Files embed.FS
