package definition

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
)

// KindHTTP sends a request.
const KindHTTP Kind = "http"

// HTTP is an http step.
type HTTP struct {
	noLists
	Request  *expr.Template            // of every member but usage, from expr.CompileRequest
	Usage    Field[map[string]float64] // by dimension; it reads result
	UsesTier bool                      // fallback_policy applies only then
	HasAuth  bool                      // as a written member, because data must not choose where a token goes
}

var httpFields = []string{"url", "method", "headers", "auth", "query", "body", "body_base64", "form", "multipart", "accept_status", "parse", "usage"}

func compileHTTP(c *compiler, step *Step, n node, s scope) Action {
	h, known := new(HTTP), httpFields
	if c.literal {
		known = slices.Concat(known, []string{"secrets"})
	}
	if c.computed(n) {
		c.checkOneExpression(n)
		c.noteComputedRequest(n)
		c.warnOfComputedAuth(n)
	} else if o := c.object(n, known); o.ok() {
		c.precheckRequest(o)
		h.HasAuth = c.auth(o)
		h.Usage = c.usage(o.get("usage"), s.with("result"))
		if c.literal && o.get("secrets").given() {
			h.Request = c.requestWithSecrets(o)
			return h
		}
		n.raw = requestOf(n.raw)
	}
	h.Request, _ = c.template(n, expr.CompileRequest)
	c.checkRefs(n, h.Request, s.with("secrets"))
	h.UsesTier = readsTier(h.Request) || readsTier(step.Limits.template)
	return h
}

// requestOf returns an http object without its usage, and without the members
// that are written as null, which means absent.
func requestOf(object []byte) []byte {
	var kept [][]byte
	for key, value := range payload.Members(object) {
		if !payload.StringEquals(key, "usage") && !payload.IsNull(value) {
			kept = append(kept, slices.Concat(key, []byte(":"), value))
		}
	}
	return slices.Concat([]byte("{"), bytes.Join(kept, []byte(",")), []byte("}"))
}

func (c *compiler) usage(n node, s scope) Field[map[string]float64] {
	before := len(c.faults)
	for _, amount := range c.writtenMembers(n) {
		precheck(c, amount, parseAmount)
	}
	return precheckedField(c, n, s, before, optional(nil, parseUsage))
}

func readsTier(t *expr.Template) bool {
	return t != nil && slices.ContainsFunc(t.Refs(), func(ref expr.Ref) bool { return ref.Variable == "tier" })
}

// precheckRequest checks the parts of a request that are constants.
func (c *compiler) precheckRequest(o object) {
	if address := c.need(o, "url"); c.computed(address) {
		c.refuse(address, checkURLStart(payload.Unquote(address.raw)))
	} else {
		precheck(c, address, textThat(checkURL))
	}
	precheck(c, o.get("method"), textThat(checkMethod))
	for _, header := range c.writtenMembers(o.get("headers")) {
		if !httpguts.ValidHeaderFieldName(header.name) {
			c.report(header.pointer, "%s is not a header name; use letters, digits and -", payload.Quote(header.name))
		}
		precheck(c, header, oneOrMany(textThat(checkHeaderValue)))
	}
	for _, parameter := range slices.Concat(c.writtenMembers(o.get("query")), c.writtenMembers(o.get("form"))) {
		precheck(c, parameter, oneOrMany(parseText))
	}
	c.precheckBody(o)
	precheck(c, o.get("parse"), textThat(checkParse))
	if accept := o.get("accept_status"); !c.computed(accept) {
		for _, status := range c.items(accept, "a list of statuses, such as [404]") {
			precheck(c, status, parseStatus)
		}
	}
}

// auth checks a request's connection, and reports whether it has one.
func (c *compiler) auth(o object) bool {
	n := o.get("auth")
	if !n.given() {
		return false
	}
	precheck(c, n, nameOf("connection"))
	if hasMember(o.get("headers").raw, "Authorization", strings.EqualFold) {
		c.report(n.pointer, "auth sets the Authorization header, and so does headers; remove one")
	}
	if c.literal && payload.IsString(n.raw) {
		c.secretUses = append(c.secretUses, SecretUse{Kind: grantsConnection, Name: payload.Unquote(n.raw), Origin: c.originFor(o, "auth"), Pointer: n.pointer})
	}
	return true
}

func (c *compiler) precheckBody(o object) {
	first := ""
	for _, name := range []string{"body", "body_base64", "form", "multipart"} {
		switch {
		case !o.get(name).given():
		case first == "":
			first = name
		default:
			c.report(o.get(name).pointer, "a request has %s or %s, not both; remove one", first, name)
		}
	}
	precheck(c, o.get("body_base64"), textThat(checkBase64))
	for _, member := range c.writtenMembers(o.get("multipart")) {
		parts := []node{member}
		if payload.IsArray(member.raw) {
			parts = c.items(member, "a list of parts")
		}
		for _, part := range parts {
			c.precheckPart(part)
		}
	}
}

