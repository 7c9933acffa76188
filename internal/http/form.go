package http

import (
	"bytes"
	"encoding/json"
	"mime/multipart"
	"net/url"
	"slices"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// readCallback returns the body sent to a signal URL as JSON, or nil if it is blank. A form
// becomes an object of strings, with a list for a field that is repeated. Other text
// becomes a string, because the sender is often a service that nobody can correct.
func (c *call) readCallback() (json.RawMessage, error) {
	body, err := c.read()
	if err != nil {
		return nil, err
	}
	return parseCallback(c.r.Header.Get("Content-Type"), body)
}

// parseSourceBody is parseCallback, except that text which is not the JSON or form that it claims
// to be stays text. Its sender would only send it again as it is, and then drop the event.
func parseSourceBody(contentType string, body []byte) (json.RawMessage, error) {
	data, err := parseCallback(contentType, body)
	if fault.Is(err, fault.Malformed) {
		if text := payload.ParseMedia(contentType).Decode(body); utf8.Valid(text) {
			return payload.Marshal(string(text))
		}
	}
	return data, err
}

// parseCallback is readCallback for a body that has been read.
func parseCallback(contentType string, body []byte) (json.RawMessage, error) {
	media := payload.ParseMedia(contentType)
	text := media.Decode(body)
	start := bytes.TrimSpace(text)
	if len(start) == 0 {
		return nil, nil
	}
	if media.Type == "multipart/form-data" {
		fields, err := parseMultipart(body, media.Parameters["boundary"])
		if err != nil {
			return nil, err
		}
		return formJSON(fields)
	}
	// JSON is taken under any label, since curl -d calls it a form.
	value, err := payload.Normalize(payload.ReplaceLoneSurrogates(body))
	if f := fault.As(err); f == nil || f.Kind != fault.Malformed {
		return value, err
	}
	// A real form cannot begin with {, [, " or <, which a browser escapes.
	isForm := media.Type == "application/x-www-form-urlencoded" && start[0] != '<'
	if media.IsJSON() || media.IsNonstandardJSON() || isForm && bytes.ContainsAny(start[:1], `{["`) {
		return payload.Normalize(payload.ReplaceLoneSurrogates(text))
	}
	if isForm {
		if fields, err := url.ParseQuery(string(text)); err == nil {
			return formJSON(fields)
		}
	}
	if !utf8.Valid(text) {
		return nil, fault.New(fault.Malformed, "invalid_json", "the body is neither JSON nor text in UTF-8; name its charset in Content-Type")
	}
	return payload.Marshal(string(text))
}

func parseMultipart(body []byte, boundary string) (url.Values, error) {
	// With room for the whole body, ReadForm writes no temporary file.
	form, err := multipart.NewReader(bytes.NewReader(body), boundary).ReadForm(MaxRequestBytes)
	if err != nil {
		return nil, badForm(err.Error())
	}
	if len(form.File) > 0 {
		return nil, fault.Field("", "the form cannot carry a file; send its text in a field, or a link to it")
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
