// Package policy reads, merges and resolves the policy object that a
// definition, a start and a step may each carry.
//
// Each of those is a layer. Parse reads one layer into Overrides, which hold only
// what was written. Merge lays an inner layer over an outer one. Resolve then
// fills in the defaults, and gives the Policy that the engine acts on.
package policy
