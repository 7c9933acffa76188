// Package httpsyntax says what a request may hold, so that a definition, an
// http step and a webhook's URL are judged alike.
package httpsyntax

import (
	"net/url"
	"strconv"
	"strings"
)

// IsToken reports whether s can be a method or a header's name.
func IsToken(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool {
		return r <= ' ' || r >= 0x7f || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, r)
	})
}

// IsHeaderValue reports whether s has no control character other than a tab.
func IsHeaderValue(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' && r != '\t' || r == 0x7f })
}

// HasScheme reports whether u is an http or https URL.
func HasScheme(u *url.URL) bool { return u.Scheme == "http" || u.Scheme == "https" }

// PortFits reports whether u's port is absent or at most 65535.
func PortFits(u *url.URL) bool {
	_, err := strconv.ParseUint(u.Port(), 10, 16)
	return u.Port() == "" || err == nil
}
