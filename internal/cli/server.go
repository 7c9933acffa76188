package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/cli/dev"
)

const (
	connectTimeout = 3 * time.Second
	answerTimeout  = 15 * time.Second
	// briefPatience covers a dropped connection, and still reports a wrong URL at once.
	briefPatience = 500 * time.Millisecond
	// longPatience lets a wait outlast a restart of the server.
	longPatience = time.Minute
)

// server is a shell with clients for the API.
type server struct {
	*shell
	api     *client.Client // gives up quickly
	patient *client.Client // for following a flow
	url     string
	folder  string // of the development server, if the URL is its
	ownKey  bool   // the user gave the key
	last    lastAnswer
}

// connect chooses the URL and the key. It sends nothing.
func (s *shell) connect() (*server, error) {
	v := &server{shell: s, url: s.URL, ownKey: s.APIKey != ""}
	key := s.APIKey
	if folder := cmp.Or(s.Dir, dev.Find()); folder != "" && (v.url == "" || key == "") {
		local, err := dev.Running(folder)
		switch {
		case err != nil && v.url == "":
			if errors.Is(err, dev.ErrNotRunning) {
				err = fmt.Errorf("%w; start it, or set SLUICE_URL and SLUICE_API_KEY", err)
			}
			return nil, err
		// The folder's key goes to no other server.
		case err == nil && (v.url == "" || sameServer(v.url, local.URL)):
			v.url, v.folder, key = local.URL, folder, cmp.Or(key, local.APIKey)
		}
	}
	switch {
	case key == "" && v.url == "":
		return nil, misuse("no server is set; run `sluice dev` in this folder, or set SLUICE_URL and SLUICE_API_KEY")
	case key == "":
		return nil, misuse("no key is set; set SLUICE_API_KEY or give --api-key")
	}
	v.url = cmp.Or(v.url, "http://"+defaultAddress)

	var err error
	if v.api, err = v.newClient(key, answerTimeout, briefPatience); err == nil {
		v.patient, err = v.newClient(key, 0, longPatience)
	}
	if err != nil {
		return nil, misuse("%v; check SLUICE_URL and SLUICE_API_KEY", err)
	}
	return v, nil
}

func sameServer(given, local string) bool {
	return strings.Replace(strings.TrimRight(given, "/"), "//localhost:", "//127.0.0.1:", 1) == local
}

func (v *server) newClient(key string, timeout, patience time.Duration) (*client.Client, error) {
	t := &transport{last: &v.last, stopAtTimeout: timeout > 0, next: &http.Transport{
		Proxy: http.ProxyFromEnvironment, DialContext: (&net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSHandshakeTimeout: answerTimeout, ResponseHeaderTimeout: timeout, ForceAttemptHTTP2: true,
	}}
	return client.New(v.url, key, client.WithPatience(patience), client.WithHTTPClient(&http.Client{
		Transport: t, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}))
}

// explain adds what only the command line knows: its own commands, and where the settings came from.
func (v *server) explain(err error) error {
	_, away := errors.AsType[*client.UnreachableError](err)
	switch {
	case away && v.folder != "":
		return fmt.Errorf("%w; is `sluice dev` still running on %s?", err, v.folder)
	case away:
		return fmt.Errorf("%w; check SLUICE_URL or --url", err)
	case client.Code(err) == "not_found":
		return errors.New(strings.Replace(err.Error(), "PUT /v1/definitions/{name}", "`sluice apply FILE`", 1))
	case client.Code(err) != "unauthenticated":
		return err
	case v.ownKey && v.folder != "":
		return fmt.Errorf("%s does not accept the key in SLUICE_API_KEY or --api-key; leave it out to use that of sluice dev", v.url)
	case v.ownKey:
		return fmt.Errorf("%s does not accept the key, which is wrong or revoked; check SLUICE_API_KEY or --api-key", v.url)
	}
	return fmt.Errorf("%s does not accept the key in %s, so it is another server; start `sluice dev` again", v.url, v.folder)
}

// show prints the last answer as it came under --json, and otherwise calls forPeople.
func (v *server) show(err error, forPeople func()) error {
	switch {
	case err != nil:
	case v.JSON:
		v.out.json(v.last.get())
	default:
		forPeople()
	}
	return err
}

// confirm is show for an answer that people need only one line about.
func (v *server) confirm(err error, format string, args ...any) error {
	return v.show(err, func() { v.out.line(format, args...) })
}
