package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/client"
)

func init() {
	register("memory", "the api's peak under large bodies, large answers and many clients", apiMemory)
}

// crowd is many clients of one api.
type crowd struct {
	*sluice
	http *http.Client

	mu       sync.Mutex
	statuses map[int]int
	stalled  []net.Conn
}

// send makes n requests at once, and counts their statuses.
func (c *crowd) send(n int, method, path, body string) {
	var all sync.WaitGroup
	for range n {
		all.Go(func() {
			request, _ := http.NewRequestWithContext(c.ctx, method, "http://"+c.address+path, strings.NewReader(body))
			request.Header.Set("Authorization", "Bearer "+operatorKey)
			reply, err := c.http.Do(request)
			status := 0 // the connection failed
			if err == nil {
				_, _ = io.Copy(io.Discard, reply.Body)
				_ = reply.Body.Close()
				if status = reply.StatusCode; status == http.StatusServiceUnavailable && reply.Header.Get("Retry-After") == "" {
					c.fail(fmt.Errorf("%s %s was answered 503 without Retry-After", method, path))
				}
			}
			c.mu.Lock()
			defer c.mu.Unlock()
			c.statuses[status]++
		})
	}
	all.Wait()
}

// stall opens n connections that send a request's line and then rest, and never read.
func (c *crowd) stall(n int, line, rest string) {
	text := []byte(line + " HTTP/1.1\r\nHost: sluice\r\nAuthorization: Bearer " + operatorKey + "\r\n" + rest)
	for range n {
		conn, err := net.Dial("tcp", c.address)
		c.check(err)
		_ = conn.(*net.TCPConn).SetReadBuffer(4096)
		_, _ = conn.Write(text) // the api may refuse it and close
		c.stalled = append(c.stalled, conn)
	}
}

func apiMemory(l *lab) {
	const size, limitMiB = 4_000_000, 512
	text := `"` + strings.Repeat("0123456789", size/10) + `"`
	start := func(definition, rest string) string { return `{"definition":"` + definition + `",` + rest + `}` }
	var labels strings.Builder
	for i := 0; labels.Len() < 15<<20; i++ {
		fmt.Fprintf(&labels, `"%x":"",`, i)
	}
	batch := `{"flows":[` + strings.Repeat(`{"definition":"parked"},`, 999) + `{"definition":"parked"}]}`

	s := l.deploy(1)
	defer s.close()
	s.defineEchoes(3)
	s.define("parked", `steps: [{name: a, wait: {signal: go}}]`)
	s.define("counted", `steps: [{name: a, set: "${size(input)}"}]`)
	s.define("growing", `steps: [{name: a, set: "`+text[1:500_000]+`"}, {name: b, set: "${steps.a + steps.a + steps.a}"}, {name: c, wait: {signal: go}}]`)
	s.define("job", `steps: [{name: a, activity: {name: job, input: "${input}"}}]`)
	large := "/v1/flows/" + s.runFlow("echoes", text).ID
	_, _, err := s.client.StartFlow(l.ctx, client.Start{ID: new("parked"), Definition: "parked"}, nil)
	l.check(err)
	for range 30 {
		s.startMany(1, client.Start{Definition: "job", Input: json.RawMessage(text)})
	}

	for _, scene := range []struct {
		what string
		run  func(*crowd)
	}{
		{"200 reads of a history with 4 MB payloads", func(c *crowd) { c.send(200, "GET", large+"/history", "") }},
		{"40 starts of 4 MB", func(c *crowd) { c.send(40, "POST", "/v1/flows", start("parked", `"input":`+text)) }},
		{"100 streams that end in 4 MB", func(c *crowd) { c.send(100, "GET", large+"/stream", "") }},
		{"100 claims of 4 MB inputs", func(c *crowd) {
			c.send(100, "POST", "/v1/tasks/claim", `{"worker":"w","activities":["job"],"max_tasks":4,"lease_ms":600000}`)
		}},
		{"bodies of millions of small values", func(c *crowd) {
			c.send(4, "POST", "/v1/flows", start("counted", `"input":[`+strings.Repeat("0,", size/2)+`0]`))
			c.send(3, "POST", "/v1/flows", start("parked", `"labels":{`+labels.String()+`"":""}`))
			c.send(2, "POST", "/v1/flows/parked/signals/other", `{`+labels.String()+`"":""}`)
		}},
		{"500 small starts that each make 2 MB", func(c *crowd) { c.send(500, "POST", "/v1/flows", `{"definition":"growing"}`) }},
		{"60 batches of 1,000 starts", func(c *crowd) { c.send(60, "POST", "/v1/flow-batches", batch) }},
		{"8,000 clients that wait, stall or send large headers, beside large requests", func(c *crowd) {
			c.stall(80, "GET "+large+"/history", "\r\n")
			c.stall(10, "POST /v1/flows", "Content-Length: 4000000\r\n\r\n"+text[:1<<20])
			c.stall(3600, "GET /v1/flows/parked/stream", "\r\n")
			c.send(20, "POST", "/v1/flows", start("parked", `"input":`+text))
			c.send(1, "POST", "/v1/flows", start("parked", `"input":{`+labels.String()+`"":""}`))
			c.stall(1200, "POST /v1/tasks/claim", "Content-Length: 53\r\n\r\n"+`{"worker":"w","activities":["other"],"wait_ms":60000}`)
			c.stall(1100, "GET /v1/flows/parked?wait_ms=60000", "\r\n")
			c.stall(2000, "GET /v1/flows", strings.Repeat("X-Padding: "+strings.Repeat("x", 50)+"\r\n", 900))
			c.sleep(2 * time.Second)
		}},
	} {
		s.restart() // for a peak of its own
		c := &crowd{sluice: s, http: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}, statuses: map[int]int{}}
		began := time.Now()
		scene.run(c)
		peakMiB := megabytes(s.processes[0].Process.Pid, "VmHWM") * 1e6 / (1 << 20)
		var answers []string
		for _, status := range slices.Sorted(maps.Keys(c.statuses)) {
			answers = append(answers, fmt.Sprintf("%d × %d", c.statuses[status], status))
		}
		fmt.Printf("%s: %.0f MiB at the peak; %s; %.0f s\n", scene.what, peakMiB, strings.Join(answers, ", "), time.Since(began).Seconds())
		for _, conn := range c.stalled {
			_ = conn.Close()
		}
		if peakMiB == 0 || peakMiB > limitMiB || c.statuses[0]+c.statuses[http.StatusInternalServerError] > 0 {
			l.check(fmt.Errorf("the api should answer every request, within %d MiB", limitMiB))
		}
	}
}
