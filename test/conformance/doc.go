// Package conformance runs the same scenarios against the Go, TypeScript and Python workers and a real server.
//
// Each language has one program: worker_test.go, worker.py and sdk/typescript/test/conformance-worker.ts. They
// have the same activities and flows, and stop at SIGTERM. Besides SLUICE_URL and SLUICE_API_KEY they read:
//
//	ASK_URL       where the test listens
//	LEASE_MS      the worker's lease
//	GRACE_MS      its grace period
//	CODE_VERSION  1 or 2, for the flow whose code changes
//
// Their only effect is to ask: a POST to ASK_URL/FLOW/WHAT with the idempotency key, which an interruption cuts
// off. The answer's text is the value, or with another status than 200 the category of a failure. So a scenario
// sees every effect, and decides when and how it ends.
package conformance
