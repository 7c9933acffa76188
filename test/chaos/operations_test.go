//go:build linux

package chaos

import (
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// Each offer makes two operations of flowsPerOperation flows, paced so that they run through the fault. One replays flows
// that fail again at once, and so match again. The other sends a signal that nothing takes, so that a second would be kept too.
const flowsPerOperation = 20

var operated = map[client.OperationAction]string{
	client.ActionReplay: `steps: [{name: stop, fail: {category: down, message: again}}]`,
	client.ActionSignal: `steps: [{name: w, wait: {signal: never}}]`,
}

func (l *load) prepareOperations() {
	for action, source := range operated {
		l.put("operated-"+string(action), source)
	}
}

// offerOperations starts the flows and their operations in the background.
func (l *load) offerOperations(over time.Duration) {
	for action := range operated {
		name := fmt.Sprint("operated-", l.operations)
		l.operations++
		l.offered.Add(1)
		l.clients.Go(func() {
			defer l.offered.Add(-1)
			if err := l.operate(name, action, over); err != nil {
				l.broke(1, "operation %s was refused: %v", name, err)
			}
		})
	}
}

func (l *load) operate(name string, action client.OperationAction, over time.Duration) error {
	definition := "operated-" + string(action)
	for i := range flowsPerOperation {
		if err := l.persist(func(api *client.Client) error {
			_, err := api.Start(l.ctx, client.Start{ID: new(fmt.Sprint(name, ":", i)), Definition: definition})
			return err
		}); err != nil {
			return err
		}
	}
	request := client.NewOperation{
		Action: action, Filter: &client.FlowFilter{Definition: definition, IDPrefix: name + ":"},
		PerSecond: new(flowsPerOperation / max(over, time.Second).Seconds()),
	}
	if action == client.ActionSignal {
		request.Options = client.MustJSON(client.SignalOptions{Name: "unread"})
	}
	return l.persist(func(api *client.Client) error {
		_, _, err := api.CreateOperation(l.ctx, request, &client.CreateOperationParams{IdempotencyKey: name})
		return err
	})
}

// judgeOperations checks that each acknowledged operation exists once, and acted on each of its flows once.
func (l *load) judgeOperations() {
	pgtest.Eventually(l.t, "promise 1: every operation has ended", func() bool {
		return l.count(`SELECT (SELECT count(*) FROM sluice_operation WHERE status = 'running') + (SELECT count(*) FROM sluice_operation_member)`) == 0
	})
	stored := l.count(`SELECT count(*) FROM sluice_operation`)
	whole := l.count(fmt.Sprintf(`SELECT count(*) FROM sluice_operation WHERE total = %d AND done = total AND skipped + failed = 0`, flowsPerOperation))
	if stored != l.operations || whole != l.operations {
		l.broke(1, "%d operations were acknowledged, %d are stored, and %d count each flow as done", l.operations, stored, whole)
	}
	once := l.count(`SELECT count(*) FROM flow f WHERE definition LIKE 'operated-%' AND 1 = (
		SELECT count(*) FROM history, json_array_elements(convert_from(entries, 'UTF8')::json) entry
		WHERE flow_uid = f.uid AND entry->>'type' IN ('flow_replayed', 'signal_received'))`)
	if once != l.operations*flowsPerOperation {
		l.broke(1, "of the %d flows of operations, only %d were acted on exactly once", l.operations*flowsPerOperation, once)
	}
	l.t.Logf("%d operations acted on each of %d flows once", l.operations, once)
}
