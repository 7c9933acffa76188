package http

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"sync"
)

//go:embed pages/*.html
var templateFiles embed.FS

//go:embed pages/style.css
var style string

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"style": func() template.HTML {
		// Written whole, so that escaping cannot change what the policy's hash covers.
		return template.HTML("<style>" + style + "</style>") // our own file
	}}
	return template.Must(template.New("").Funcs(functions).ParseFS(templateFiles, "pages/*.html"))
})

// contentSecurityPolicy lets a page use its own style and post to its own origin, and nothing else.
var contentSecurityPolicy = func() string {
	hash := sha256.Sum256([]byte(style))
	return "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) +
		"'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
}()

func render(name string, data any) ([]byte, error) {
	var page bytes.Buffer
	err := templates().ExecuteTemplate(&page, name, data)
	return page.Bytes(), err
}

func (c *call) html(status int, page []byte) error {
	header := c.w.Header()
	header.Set("Content-Security-Policy", contentSecurityPolicy)
	// A signal URL is a credential, so the browser must not pass it to other sites.
	header.Set("Referrer-Policy", "no-referrer")
	return c.write(status, "text/html; charset=utf-8", page)
}
