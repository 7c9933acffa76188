// Package e2e tests the wired product as its users meet it: over HTTP, with the
// JSON written out. It holds only tests. Most share one deployment, each in a
// namespace of its own.
package e2e
