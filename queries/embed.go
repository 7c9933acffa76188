// Package queries holds the SQL that Sluice runs. sqlc turns each folder of
// statements into a package under internal/db. README.md explains the functions.
package queries

import "embed"

// Functions define the SQL functions and their types, in the order of the files' names.
//
//go:embed functions/*.sql
var Functions embed.FS
