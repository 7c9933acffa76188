package main

import (
	"bufio"
	"io"
	"net"
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// receive takes webhooks, verifies them and tells the load. Like the caller, it
// works straight on its connections.
func (s *sluice) receive(ld *load) net.Listener {
	secret, err := s.client.GetWebhookSecret(s.ctx)
	s.check(err)
	verifier, err := standardwebhooks.NewWebhook(secret.Secret)
	s.check(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go serveWebhooks(conn, verifier, ld)
		}
	}()
	return listener
}

func serveWebhooks(conn net.Conn, verifier *standardwebhooks.Webhook, ld *load) {
	defer conn.Close()
	requests := bufio.NewReader(conn)
	for {
		request, err := http.ReadRequest(requests)
		if err != nil {
			return
		}
		body := make([]byte, max(request.ContentLength, 0))
		if _, err := io.ReadFull(request.Body, body); err != nil {
			return
		}
		var event struct {
			Data struct {
				ID     string         `json:"id"`
				Output jsontext.Value `json:"output"`
			} `json:"data"`
		}
		if err = verifier.Verify(body, request.Header); err == nil {
			err = json.Unmarshal(body, &event)
		}
		if err != nil {
			ld.fail(err)
			return
		}
		ld.finish(event.Data.ID, string(event.Data.Output))
		if _, err := io.WriteString(conn, "HTTP/1.1 204 No Content\r\n\r\n"); err != nil {
			return
		}
	}
}
