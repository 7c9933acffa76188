package console_test

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/console"
)

func serve(t *testing.T, method, path, etag string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), method, path, nil)
	r.Header.Set("If-None-Match", etag)
	console.Handler().ServeHTTP(w, r)
	return w
}

func TestEveryFileIsServedWithItsTypeAndRevalidates(t *testing.T) {
	err := fs.WalkDir(os.DirFS("web"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, ".d.ts") {
			return err
		}
		path := "/console/" + strings.TrimSuffix(name, "index.html")
		w := serve(t, http.MethodGet, path, `"older"`)
		if w.Code != http.StatusOK || w.Header().Get("Content-Type") == "" || !strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s answered %d with %v", path, w.Code, w.Header())
		}
		equal(t, "the status of an unchanged "+name, serve(t, http.MethodGet, path, w.Header().Get("ETag")).Code, http.StatusNotModified)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNothingElseIsServed(t *testing.T) {
	for _, path := range []string{"/console/lib/", "/console/package.json", "/console/vendor/htm.d.ts", "/console/../console.go"} {
		equal(t, "the status of "+path, serve(t, http.MethodGet, path, "").Code, http.StatusNotFound)
	}
	equal(t, "the status of a POST", serve(t, http.MethodPost, "/console/", "").Code, http.StatusMethodNotAllowed)
}
