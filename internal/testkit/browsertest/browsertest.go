// Package browsertest gives tests a real Chromium.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// Start runs a headless Chromium until the test ends, and returns the chromedp
// context of its first tab.
func Start(t testing.TB) context.Context {
	t.Helper()
	tab, stop, err := Launch(pgtest.Need(t, "chromium"))
	t.Cleanup(stop)
	if err != nil {
		t.Fatal(err)
	}
	return tab
}

// Launch is Start for a browser that several tests share. Call stop even after an error.
func Launch(path string) (tab context.Context, stop func(), err error) {
	// Given no user-data-dir, the allocator makes a new one and removes it afterwards.
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.WSURLReadTimeout(pgtest.Patience),
		chromedp.Flag("no-sandbox", os.Getuid() == 0), // the sandbox refuses root
		// Even a headless window draws parts of its toolbar as web pages, which cost as much as the page under test.
		chromedp.Flag("disable-features", "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
	}
	for _, flag := range []string{
		"headless", "disable-gpu", "disable-quic", "no-first-run",
		"disable-background-networking", "disable-component-update", "disable-sync",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	browser, quit := chromedp.NewExecAllocator(context.Background(), options...)
	tab, closeTab := chromedp.NewContext(browser)
	if err = chromedp.Do(tab); err != nil {
		err = fmt.Errorf("start Chromium: %w", err)
	}
	return tab, func() { closeTab(); quit() }, err
}
