package deploy_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// families are scraped metrics, by name.
type families map[string]*dto.MetricFamily

func scrapeText(t *testing.T, process apptest.Process) string {
	t.Helper()
	resp, err := http.Get(process.MetricsURL + "/metrics")
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	return string(must(io.ReadAll(resp.Body)))
}

// scrape gives the series of all the processes together.
func scrape(t *testing.T, processes ...apptest.Process) families {
	t.Helper()
	all := families{}
	for _, process := range processes {
		parser := expfmt.NewTextParser(model.LegacyValidation)
		for name, family := range must(parser.TextToMetricFamilies(strings.NewReader(scrapeText(t, process)))) {
			family.Metric = append(family.Metric, all[name].GetMetric()...)
			all[name] = family
		}
	}
	return all
}

// labels gives the values of each label of a metric or of a histogram's series, or nil if there is no such thing.
func (f families) labels(series string) map[string][]string {
	labels := map[string][]string{}
	family := f[series]
	if name, ok := strings.CutSuffix(series, "_bucket"); ok && f[name].GetType() == dto.MetricType_HISTOGRAM {
		family, labels["le"] = f[name], nil
	}
	if family == nil {
		return nil
	}
	for _, metric := range family.Metric {
		for _, pair := range metric.Label {
			labels[pair.GetName()] = append(labels[pair.GetName()], pair.GetValue())
		}
	}
	return labels
}

// gauge is the greatest value among the series that have all these label values, or -1 without one.
func (f families) gauge(name string, values ...string) float64 {
	greatest := -1.0
	for _, metric := range f[name].GetMetric() {
		matches := 0
		for _, pair := range metric.Label {
			for _, value := range values {
				if pair.GetValue() == value {
					matches++
				}
			}
		}
		if matches == len(values) {
			greatest = max(greatest, metric.GetGauge().GetValue())
		}
	}
	return greatest
}

// startBusy gives a deployment that has done something of each kind that is measured.
func startBusy(t *testing.T) *apptest.App {
	a, ctx := apptest.Start(t), t.Context()
	_, _, err := a.Client.PutLimit(ctx, "closed", client.LimitSpec{Concurrency: new(int64(0))})
	a.Must(err)
	_, _, err = a.Client.PutBudget(ctx, "tokens", client.BudgetSpec{
		Dimensions: map[string]client.BudgetLevels{"tokens": {Soft: new(1.0), Hard: new(2.0)}},
	})
	a.Must(err)
	a.Define("render", `{"steps": [{"name": "a", "activity": {"name": "render"}}]}`)
	a.Define("unmatched", `{"steps": [{"name": "a", "activity": {"name": "misspelt"}}]}`)
	a.Define("held", `{"steps": [{"name": "a", "activity": {"name": "echo"}, "limits": [{"name": "closed"}]}]}`)

	receiver := a.Receiver()
	a.Begin(`{"definition": "render", "policy": {"budget_ids": ["tokens"]}, "webhook": {"url": "` + receiver.URL + `"}}`)
	deferred := a.Claim("render")
	a.Must(a.Client.DeferTask(ctx, deferred.Lease, client.Deferral{DelayMs: 1}))
	task := a.Claim("render")
	if err := a.Client.CompleteTask(ctx, deferred.Lease, client.Completion{}); client.Code(err) != "lease_lost" {
		t.Fatalf("a write on an old lease gave %v", err)
	}
	a.Must(a.Client.AppendFrames(ctx, task.Lease, client.Frames{Seq: 1, Frames: []json.RawMessage{[]byte("1")}}))
	a.Must(a.Client.CompleteTask(ctx, task.Lease, client.Completion{Usage: client.Usage{"tokens": 3}}))
	receiver.Next()

	a.Begin(`{"definition": "unmatched"}`)
	a.Begin(`{"definition": "held"}`)
	pgtest.Eventually(t, "the metrics that the alerts watch show the stuck work", func() bool {
		f := scrape(t, a.Process)
		return f.gauge("sluice_queue_age_seconds", "standard", "no_worker") > 0 &&
			f.gauge("sluice_queue_age_seconds", "standard", "admission") > 0 &&
			f.gauge("sluice_budget_exhausted_keys", "tokens") == 1
	})
	return a
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
