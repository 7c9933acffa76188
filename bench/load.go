package main

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const warmUp = time.Second

// engine is something that runs flows of echo steps.
type engine interface {
	// start begins a flow. The engine calls the load's finish with its output.
	start(ctx context.Context, id, input string) error
	close()
}

// load keeps a fixed number of flows in flight, and checks every output.
type load struct {
	*lab
	padding    string
	room       chan struct{}
	started    atomic.Int64
	finished   atomic.Int64
	finishedAt atomic.Int64
	inputs     sync.Map // of the flows in flight, by id
}

var loads atomic.Int64

// newLoad makes a load with up to window flows in flight.
func (l *lab) newLoad(window int) *load {
	ld := &load{lab: l, room: make(chan struct{}, window)}
	ld.started.Store(loads.Add(1) * 1e9) // ids differ from load to load
	return ld
}

// pad makes each input about size bytes.
func (ld *load) pad(size int) { ld.padding = ordinaryText(size) }

// ordinaryText is about size bytes that compress as JSON usually does.
func ordinaryText(size int) string {
	var text strings.Builder
	for n := uint32(1); text.Len() < size; n = n*1664525 + 1013904223 {
		fmt.Fprintf(&text, "item %08x costs %d; ", n, n%1000)
	}
	return text.String()
}

func (ld *load) next(ctx context.Context, e engine) error {
	select {
	case <-ctx.Done():
		return nil
	case ld.room <- struct{}{}:
	}
	n := ld.started.Add(1)
	id, input := fmt.Sprintf("order:%d", n), fmt.Sprintf(`{"order":%d,"customer":"acme","note":"%s"}`, n, ld.padding)
	ld.inputs.Store(id, input)
	return e.start(ld.ctx, id, input)
}

// finish counts a flow once, if its output is its input.
func (ld *load) finish(id, output string) {
	input, inFlight := ld.inputs.LoadAndDelete(id)
	if !inFlight {
		return // a webhook may come twice
	}
	if input != output {
		ld.fail(fmt.Errorf("flow %s gave %.100s for %.100s", id, output, input))
	}
	ld.finished.Add(1)
	ld.finishedAt.Store(time.Now().UnixNano())
	<-ld.room
}

// drive keeps e busy, with up to starters calls at once. stop waits for every flow that began.
func (ld *load) drive(e engine, starters int) (stop func()) {
	return ld.thenDrain(ld.repeat(starters, func(ctx context.Context) error { return ld.next(ctx, e) }))
}

// driveAt is drive at a steady pace.
func (ld *load) driveAt(e engine, perSecond float64) (stop func()) {
	const starters = 32
	pace := rate.NewLimiter(rate.Limit(perSecond), starters)
	return ld.thenDrain(ld.repeat(starters, func(ctx context.Context) error {
		if err := pace.Wait(ctx); err != nil {
			return err
		}
		return ld.next(ctx, e)
	}))
}

func (ld *load) thenDrain(stopStarting func()) func() {
	return func() {
		stopStarting()
		ld.await("every flow has finished", func() bool { return len(ld.room) == 0 })
	}
}

// rate is the flows finished a second over the coming span.
func (ld *load) rate(span time.Duration) float64 {
	before, began := ld.finished.Load(), time.Now()
	ld.sleep(span)
	return float64(ld.finished.Load()-before) / time.Since(began).Seconds()
}

// run starts flows for a span, and returns their number and the time until the
// last had finished. Flows finish in waves, so a count cut off at a set time would jump.
func (ld *load) run(e engine, starters int, span time.Duration) (flows float64, took time.Duration) {
	before, began := ld.finished.Load(), time.Now()
	stop := ld.drive(e, starters)
	ld.sleep(span)
	stop()
	return float64(ld.finished.Load() - before), time.Unix(0, ld.finishedAt.Load()).Sub(began)
}

// measure is the flows a second of one run, after a warm-up.
func (ld *load) measure(e engine, starters int, span time.Duration) float64 {
	ld.run(e, starters, warmUp)
	flows, took := ld.run(e, starters, span)
	return flows / took.Seconds()
}

// lone is the median milliseconds of flows that run one at a time, with a pause
// between them. The load's window must be one.
func (ld *load) lone(e engine, flows int) float64 {
	var took []float64
	for range flows {
		ld.sleep(15 * time.Millisecond)
		began := time.Now()
		ld.check(ld.next(ld.ctx, e))
		select {
		case ld.room <- struct{}{}:
			<-ld.room
		case <-ld.ctx.Done():
		}
		took = append(took, millis(time.Since(began)))
	}
	return quantile(took, 0.5)
}
