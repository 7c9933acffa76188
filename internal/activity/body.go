package activity

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/http/httpguts"

	"github.com/sluiceflow/sluice/internal/payload"
)

const bytesType = "application/octet-stream"

func (f requestFields) bodies() []json.RawMessage {
	return []json.RawMessage{f.Body, f.BodyBase64, f.Form, f.Multipart}
}

// hasBody counts a body that an expression gave as null.
func (f requestFields) hasBody() bool {
	return slices.ContainsFunc(f.bodies(), func(raw json.RawMessage) bool { return raw != nil })
}

// body returns what to send, and sets its Content-Type unless the step has.
func (f requestFields) body(method string, header http.Header) ([]byte, error) {
	given := slices.DeleteFunc(f.bodies(), func(raw json.RawMessage) bool { return payload.IsNull(raw) })
	switch {
	case len(given) > 1:
		return nil, errors.New("two of body, body_base64, form and multipart are given; give one, not both")
	case !payload.IsNull(f.Form):
		form, err := encodePairs("form", f.Form, url.QueryEscape)
		setDefault(header, "Content-Type", "application/x-www-form-urlencoded")
		return []byte(form), err
	case !payload.IsNull(f.BodyBase64):
		setDefault(header, "Content-Type", bytesType)
		return decodeBase64("body_base64", f.BodyBase64)
	case !payload.IsNull(f.Multipart):
		return encodeMultipart(f.Multipart, header)
	case f.Body == nil && f.BodyBase64 != nil: // an upload of nothing would replace the file
		return nil, errors.New("body_base64 is null; give an empty string to send no bytes")
	case f.Body == nil, payload.IsNull(f.Body) && (method == http.MethodGet || method == http.MethodHead):
		return nil, nil
	}
	if payload.IsString(f.Body) && header.Get("Content-Type") != "" {
		return []byte(payload.Unquote(f.Body)), nil
	}
	setDefault(header, "Content-Type", "application/json")
	return f.Body, nil
}

func decodeBase64(field string, raw json.RawMessage) ([]byte, error) {
	if !payload.IsString(raw) {
		return nil, fmt.Errorf("%s must be a string, not %s", field, payload.TypeName(raw))
	}
	data, err := base64.StdEncoding.DecodeString(payload.Unquote(raw))
	if err != nil {
		return nil, fmt.Errorf("%s must be standard base64 with its padding: %w", field, err) // the error has only an offset
	}
	return data, nil
}

// encodeMultipart writes the parts in the order of the object's members. The same
// parts give the same bytes, since a server may compare the attempts of one idempotency key.
func encodeMultipart(object json.RawMessage, header http.Header) ([]byte, error) {
	if !payload.IsObject(object) {
		return nil, fmt.Errorf("multipart must be an object, not %s", payload.TypeName(object))
	}
	var body bytes.Buffer
	w, hash := multipart.NewWriter(&body), sha256.Sum256(object)
	if err := w.SetBoundary(hex.EncodeToString(hash[:24])); err != nil { // no part can hold a hash of itself
		return nil, err
	}
	for key, member := range payload.Members(object) {
		for _, item := range itemsOf(member) {
			p, err := partOf(payload.Unquote(key), item)
			if err == nil {
				err = p.writeTo(w)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	// A step may choose another type, such as multipart/related, but cannot know the boundary.
	mediaType, parameters, err := mime.ParseMediaType(cmp.Or(header.Get("Content-Type"), "multipart/form-data"))
	if err != nil || !strings.HasPrefix(mediaType, "multipart/") {
		return nil, errors.New("beside multipart, a Content-Type must be a multipart type; give a file's type as its content_type")
	}
	parameters["boundary"] = w.Boundary()
	header.Set("Content-Type", mime.FormatMediaType(mediaType, parameters))
	err = w.Close()
	return body.Bytes(), err
}

// part is a field or a file of a multipart body.
type part struct {
	name, filename, contentType string
	content                     []byte
}

func partOf(name string, raw json.RawMessage) (p part, err error) {
	field := "multipart." + name
	if payload.IsArray(raw) {
		return p, fmt.Errorf("%s holds a list within a list", field)
	}
	if !payload.IsObject(raw) {
		return part{name: name, content: []byte(textOf(raw))}, nil
	}
	p.name = name
	var body, bodyBase64 json.RawMessage
	for key, value := range payload.Members(raw) {
		switch member := payload.Unquote(key); {
		case payload.IsNull(value):
		case member == "filename":
			p.filename = textOf(value)
		case member == "content_type":
			p.contentType = textOf(value)
		case member == "body":
			body = value
		case member == "body_base64":
			bodyBase64 = value
		default:
			return p, fmt.Errorf("%s may have only filename, content_type, body and body_base64; put a JSON value in its body", field)
		}
	}
	switch {
	case (body == nil) == (bodyBase64 == nil):
		return p, fmt.Errorf("%s must have either body or body_base64", field)
	case bodyBase64 != nil:
		// Servers take a part without a file name for text.
		p.filename, p.contentType = cmp.Or(p.filename, name), cmp.Or(p.contentType, bytesType)
		p.content, err = decodeBase64(field+".body_base64", bodyBase64)
	case payload.IsString(body):
		p.content = []byte(payload.Unquote(body))
	default:
		p.content, p.contentType = body, cmp.Or(p.contentType, "application/json")
	}
	return p, err
}

// quoteInDisposition escapes as browsers do, which is what servers undo.
var quoteInDisposition = strings.NewReplacer(`"`, "%22", `\`, `\\`)

func (p part) writeTo(w *multipart.Writer) error {
	if strings.ContainsFunc(p.name+p.filename, unicode.IsControl) || !httpguts.ValidHeaderFieldValue(p.contentType) {
		return errors.New("a name, filename or content_type in multipart holds a line break or another control character")
	}
	disposition := `form-data; name="` + quoteInDisposition.Replace(p.name) + `"`
	if p.filename != "" {
		disposition += `; filename="` + quoteInDisposition.Replace(p.filename) + `"`
	}
	header := textproto.MIMEHeader{"Content-Disposition": {disposition}}
	if p.contentType != "" {
		header.Set("Content-Type", p.contentType)
	}
	content, err := w.CreatePart(header)
	if err == nil {
		_, err = content.Write(p.content)
	}
	return err
}
