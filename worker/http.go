package worker

// Request is what [HTTP] sends. For the other members of an http step, use [Await].
type Request struct {
	URL     string            `json:"url"`
	Method  string            `json:"method,omitzero"` // GET, or POST when there is something to send
	Headers map[string]string `json:"headers,omitzero"`
	Query   map[string]string `json:"query,omitzero"`
	Body    any               `json:"body,omitzero"` // sent as JSON
	Form    map[string]string `json:"form,omitzero"` // in place of a Body
	// AcceptStatus lists the statuses that count as success, besides 2xx.
	AcceptStatus []int    `json:"accept_status,omitzero"`
	Secrets      []Secret `json:"secrets,omitzero"`
	Auth         string   `json:"auth,omitzero"` // a connection, whose token is sent
}

// Secret has Sluice put a stored secret in a request, after Prefix. Set exactly one of Header, Query and Field.
type Secret struct {
	Name   string `json:"name"`
	Header string `json:"header,omitzero"`
	Query  string `json:"query,omitzero"`
	Field  string `json:"field,omitzero"` // a member of the form or the body
	Prefix string `json:"prefix,omitzero"`
}

// Reply is what a request was answered.
type Reply[T any] struct {
	Status  int               `json:"status"`
	Headers map[string]string `json:"headers"` // with names in lower case
	Cookies []string          `json:"cookies"`
	Body    T                 `json:"body"`
	Bytes   []byte            `json:"body_base64"` // in place of a Body that is neither JSON nor text
	Masked  bool              `json:"masked"`      // it held a secret, which became [secret]
}

// HTTP is a step in which Sluice sends a request. The flow's code never sees the
// secrets or the token, and its definition must grant each for the URL's origin. If the status
// is not a success, the error's details are {status, body}.
func HTTP[T any](f *Flow, name string, request Request) *Future[Reply[T]] {
	return Await[Reply[T]](f, name, map[string]any{"http": request})
}
