package cli

import (
	"encoding/json"
	"fmt"

	"github.com/sluiceflow/sluice/internal/payload"
)

// outputDetail writes a value on one line. It leaves out the headers of an http
// step's reply, which would fill the line before the body began.
func outputDetail(raw json.RawMessage) string {
	var reply struct {
		Status  int               `json:"status"`
		Headers map[string]string `json:"headers"`
		Cookies []string          `json:"cookies"`
		Body    json.RawMessage   `json:"body"`
		Base64  string            `json:"body_base64"`
	}
	switch err := payload.Decode(raw, &reply); {
	case err != nil || reply.Status == 0 || reply.Headers == nil:
		return compact(raw)
	case reply.Base64 != "":
		return fmt.Sprintf("HTTP %d in base64: %s", reply.Status, reply.Base64)
	case payload.IsNull(reply.Body):
		return fmt.Sprintf("HTTP %d", reply.Status)
	}
	return fmt.Sprintf("HTTP %d %s", reply.Status, compact(reply.Body))
}
