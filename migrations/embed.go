// Package migrations holds the database schema, compiled into each program.
package migrations

import "embed"

// Files are the migrations, applied in the order of their numbers, and the indexes that are built
// in the background. The "+goose" comments are for sqlc, which reads these files too.
//
//go:embed *.sql indexes
var Files embed.FS
