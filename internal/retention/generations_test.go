package retention

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
)

func TestEarlierGenerationsAndTheirChildrenGoWhileTheFlowLives(t *testing.T) {
	w := newWorker(t, time.Hour)
	w.Define("long", `
policy: {dedup_window_ms: 0}
steps:
  - {name: big, set: "${lists.range(200).map(i, i + default(input, 0))}"}
  - {name: child, flow: {definition: quick}}
  - {name: stays, if: "${input == null}", flow: {definition: slow, detach: true}}
  - {name: rest, activity: {name: rest}}
  - {name: again, if: "${default(input, 0) < 2}", continue: {input: "${default(input, 0) + 1}"}}
  - {name: mail, wait: {signal: mail}}`)
	uid, ctx := w.Start("f", "long", ""), t.Context()
	mail := `"` + strings.Repeat("m", 1000) + `"`
	w.Must(w.Engine.Signal(ctx, uid, "mail", json.RawMessage(mail), ""))
	w.Complete(w.Claim("rest"), "1")
	w.Complete(w.Claim("rest"), "2")
	last := w.Claim("rest")
	w.passLeaves("f f:child f:g2:child f:g3:child f:stays")

	w.keep = briefest
	w.passLeaves("f f:g3:child f:stays")
	// The third generation's value, and the signal that has been carried over.
	if payloads, history := w.Count("payload"), w.Count("history WHERE flow_uid = $1", uid); payloads != 2 || history != 2 {
		t.Errorf("%d payloads and %d rows of history are left", payloads, history)
	}
	if _, _, err := w.Engine.History(ctx, uid, engine.HistoryFilter{Generation: 2, Limit: 1}); !fault.Is(err, fault.NotFound) {
		t.Errorf("a removed generation gives %v", err)
	}
	entries, _, err := w.Engine.History(ctx, uid, engine.HistoryFilter{Limit: 100})
	if err != nil || len(entries) != 4 {
		t.Errorf("the present generation has %d entries: %v", len(entries), err)
	}
	w.Complete(last, "3")
	if f, err := w.Engine.Get(ctx, uid); err != nil || string(f.Output) != mail {
		t.Errorf("the flow took the signal %.40s: %v", f.Output, err)
	}
}
