package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"net/http"

	"github.com/sluiceflow/sluice/client"
)

//go:embed page.html
var page []byte

// ask starts the flow that answers one question.
func ask(ctx context.Context, c *client.Client, customer, question string) (*client.Flow, error) {
	return c.Start(ctx, client.Start{
		Definition: "example-answer",
		Input:      client.MustJSON(map[string]string{"customer": customer, "question": question}),
		Labels:     client.Labels{"customer": customer},
	})
}

// site is the web app. It only starts flows: the browser reads the tokens from
// Sluice, at a URL that shows one flow and needs no key.
func site(c *client.Client) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) })
	mux.HandleFunc("POST /ask", func(w http.ResponseWriter, r *http.Request) {
		// A real site takes the customer from its login, never from the form.
		flow, err := ask(r.Context(), c, r.FormValue("customer"), r.FormValue("question"))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		_ = json.NewEncoder(w).Encode(map[string]string{"stream_url": flow.StreamURL})
	})
	return mux
}
