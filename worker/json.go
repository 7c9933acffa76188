package worker

import (
	"bytes"
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
)

// decode reads a payload into a user's type. what names it in the error.
func decode[T any](what string, raw json.RawMessage) (T, error) {
	var value T
	raw = payload.OrNull(raw)
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		return value, finalError(categoryInvalidInput, "%s does not fit the Go type %T: %v", what, value, err)
	}
	return value, nil
}

// encode makes a payload of a user's value, with the checks that the api would
// make. It uses encoding/json, whose rules for tags are the ones users expect.
func encode(what string, value any) (json.RawMessage, error) {
	if raw, ok := value.(json.RawMessage); ok && len(raw) == 0 {
		value = nil
	}
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, unusableResult(categoryInvalidOutput, "%s cannot be encoded as JSON: %v", what, err)
	}
	raw := bytes.TrimSpace(buffer.Bytes())
	if err := payload.CheckSize(what, raw); err != nil {
		return nil, unusableResult(runner.CategoryTooLarge, "%v", err)
	}
	strict, err := payload.Normalize(payload.ReplaceLoneSurrogates(raw))
	if err != nil {
		return nil, unusableResult(categoryInvalidOutput, "%s is not strict JSON: %v", what, err)
	}
	return strict, nil
}
