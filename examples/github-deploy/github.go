package main

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"

	"github.com/sluiceflow/sluice/examples/internal/example"
)

// github stands in for GitHub, and signs as it does.
type github struct{ url, secret string }

// push reports a push, and returns the id of its event.
func (g github) push(ctx context.Context, branch, sha string) (string, error) {
	body := fmt.Sprintf(`{"ref": "refs/heads/%s", "after": %q, "repository": {"full_name": "acme/shop"}}`, branch, sha)
	delivery, mac := rand.Text(), hmac.New(sha256.New, []byte(g.secret))
	mac.Write([]byte(body))
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, g.url, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-GitHub-Event", "push")
	request.Header.Set("X-GitHub-Delivery", delivery)
	request.Header.Set("X-Hub-Signature-256", fmt.Sprintf("sha256=%x", mac.Sum(nil)))
	example.Say("github", "reports a push of %s to %s", sha, branch)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return "", fmt.Errorf("the source answered %s", reply.Status)
	}
	return name + ":" + delivery, nil
}
