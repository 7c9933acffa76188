package activity

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
)

// TokenLookup returns a connection's token. rejected is one that has just got a 401, or empty.
// A *runner.Failure, which is the caller's to change, is that of the token's request. Other errors are as for SecretLookup.
type TokenLookup func(ctx context.Context, namespace int32, connection, rejected string) (string, error)

// send makes a step's call. If the step has auth, it adds a token, and calls once more with a new one after a 401.
// It adds the tokens to sensitive.
func (a httpActivity) send(ctx context.Context, lease *runner.Lease, req *http.Request, sensitive *[]string) (*http.Response, error) {
	connection := payload.Member(expr.UnwrapRequest(lease.Input), "auth")
	if connection == nil {
		return a.do(req)
	}
	if !payload.IsString(connection) {
		return nil, invalidRequest("step %s: auth must be the name of a connection, not %s", lease.Step, payload.TypeName(connection))
	}
	for rejected := ""; ; {
		token, err := a.token(ctx, lease, payload.Unquote(connection), rejected)
		if err != nil {
			return nil, err
		}
		header := "Bearer " + token
		if *sensitive = append(*sensitive, token); len(token) < minReplySecretBytes {
			*sensitive = append(*sensitive, header) // long enough to be sought
		}
		authorized := req.Clone(ctx)
		authorized.Header.Set("Authorization", header)
		authorized.Body, _ = req.GetBody() // it reads bytes in memory
		resp, err := a.do(authorized)
		if err != nil || resp.StatusCode != http.StatusUnauthorized || rejected != "" {
			return resp, err
		}
		_ = resp.Body.Close()
		rejected = token
	}
}

func (a httpActivity) do(req *http.Request) (*http.Response, error) {
	resp, err := a.client.Do(req)
	if err != nil {
		return nil, transportFailure(labelOf(req), err)
	}
	return resp, nil
}

func (a httpActivity) token(ctx context.Context, lease *runner.Lease, connection, rejected string) (string, error) {
	// The attempt's own timeout would not name the connection, and would count as a call that may have been made.
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/10*9)
		defer cancel()
	}
	token, err := a.tokens(ctx, lease.Namespace, connection, rejected)
	failure, failed := errors.AsType[*runner.Failure](err)
	switch refusal := fault.As(err); {
	case err == nil:
		return token, nil
	case refusal != nil:
		failure = invalidRequest("%v", refusal)
	case !failed:
		lease.Log(slog.LevelWarn, "cannot read a connection; deferring the task", "error", err)
		return "", &runner.Deferral{Delay: lookupDeferral}
	}
	connection = payload.CleanText(connection, maxTokenErrorBytes)
	failure.Message = fmt.Sprintf("connection %q has no token: %s", connection, failure.Message)
	failure.Details, _ = payload.Marshal(map[string]string{"connection": connection}) // clean text always encodes
	failure.NothingDone = true
	return "", failure
}
