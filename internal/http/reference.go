package http

import (
	"net/http"

	"github.com/sluiceflow/sluice/internal/console"
)

func showReference(c *call) error {
	page, err := console.Reference()
	if err != nil {
		return err
	}
	c.w.Header().Set("Content-Security-Policy", console.Policy)
	return c.write(http.StatusOK, "text/html; charset=utf-8", page)
}
