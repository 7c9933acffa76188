package flowtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/payload"
)

// A history never holds a stored secret. These find the credentials that a flow has met in its data.
const credentialWords = `authorization|cookies?|passw(?:or)?d|passphrase|secret|token|credentials?|signature|(?:api|access|private|secret)[-_]?key`

var (
	credentialName = regexp.MustCompile(`(?i)(?:` + credentialWords + `)$`)

	// credentialsInText match a credential as their first group.
	credentialsInText = map[string]*regexp.Regexp{
		"signed URLs":       regexp.MustCompile(`https?://[^\s"]*?/(?:s|streams)/([\w.~-]{32,}(?:\?link=[\w.~-]+)?)`),
		"passwords in URLs": regexp.MustCompile(`://[^\s/:@"]*:([^\s/@"]+)@`),
		"tokens in text": regexp.MustCompile(
			`(?i)(?:\bbearer |(?:` + credentialWords + `)"\s*:\s*"|(?:` + credentialWords + `)=)([^\s"&]{8,})`),
	}
)

// A credential is also sought under other names, unless it is so short that it would be found by chance.
const (
	minWholeBytes = 4 // as a whole string
	minPartBytes  = 8 // within one
)

// redactor replaces each credential with a name of its own, the same everywhere, so that values which were equal stay so.
type redactor struct {
	names    map[string]string
	found    map[string]bool // what kinds of credential, for the user
	replacer *strings.Replacer
}

// redact cleans a test file's JSON, and says what it has replaced.
func redact(file json.RawMessage) (json.RawMessage, []string) {
	r := &redactor{names: map[string]string{}, found: map[string]bool{}}
	r.rewrite(node{Raw: file}, "", r.note)
	var pairs []string
	longestFirst := func(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b)) }
	for _, credential := range slices.SortedFunc(maps.Keys(r.names), longestFirst) {
		if name := r.names[credential]; len(credential) >= minPartBytes {
			pairs = append(pairs, credential, name, url.QueryEscape(credential), name)
		}
	}
	r.replacer = strings.NewReplacer(pairs...)
	return r.rewrite(node{Raw: file}, "", r.replace), slices.Sorted(maps.Keys(r.found))
}

// rewrite passes each string through edit, with the name of the credential field that it is in, if any.
func (r *redactor) rewrite(n node, field string, edit func(text, field string) string) json.RawMessage {
	isObject := payload.IsObject(n.Raw)
	switch {
	case payload.IsString(n.Raw):
		return mustMarshal(edit(payload.Unquote(n.Raw), field))
	case !isObject && !payload.IsArray(n.Raw):
		return n.Raw
	}
	namesSteps := n.Pointer == "/tests/0/stand_ins" || n.Pointer == "/tests/0/expect/call_counts"
	out := []byte{n.Raw[0]}
	for name, child := range n.Children() {
		if len(out) > 1 {
			out = append(out, ',')
		}
		inner := field
		if isObject {
			if out = append(append(out, mustMarshal(name)...), ':'); !namesSteps && credentialName.MatchString(name) {
				inner = name
			}
		}
		if name == "output" || name == "value" || name == "body" {
			inner = cmp.Or(inner, credentialStep(n.Pointer, child))
		}
		out = append(out, r.rewrite(child, inner, edit)...)
	}
	return append(out, n.Raw[len(n.Raw)-1])
}

var answerPointer = regexp.MustCompile(`^/tests/0/stand_ins/([^/]+)(?:/\d+)?$`)

// credentialStep returns the name of a step such as fetch_token, if all that it answers is one string.
func credentialStep(pointer string, answer node) string {
	if match := answerPointer.FindStringSubmatch(pointer); match != nil && payload.IsString(answer.Raw) && credentialName.MatchString(match[1]) {
		return lastName(match[1])
	}
	return ""
}

func (r *redactor) note(text, field string) string {
	if field != "" {
		r.add(text, field)
	}
	for _, kind := range slices.Sorted(maps.Keys(credentialsInText)) {
		for _, match := range credentialsInText[kind].FindAllStringSubmatch(text, -1) {
			r.add(match[1], kind)
		}
	}
	return text
}

func (r *redactor) add(credential, kind string) {
	// The mask of a stored secret stays, since the core acts on it.
	if credential == "" || strings.HasSuffix(credential, "[secret]") {
		return
	}
	if r.found[kind] = true; r.names[credential] == "" {
		r.names[credential] = fmt.Sprint("redacted-", len(r.names)+1)
	}
}

func (r *redactor) replace(text, field string) string {
	if name := r.names[text]; name != "" && (field != "" || len(text) >= minWholeBytes) {
		return name
	}
	password := credentialsInText["passwords in URLs"] // it may be too short for the replacer
	return r.replacer.Replace(password.ReplaceAllStringFunc(text, func(match string) string {
		credential := password.FindStringSubmatch(match)[1]
		return strings.TrimSuffix(match, credential+"@") + cmp.Or(r.names[credential], credential) + "@"
	}))
}
