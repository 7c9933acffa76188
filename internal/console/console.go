// Package console serves the web console: static files that speak the public API from the browser.
package console

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed web
var web embed.FS

// Policy lets the pages load and call only their own origin, and makes the
// browser refuse to turn a string into markup or code.
const Policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// contentTypes stands in for the system's table, where a wrong entry would stop modules from loading.
// Files of other types are not served.
var contentTypes = map[string]string{
	".html":  "text/html; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".svg":   "image/svg+xml",
	".txt":   "text/plain; charset=utf-8",
	".woff2": "font/woff2",
}

type file struct {
	body              []byte
	contentType, etag string
}

// files holds the console by URL path.
var files = sync.OnceValue(func() map[string]file {
	found := map[string]file{}
	err := fs.WalkDir(web, "web", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || contentTypes[path.Ext(name)] == "" {
			return err
		}
		body, err := web.ReadFile(name)
		sum := sha256.Sum256(body)
		at := "/console" + strings.TrimSuffix(strings.TrimPrefix(name, "web"), "index.html")
		found[at] = file{body, contentTypes[path.Ext(name)], fmt.Sprintf(`"%x"`, sum[:12])}
		return err
	})
	if err != nil {
		panic(err) // embedded files can always be read
	}
	return found
})

// Handler serves the console to requests whose path begins with /console/.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", Policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		f, ok := files()[r.URL.Path]
		switch {
		case !ok:
			http.Error(w, "The console has no such file. Its address ends in /console/.", http.StatusNotFound)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			header.Set("Allow", "GET, HEAD")
			http.Error(w, "The console's files can only be read. The API is under /v1/.", http.StatusMethodNotAllowed)
		default:
			header.Set("Content-Type", f.contentType)
			header.Set("ETag", f.etag)
			header.Set("Cache-Control", "no-cache") // so that an upgrade never mixes old modules with new
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.body))
		}
	})
}
