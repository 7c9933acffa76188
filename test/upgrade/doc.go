// Package upgrade tests that the databases of earlier releases open, and that
// their flows finish. Each folder in testdata is one released format.
//
// The file formatN_test.go leaves flows in the states that format N added, and finishes them.
// A stored database has those of its own format and of all before it. To store today's:
//
//	go test ./test/upgrade -args -record=format-2
package upgrade