var partFields = []string{"filename", "content_type", "body", "body_base64"}

func (c *compiler) precheckPart(n node) {
	if !payload.IsObject(n.raw) {
		precheck(c, n, parseText)
		return
	}
	part := c.object(n, partFields)
	if part.get("body").given() == part.get("body_base64").given() {
		c.report(n.pointer, "a part that is an object needs either body or body_base64")
	}
	precheck(c, part.get("body_base64"), textThat(checkBase64))
	precheck(c, part.get("filename"), textThat(checkHeaderValue))
	precheck(c, part.get("content_type"), textThat(checkHeaderValue))
}

func checkBase64(text string) error {
	if _, err := base64.StdEncoding.DecodeString(text); err != nil {
		return errors.New("must be standard base64 with its padding; to send text, use body")
	}
	return nil
}

func checkParse(text string) error {
	if text != "json" && text != "bytes" {
		return fmt.Errorf("must be json or bytes, not %s", payload.Quote(text))
	}
	return nil
}

// writtenMembers lists an object's members, unless it is absent or computed.
func (c *compiler) writtenMembers(n node) (members []node) {
	if !n.given() || c.computed(n) {
		c.checkOneExpression(n)
		return nil
	}
	o := c.entries(n)
	for _, name := range o.names {
		members = append(members, o.get(name))
	}
	return members
}

var errScheme = errors.New("must start with http:// or https://")

// checkURLStart checks the text before a URL's first expression.
func checkURLStart(template string) error {
	start, _, _ := strings.Cut(strings.ToLower(template), "${")
	for _, scheme := range []string{"http://", "https://"} {
		if strings.HasPrefix(start, scheme) || strings.HasPrefix(scheme, start) {
			return nil
		}
	}
	return errScheme
}

func checkURL(text string) error {
	u, err := url.Parse(strings.TrimSpace(text))
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("is not a URL: %s", payload.CleanText(failed.Err.Error(), MaxNameBytes))
	}
	if !payload.IsHTTPURL(u) {
		return errScheme
	}
	if !payload.HasValidPort(u) || u.Hostname() == "" {
		return errors.New("needs a host after the //, with a port of at most 65535")
	}
	return nil
}

var commonMethods = []string{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}

// rareMethods come from WebDAV, caches and newer standards.
var rareMethods = []string{
	"QUERY", "SEARCH", "REPORT", "PURGE", "TRACE", "LINK", "UNLINK", "MERGE",
	"COPY", "MOVE", "LOCK", "UNLOCK", "MKCOL", "MKCALENDAR", "PROPFIND", "PROPPATCH",
}

func checkMethod(method string) error {
	if upper := strings.ToUpper(method); slices.Contains(commonMethods, upper) || slices.Contains(rareMethods, upper) {
		return nil
	}
	return fmt.Errorf("must be an HTTP method such as %s, not %s", strings.Join(commonMethods, ", "), payload.Quote(method))
}

func checkHeaderValue(value string) error {
	if !httpguts.ValidHeaderFieldValue(value) {
		return errors.New("must not hold a line break or another control character; start a block with >-")
	}
	return nil
}

// oneOrMany also lets parse's value be repeated in a list.
func oneOrMany(parse parser[string]) parser[string] {
	return func(raw json.RawMessage) (string, error) {
		if !payload.IsArray(raw) {
			return parse(raw)
		}
		for item := range payload.Items(raw) {
			if _, err := optional("", parse)(item); err != nil {
				return "", fmt.Errorf("has an entry that %w", err)
			}
		}
		return "", nil
	}
}

func parseStatus(raw json.RawMessage) (int, error) {
	status, err := payload.IntInRange(raw, 100, 599)
	return int(status), err
}

func parseAmount(raw json.RawMessage) (float64, error) {
	amount, err := strconv.ParseFloat(string(raw), 64)
	if err != nil || amount < 0 {
		return 0, wrongType("a finite number from 0 up", raw)
	}
	return amount, nil
}

func parseUsage(raw json.RawMessage) (map[string]float64, error) {
	members, err := parseMembers(raw, nil)
	if err != nil {
		return nil, err
	}
	if len(members) > MaxDimensions {
		return nil, fmt.Errorf("has %d dimensions and the limit is %d", len(members), MaxDimensions)
	}
	usage := make(map[string]float64, len(members))
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if err := payload.CheckName("dimension", name); err != nil {
			return nil, fmt.Errorf("is not usable: %w", err)
		}
		if usage[name], err = parseMember(members, name, parseAmount); err != nil {
			return nil, err
		}
	}
	return usage, nil
}
