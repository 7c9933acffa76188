// Package upgrade tests that the databases of earlier releases open, and that
// their flows finish. Each folder in testdata is one released format.
package upgrade
