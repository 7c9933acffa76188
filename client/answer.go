package client

import (
	"context"
	"errors"
	"io"
	"net/url"
	"time"
)

var errSilent = errors.New("it stopped answering")

// answer is a response body that fails when the server falls silent.
type answer struct {
	client  *Client
	caller  context.Context
	ctx     context.Context
	cancel  context.CancelCauseFunc
	silence *time.Timer
	status  int
	body    io.ReadCloser
}

func (a *answer) Read(p []byte) (int, error) {
	// Only time spent waiting counts: a stream's reader may be slow.
	a.silence.Reset(answerTimeout)
	n, err := a.body.Read(p)
	a.silence.Stop()
	if err != nil && !errors.Is(err, io.EOF) {
		err = a.explain(err)
	}
	return n, err
}

func (a *answer) Close() {
	a.silence.Stop()
	if a.body != nil {
		_ = a.body.Close()
	}
	a.cancel(nil)
}

func (a *answer) explain(err error) error {
	if a.caller.Err() != nil {
		return a.caller.Err()
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	if a.ctx.Err() != nil {
		err = context.Cause(a.ctx)
	}
	return &UnreachableError{URL: a.client.url, Err: err}
}
