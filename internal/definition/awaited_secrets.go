package definition

import (
	"bytes"
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
)

// A worker's key cannot read secrets, and must not gain them by sending one to a server of its
// own. So a definition grants each secret to an activity step, for the origins that may get it.
// The worker says only where in the request it goes: an expression could tell it bit by bit.
// A connection's token is granted in the same way.

// MaxRequestSecrets is the most secrets in one awaited request.
const MaxRequestSecrets = 16

const anyOrigin = "*"

// The kinds of thing that are granted.
const (
	grantsSecret     = "secret"
	grantsConnection = "connection"
)

// Grants lists, by secret or connection, the origins to which the requests that a task awaits may send it.
type Grants map[string][]string

// SecretUse is a secret, or a connection's token, that an awaited request sends.
type SecretUse struct{ Kind, Name, Origin, Pointer string }

// Allows reports whether a use is granted.
func (g Grants) Allows(use SecretUse) bool {
	return slices.Contains(g[use.Name], use.Origin) || slices.Contains(g[use.Name], anyOrigin)
}

func (c *compiler) grants(kind string, n node) Grants {
	if !n.given() {
		return nil
	}
	if c.literal {
		c.report(n.pointer, "only a definition can grant %ss, and not a task that awaits this step", kind)
	}
	o, grants := c.entries(n), Grants{}
	for _, secret := range o.names {
		member := o.get(secret)
		if err := payload.CheckName(kind, secret); err != nil {
			c.report(member.pointer, "%v", err)
		}
		origins := []node{c.need(o, secret)}
		if payload.IsArray(member.raw) {
			origins = c.items(member, "a list of origins")
		}
		for _, written := range origins {
			text, ok := c.text(written)
			origin, bare := originOf(text)
			switch {
			case text == anyOrigin:
				grants[secret] = append(grants[secret], anyOrigin)
			case bare:
				grants[secret] = append(grants[secret], origin)
			case ok:
				c.report(written.pointer, `a %s is granted for an origin such as https://pay.example, with no path or expression, or for "*", and not for %s`,
					kind, payload.Quote(text))
			}
		}
	}
	return grants
}

