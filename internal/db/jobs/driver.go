package jobs

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/pace"
)

// driver is River's pgx driver with the process's hints in place of LISTEN.
// River drops its own notifications within the fetch cooldown and cannot have
// them behind a transaction pooler; hints are coalesced instead of dropped,
// reach this process at once in either case, and need no further connection.
type driver struct {
	*riverpgxv5.Driver
	listener *hintListener
}

func newDriver(d *db.DB, listener *hintListener) riverdriver.Driver[pgx.Tx] {
	return driver{Driver: riverpgxv5.New(d.Pool), listener: listener}
}

func (d driver) GetListener(*riverdriver.GetListenenerParams) riverdriver.Listener { return d.listener }

func (d driver) GetExecutor() riverdriver.Executor {
	return executor{Executor: d.Driver.GetExecutor(), fetchTimeout: fetchTimeout}
}

const fetchTimeout = 10 * time.Second

// executor bounds River's fetch. It has no timeout of its own and is never
// cancelled, so one connection that hangs would stop a queue for good.
type executor struct {
	riverdriver.Executor
	fetchTimeout time.Duration
}

func (e executor) JobGetAvailable(ctx context.Context, params *riverdriver.JobGetAvailableParams) (*riverdriver.JobGetAvailableResult, error) {
	ctx, cancel := context.WithTimeout(ctx, e.fetchTimeout)
	defer cancel()
	return e.Executor.JobGetAvailable(ctx, params)
}

// hintListener turns a queue's hint into River's notice of an insert.
type hintListener struct {
	deliveries, upkeep chan struct{}
}

func listenForHints(d *db.DB) (l *hintListener, unsubscribe func()) {
	subscribe := func(queue Queue) (chan struct{}, func()) {
		woken := make(chan struct{}, 1)
		return woken, d.Hints.Subscribe(queue.topic(), func() { pace.Wake(woken) })
	}
	deliveries, stopDeliveries := subscribe(Deliveries)
	upkeep, stopUpkeep := subscribe(Upkeep)
	return &hintListener{deliveries: deliveries, upkeep: upkeep}, func() {
		stopDeliveries()
		stopUpkeep()
	}
}

func (l *hintListener) WaitForNotification(ctx context.Context) (*riverdriver.Notification, error) {
	var queue Queue
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-l.deliveries:
		queue = Deliveries
	case <-l.upkeep:
		queue = Upkeep
	}
	return &riverdriver.Notification{Topic: "river_insert", Payload: fmt.Sprintf(`{"queue":%q}`, queue)}, nil
}

// The rest of the interface manages a connection, and there is none.

func (*hintListener) Close(context.Context) error            { return nil }
func (*hintListener) Connect(context.Context) error          { return nil }
func (*hintListener) Listen(context.Context, string) error   { return nil }
func (*hintListener) Ping(context.Context) error             { return nil }
func (*hintListener) Schema() string                         { return "" }
func (*hintListener) SetAfterConnectExec(string)             {}
func (*hintListener) Unlisten(context.Context, string) error { return nil }
