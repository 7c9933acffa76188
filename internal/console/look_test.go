package console_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// screenshotFolder is where tests leave pictures of the pages. If it is empty they take none.
var screenshotFolder = os.Getenv("SLUICE_TEST_SCREENSHOTS")

var axeSource = sync.OnceValues(func() ([]byte, error) { return os.ReadFile("node_modules/axe-core/axe.min.js") })

const (
	desktopWidth, desktopHeight = 1440, 900
	phoneWidth, phoneHeight     = 360, 740
)

// look checks the page as it is now with axe-core, checks that it fits a phone, and takes its pictures.
func (b *tab) look(name string) {
	b.t.Helper()
	b.picture(name)
	b.accessible(name)
	b.resize(phoneWidth, phoneHeight)
	b.fits(name + " on a phone")
	b.resize(desktopWidth, desktopHeight)
	b.fits(name)
}

// accessible fails the test for whatever axe-core finds serious.
func (b *tab) accessible(name string) {
	b.t.Helper()
	source, err := axeSource()
	if err != nil && os.Getenv("CI") == "" {
		b.t.Run("axe-core", func(t *testing.T) { t.Skip("axe-core is not installed; run npm ci in internal/console") })
		return
	}
	b.must(err)
	if !eval[bool](b, `"axe" in window`) {
		_, err = chromedp.Run(b.ctx, chromedp.Evaluate[bool](string(source)+";true"))
		b.must(err)
	}
	b.settle()
	for _, finding := range eval[[]string](b, `axe.run({resultTypes: ["violations"], preload: false, rules: Object.fromEntries(
			axe.getRules(["best-practice"]).map(({ruleId}) => [ruleId, {enabled: false}]))})
		.then(({violations}) => violations.filter(({impact}) => impact === "serious" || impact === "critical")
			.map(({id, nodes}) => id + " at " + nodes[0].html + "\n" + nodes[0].failureSummary))`) {
		b.t.Errorf("axe-core finds in %s: %s", name, finding)
	}
}

// fits fails the test if the page, a table or a dialog has to be scrolled sideways.
func (b *tab) fits(name string) {
	b.t.Helper()
	for _, wide := range eval[[]string](b, `[...document.querySelectorAll("html, .table, dialog")]
		.filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.className || e.localName)`) {
		b.t.Errorf("in %s, part of the %s is off the screen", name, wide)
	}
}

// fitsLaptops is fits at the narrowest widths that show the sidebar, and all of a table's columns.
func (b *tab) fitsLaptops(name string) {
	b.t.Helper()
	for _, width := range []int64{960, 1280, desktopWidth} {
		b.resize(width, desktopHeight)
		b.fits(fmt.Sprint(name, " at ", width, " pixels"))
	}
}

// settle waits until nothing is still loading or fading in.
func (b *tab) settle() {
	b.t.Helper()
	b.until(`!document.querySelector(".loading, [aria-busy]") && document.fonts.status === "loaded" && document.getAnimations().length === 0`)
}

// picture writes NAME.png, NAME-dark.png and NAME-phone.png to the screenshot folder.
func (b *tab) picture(name string) {
	b.t.Helper()
	if screenshotFolder == "" {
		return
	}
	b.resize(desktopWidth, desktopHeight)
	b.settle()
	_, err := chromedp.Call(b.ctx, emulation.SetScrollbarsHidden, emulation.SetScrollbarsHiddenParams{Hidden: true})
	b.must(err)
	eval[bool](b, `document.getElementById("toasts")?.replaceChildren(), true`)
	b.screenshot(name)
	b.prefer("dark")
	b.screenshot(name + "-dark")
	b.prefer("light")
	b.resize(phoneWidth, phoneHeight)
	b.screenshot(name + "-phone")
	b.resize(desktopWidth, desktopHeight)
}

// screenshot takes the whole of a page that is not very long, and otherwise what is in view.
func (b *tab) screenshot(name string) {
	b.t.Helper()
	take := chromedp.CaptureScreenshot()
	if eval[bool](b, `!document.querySelector("dialog") && document.documentElement.scrollHeight < 2400`) {
		take = chromedp.FullScreenshot(100)
	}
	image, err := chromedp.Run(b.ctx, take)
	b.must(err)
	b.must(os.MkdirAll(screenshotFolder, 0o755))
	b.must(os.WriteFile(filepath.Join(screenshotFolder, name+".png"), image, 0o644))
}

// prefer sets the system's theme: light or dark.
func (b *tab) prefer(theme string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}},
	})
	b.must(err)
	// The page learns of it with the next frame, and then makes its charts anew.
	eval[bool](b, `new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0, true)))`)
}
