package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/examples/internal/example"
)

const (
	pageSize = 25
	burst    = 20 // changes, all on the first page
)

var tenants = map[string]int{"acme": 100, "globex": 60} // and how many contacts they have

type contact struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

// crm stands in for a vendor's paginated API.
type crm struct {
	opened time.Time
	// The answer with acme's second page waits between these two, so that the story can cut in.
	halfway, resumed     chan struct{}
	reachHalfway, resume func()

	mu       sync.Mutex
	contacts map[string][]contact
	pages    map[string][]int
	early    int
}

func newCRM() *crm {
	c := &crm{
		opened: time.Now(), halfway: make(chan struct{}), resumed: make(chan struct{}),
		contacts: map[string][]contact{}, pages: map[string][]int{},
	}
	c.reachHalfway = sync.OnceFunc(func() { close(c.halfway) })
	c.resume = sync.OnceFunc(func() { close(c.resumed) })
	for tenant, n := range tenants {
		for id := range n {
			c.contacts[tenant] = append(c.contacts[tenant], contact{ID: id, Name: fmt.Sprint("Contact ", id)})
		}
	}
	return c
}

func (c *crm) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /tenants/{tenant}/contacts", func(w http.ResponseWriter, r *http.Request) {
		tenant := r.PathValue("tenant")
		from, _ := strconv.Atoi(r.FormValue("cursor")) // the first page has none
		page := c.read(tenant, from)
		if tenant == "acme" && from == pageSize {
			c.reachHalfway()
			select {
			case <-c.resumed:
			case <-r.Context().Done():
			}
		}
		reply(w, page)
	})
	return mux
}

func (c *crm) read(tenant string, from int) map[string]any {
	c.mu.Lock()
	defer c.mu.Unlock()
	// Sluice counts a request as it leaves, and the way here takes a varying time.
	// So the one sure test is how many windows have begun since we opened.
	if windows := time.Since(c.opened).Milliseconds()/crmRate.PerMs + 1; int64(len(c.pages[tenant])) >= windows*crmRate.Count {
		c.early++
	}
	c.pages[tenant] = append(c.pages[tenant], from/pageSize+1)
	example.Say("crm", "page %d of %s", from/pageSize+1, tenant)

	all := c.contacts[tenant]
	to := min(from+pageSize, len(all))
	page := map[string]any{"contacts": append([]contact{}, all[from:to]...)}
	if to < len(all) {
		page["next"] = strconv.Itoa(to)
	}
	return page
}

func (c *crm) edit(tenant string, id int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.contacts[tenant][id].Name += " (edited)"
}

func (c *crm) pagesRead(tenant string) []int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.pages[tenant]
}

func (c *crm) earlyRequests() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.early
}

func (c *crm) snapshot() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return fmt.Sprint(c.contacts)
}

func reply(w http.ResponseWriter, body any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body)
}
