package payload

import (
	"net/url"
	"strconv"
)

// IsHTTPURL reports whether u is an http or https URL.
func IsHTTPURL(u *url.URL) bool { return u.Scheme == "http" || u.Scheme == "https" }

// HasValidPort reports whether u's port is absent or at most 65535.
func HasValidPort(u *url.URL) bool {
	_, err := strconv.ParseUint(u.Port(), 10, 16)
	return u.Port() == "" || err == nil
}
