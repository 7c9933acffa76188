package main

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"

	"github.com/sluiceflow/sluice/examples/internal/example"
)

type mail struct{ To, Subject, Approve, Reject string }

// mailer stands in for a mail service, its link scanner, and the people who read the mail.
type mailer struct {
	mu      sync.Mutex
	inboxes map[string][]mail
	readers map[string]func(mail)
}

func newMailer() *mailer {
	return &mailer{inboxes: map[string][]mail{}, readers: map[string]func(mail){}}
}

func (p *mailer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var m mail
	if err := json.NewDecoder(r.Body).Decode(&m); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.inboxes[m.To] = append(p.inboxes[m.To], m)
	visit(r.Context(), http.MethodGet, m.Approve)
	visit(r.Context(), http.MethodGet, m.Reject)
	example.Say("mail", "%q to %s; a scanner opens both links", m.Subject, m.To)
	p.readers[m.To](m)
}

// onMail sets what the owner of an address does with each mail.
func (p *mailer) onMail(to string, read func(mail)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.readers[to] = read
}

func (p *mailer) newest(to string) mail {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.inboxes[to][len(p.inboxes[to])-1]
}

func (p *mailer) subjects(to string) (subjects []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, m := range p.inboxes[to] {
		subjects = append(subjects, m.Subject)
	}
	return subjects
}

// press does what the button on a link's page does. It needs no key.
func press(ctx context.Context, who, label, link string) int {
	status := visit(ctx, http.MethodPost, link)
	example.Say(who, "opens the %s link and presses its button: %d %s", label, status, http.StatusText(status))
	return status
}

// visit returns the status of the answer, or 0 if there was none.
func visit(ctx context.Context, method, link string) int {
	req, err := http.NewRequestWithContext(ctx, method, link, nil)
	if err == nil {
		var resp *http.Response
		if resp, err = http.DefaultClient.Do(req); err == nil {
			defer resp.Body.Close()
			return resp.StatusCode
		}
	}
	example.Say("browser", "%v; is the server's SLUICE_PUBLIC_URL right?", err)
	return 0
}
