package console_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/sluiceflow/sluice/internal/testkit/apicheck"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

func TestTheReferenceShowsEveryRouteAndLinksOnlyToItself(t *testing.T) {
	t.Parallel()
	b := newTab(t, apptest.Start(t, apptest.Options{NoWorker: true}).URL)
	b.do(chromedp.Navigate(b.base + "/docs#startFlow"))
	b.see("#startFlow figure", `"definition": "order"`)
	b.until("scrollY > 0")
	shown := eval[map[string]bool](b, `Object.fromEntries([...document.querySelectorAll(".route")]
		.map(({children: [method, path]}) => [method.textContent + " " + path.textContent, true]))`)
	for path, item := range apicheck.Document(t).Paths.Map() {
		for method := range item.Operations() {
			equal(t, "the presence of "+method+" "+path, shown[method+" "+path], true)
		}
	}
	equal(t, "the links that lead elsewhere", eval[string](b, `[...document.links].map((a) => a.getAttribute("href"))
		.filter((to) => !document.getElementById(to.slice(1))).join(" ")`), "console/ openapi.yaml")

	b.fill("Find a route", "replay-plan")
	b.seeCount("nav .method", 1)
	// The sections are all alike, and axe-core is slow on hundreds.
	eval[bool](b, `document.querySelectorAll("section:not(#startFlow)").forEach((e) => e.remove()), true`)
	b.look("reference")
	b.open("") // the other tests have a proxy before it
	b.see("h1", "Sign in")
}