// originOf returns a URL's scheme, host and any unusual port, and whether the URL is no more than that.
func originOf(address string) (origin string, bare bool) {
	if checkURL(address) != nil {
		return "", false
	}
	u, _ := url.Parse(strings.TrimSpace(address)) // checkURL has parsed it
	host := strings.TrimSuffix(strings.Map(lowerASCII, u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	bare = u.User == nil && (u.Path == "" || u.Path == "/") && u.RawQuery == "" && u.Fragment == "" && !strings.ContainsAny(host, "*$")
	return u.Scheme + "://" + host, bare
}

// originFor returns where an awaited request sends what one of its members adds.
func (c *compiler) originFor(o object, member string) string {
	if hasMember(o.get("headers").raw, "Host", strings.EqualFold) {
		c.report(o.get("headers").pointer, "a request with %s cannot set Host, which could take it to another server", member)
	}
	address, _ := c.text(o.get("url"))
	origin, _ := originOf(address)
	return origin
}

// lowerASCII leaves other letters alone. Unicode lowers İ to i, but a host with İ is another host.
func lowerASCII(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return r - 'A' + 'a'
	}
	return r
}

// requestWithSecrets compiles an awaited request, in which only its secrets are expressions.
func (c *compiler) requestWithSecrets(o object) *expr.Template {
	entries := c.items(o.get("secrets"), "a list of secrets to send")
	if len(entries) > MaxRequestSecrets {
		c.report(o.get("secrets").pointer, "a request may send %d secrets, and this has %d", MaxRequestSecrets, len(entries))
		return expr.Literal(nil)
	}
	origin := c.originFor(o, "secrets")
	members := map[string][]byte{}
	for name, raw := range o.members {
		if name != "usage" && name != "secrets" && !payload.IsNull(raw) {
			members[name] = escapeExpressions(raw)
		}
	}
	for _, entry := range entries {
		if secret, ok := c.placeSecret(entry, members); ok {
			c.secretUses = append(c.secretUses, SecretUse{Kind: grantsSecret, Name: secret, Origin: origin, Pointer: entry.pointer})
		}
	}
	request := []byte("{}")
	for _, name := range httpFields {
		if raw := members[name]; raw != nil {
			request = withMember(request, name, raw)
		}
	}
	template, faults := expr.CompileRequest(request)
	for _, f := range faults {
		c.report(o.pointer+f.Pointer, "%s", f.Message)
	}
	return template
}

// placeSecret adds one secret's expression to the members of a request.
func (c *compiler) placeSecret(entry node, members map[string][]byte) (secret string, ok bool) {
	before := len(c.faults)
	o := c.object(entry, []string{"name", "header", "query", "field", "prefix"})
	secret, named := c.text(c.need(o, "name"))
	if err := payload.CheckName("secret", secret); named && err != nil {
		c.report(o.get("name").pointer, "%v", err)
	}
	prefix, _ := c.text(o.get("prefix"))
	places := slices.DeleteFunc([]node{o.get("header"), o.get("query"), o.get("field")}, func(n node) bool { return !n.given() })
	if len(places) != 1 {
		c.report(entry.pointer, "a secret needs exactly one of header, query and field, to say where it goes")
		return "", false
	}
	place := places[0]
	key, _ := c.text(place)
	target, same := "query", func(a, b string) bool { return a == b }
	switch {
	case place.name == "header":
		target, same = "headers", strings.EqualFold
	case place.name == "field" && members["form"] != nil:
		target = "form"
	case place.name == "field":
		target = "body"
	}
	switch {
	case target == "headers" && strings.EqualFold(key, "Host"):
		c.report(place.pointer, "a secret cannot be the Host header")
	case target == "body" && !payload.IsObject(members[target]):
		c.report(place.pointer, "a secret's field needs a form, or a body that is an object")
	case hasMember(members[target], key, same):
		c.report(place.pointer, "%s already has %s; a secret takes a place of its own, and its prefix comes before it", target, payload.Quote(key))
	}
	if len(c.faults) > before {
		return "", false
	}
	text := escapeText(prefix)
	if stem := strings.TrimRight(text, "$"); stem != text { // a $ would escape the expression after it
		text = fmt.Sprintf(`%s${"%s"}`, stem, text[len(stem):])
	}
	object := cmp.Or(string(members[target]), "{}")
	members[target] = withMember([]byte(object), key, jsonOf(fmt.Sprintf(`%s${secrets["%s"]}`, text, secret)))
	return secret, true
}

func hasMember(object []byte, name string, same func(a, b string) bool) bool {
	if payload.IsObject(object) {
		for key := range payload.Members(object) {
			if same(payload.Unquote(key), name) {
				return true
			}
		}
	}
	return false
}

// withMember adds a member to the end of an object.
func withMember(object []byte, name string, value []byte) []byte {
	open := bytes.TrimSpace(bytes.TrimSuffix(bytes.TrimSpace(object), []byte("}")))
	separator := ","
	if len(open) == 1 {
		separator = ""
	}
	return slices.Concat(open, []byte(separator), jsonOf(name), []byte(":"), value, []byte("}"))
}

func escapeText(text string) string { return strings.ReplaceAll(text, "${", "$${") }

// escapeExpressions returns the template that gives some JSON as it is.
func escapeExpressions(raw []byte) (escaped []byte) {
	copied := 0
	payload.Node{Raw: raw}.Walk(func(n payload.Node) bool {
		if !payload.IsString(n.Raw) {
			return bytes.ContainsAny(n.Raw, `$\`)
		}
		if text := payload.Unquote(n.Raw); strings.Contains(text, "${") {
			escaped = append(append(escaped, raw[copied:n.Offset]...), jsonOf(escapeText(text))...)
			copied = n.Offset + len(n.Raw)
		}
		return false
	})
	return append(escaped, raw[copied:]...)
}
