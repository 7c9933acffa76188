package app

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/http"
)

// unavailableAfter is how long a start may take before callers are told 503. Until
// then their connections wait, and an ordinary start refuses nobody.
const unavailableAfter = 2 * time.Second

// listeners are bound before anything else, so that a port in use is reported at once.
type listeners struct{ api, metrics *net.TCPListener }

func (c *checked) listen() (l listeners, err error) {
	if c.API != nil {
		if l.api, err = bind("SLUICE_LISTEN", cmp.Or(c.API.Listen, defaultListen)); err != nil {
			return l, err
		}
	}
	if c.MetricsListen != "" {
		if l.metrics, err = bind("SLUICE_METRICS_LISTEN", c.MetricsListen); err != nil {
			l.close()
		}
	}
	return l, err
}

func bind(setting, address string) (*net.TCPListener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", setting, err)
	}
	return listener.(*net.TCPListener), nil
}

func (l listeners) each(f func(*net.TCPListener)) {
	for _, listener := range []*net.TCPListener{l.api, l.metrics} {
		if listener != nil {
			f(listener)
		}
	}
}

func (l listeners) close() {
	l.each(func(listener *net.TCPListener) { _ = listener.Close() })
}

func (l listeners) addresses() (at Addresses) {
	if l.api != nil {
		at.API = l.api.Addr().String()
	}
	if l.metrics != nil {
		at.Metrics = l.metrics.Addr().String()
	}
	return at
}

// localURL is how this machine reaches the api, the default of SLUICE_PUBLIC_URL.
func localURL(api *net.TCPListener) string {
	if api == nil {
		return "http://" + defaultListen
	}
	address := *api.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String()
}

// answerUnavailable answers 503 on the listeners, after a while and until stop, for a process that is slow to start.
func (l listeners) answerUnavailable(after time.Duration, why func() error, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	l.each(func(listener *net.TCPListener) {
		serving.Go(func() {
			select {
			case <-ctx.Done():
			case <-time.After(after):
				_ = http.Serve(ctx, borrowed{listener}, http.Starting(why), log)
			}
		})
	})
	return func() {
		cancel()
		serving.Wait()
		l.each(func(listener *net.TCPListener) { _ = listener.SetDeadline(time.Time{}) })
	}
}

// borrowed is a listener whose Close only interrupts Accept, and keeps the port.
type borrowed struct{ *net.TCPListener }

func (b borrowed) Close() error { return b.SetDeadline(time.Now()) }
