package http

import (
	"bytes"
	"encoding/json"
	"mime"
	"mime/multipart"
	"net/url"
	"slices"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// readJSONOrForm returns the body as JSON, or nil if it is blank. A form becomes
// an object of strings, with a list for a field that is repeated.
func (c *call) readJSONOrForm() (json.RawMessage, error) {
	body, err := c.readText()
	if body == nil {
		return nil, err
	}
	var fields url.Values
	switch media, parameters, _ := mime.ParseMediaType(c.r.Header.Get("Content-Type")); media {
	case "multipart/form-data":
		fields, err = parseMultipart(body, parameters["boundary"])
	case "application/x-www-form-urlencoded":
		// curl -d labels JSON as a form too. A real form cannot begin with {, [ or ", which a browser escapes.
		if value, err := payload.Normalize(body); err == nil || bytes.ContainsAny(bytes.TrimSpace(body)[:1], `{["`) {
			return value, err
		}
		if fields, err = url.ParseQuery(string(body)); err != nil {
			err = badForm(err.Error())
		}
	default:
		return payload.Normalize(body)
	}
	if err != nil {
		return nil, err
	}
	return formJSON(fields)
}

func parseMultipart(body []byte, boundary string) (url.Values, error) {
	// With room for the whole body, ReadForm writes no temporary file.
	form, err := multipart.NewReader(bytes.NewReader(body), boundary).ReadForm(MaxRequestBytes)
	if err != nil {
		return nil, badForm(err.Error())
	}
	if len(form.File) > 0 {
		return nil, fault.Field("", "a signal's form cannot carry a file; send its text in a field, or a link to it")
	}
	return form.Value, nil
}

func formJSON(fields url.Values) (json.RawMessage, error) {
	object := make(map[string]any, len(fields))
	for name, values := range fields {
		if !utf8.ValidString(name) || slices.ContainsFunc(values, func(v string) bool { return !utf8.ValidString(v) }) {
			return nil, badForm("invalid UTF-8 in the field " + payload.Quote(name))
		}
		if object[name] = values; len(values) == 1 {
			object[name] = values[0]
		}
	}
	return payload.Marshal(object)
}

func badForm(cause string) error {
	return fault.New(fault.Malformed, "invalid_form", "the form cannot be read (%s); send it encoded as UTF-8, or send JSON", payload.CleanText(cause, 200))
}
