// Package chaos tests Sluice's promises from outside: with the real programs, a
// private PostgreSQL and faults. It holds only tests, which run on Linux.
// docs/reference/guarantees.md says what they show.
package chaos
