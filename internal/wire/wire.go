// Package wire holds the JSON shapes of the HTTP API, generated from openapi.yaml.
// The server and the public client package share them. The client exports each one
// under the same name, so their fields and methods are public API.
package wire

//go:generate env CGO_ENABLED=0 go tool -modfile=../../tools/go.mod oapi-codegen -config oapi-codegen.yaml ../../openapi.yaml

import (
	"bytes"
	"encoding/json"
	"fmt"
)

const (
	// MaxPageItems is the most items that one page of a list holds.
	MaxPageItems = 1000
	// MaxWebhookBytes is what a receiver must be ready to read: the largest output or error, and its envelope.
	MaxWebhookBytes = 16 << 20
)

// Page is the shape of every list. Each generated list, such as [FlowList], converts to it.
type Page[T any] = struct {
	Items      []T     `json:"items"`
	NextCursor *string `json:"next_cursor"`
}

// Error returns the problem's detail, which names the cause and the fix.
func (p *Problem) Error() string { return p.Detail }

// Error says which step failed, and why.
func (f *Failure) Error() string {
	if f.Step == "" {
		return fmt.Sprintf("%s: %s", f.Category, f.Message)
	}
	return fmt.Sprintf("step %s: %s: %s", f.Step, f.Category, f.Message)
}

// Ended reports whether a flow with this status has ended.
func (s FlowStatus) Ended() bool { return s == Completed || s == Failed || s == Cancelled }

// Err is nil unless the flow failed or was cancelled. It wraps the flow's [*Failure], if there is one.
func (f *Flow) Err() error {
	switch {
	case f.Status != Failed && f.Status != Cancelled:
		return nil
	case f.Error == nil:
		return fmt.Errorf("flow %q %s", f.ID, f.Status)
	}
	return fmt.Errorf("flow %q %s: %w", f.ID, f.Status, f.Error)
}

// Result decodes the output of a completed flow into v. For a flow that ended
// otherwise it returns [Flow.Err], and for one that has not ended an error too.
func (f *Flow) Result(v any) error {
	if !f.Status.Ended() {
		return fmt.Errorf("flow %q is %s, so it has no output yet; wait for it first", f.ID, f.Status)
	}
	if err := f.Err(); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(f.Output))
	decoder.UseNumber() // a number in an untyped value keeps every digit
	if err := decoder.Decode(v); err != nil {
		return fmt.Errorf("the output of flow %q: %w", f.ID, err)
	}
	return nil
}
