package payload

import (
	"net/url"
	"strconv"
)

// IsHTTP reports whether u is an http or https URL.
func IsHTTP(u *url.URL) bool { return u.Scheme == "http" || u.Scheme == "https" }

// PortFits reports whether u's port is absent or at most 65535.
func PortFits(u *url.URL) bool {
	_, err := strconv.ParseUint(u.Port(), 10, 16)
	return u.Port() == "" || err == nil
}
