package http

import (
	"bytes"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/pace"
)

// capacity is what the requests in progress share. A request takes from these pools in this
// order, and waits for one only while it holds nothing of that pool or a later one.
//
// Clients set the pace of bodies and answers, so those are apart from work: a client that
// sends or reads slowly never holds the memory in which others' requests are carried out.
type capacity struct {
	requests *pace.Pool // in progress, long polls and streams included
	bodies   *pace.Pool // bytes, as they arrive and until the request is answered
	work     *pace.Pool // bytes, estimated, to decode a body and carry it out
	answers  *pace.Pool // bytes, from before they are loaded until they are sent
	reads    *pace.Pool // connections to the database
}

// The process's memory for each request and each connection that it may have. With the
// default, that is 5,120 and 6,400, so a request that is refused has a connection to be told on.
const memoryPerRequest, memoryPerConnection = 80 << 10, 64 << 10

func newCapacity(memory, databaseConnections int) capacity {
	return capacity{
		requests: pace.NewPool(memory / memoryPerRequest),
		bodies:   pace.NewPool(memory / 100 * 20),
		work:     pace.NewPool(memory / 100 * 24),
		answers:  pace.NewPool(memory / 100 * 24),
		reads:    pace.NewPool(databaseConnections * 3 / 4),
	}
}

// byName gives the pools their labels in metrics.
func (c capacity) byName() map[string]*pace.Pool {
	return map[string]*pace.Pool{
		"requests": c.requests, "body_bytes": c.bodies, "work_bytes": c.work, "answer_bytes": c.answers, "read_connections": c.reads,
	}
}

// holder says whose share of the capacity a request uses.
func (c *call) holder(rt route) pace.Holder {
	switch rt.role {
	case none:
		return pace.Holder{Name: "keyless"}
	case work: // by route, so that waiting claims and large results leave room for heartbeats
		return pace.Holder{Namespace: c.caller.Namespace, Name: rt.pattern, Urgent: true}
	}
	return pace.Holder{Namespace: c.caller.Namespace}
}

// admit counts the request as in progress. The caller then calls c.leave.
func (c *call) admit(rt route) error {
	pools, holder := c.server.capacity, c.holder(rt)
	c.request, c.body, c.work = pools.requests.Share(holder), pools.bodies.Share(holder), pools.work.Share(holder)
	c.connection, c.account = pools.reads.Share(holder), pace.NewAccount(pools.answers.Share(holder))
	if !c.request.TryResize(1) {
		c.w.Header().Set("Connection", "close") // connections are about to run short too
		return overloaded("requests")
	}
	connectionOf(c.ctx).setBusy(true)
	c.ctx = pace.WithAccount(c.ctx, c.account)
	return nil
}

// leave gives back all that the request has taken.
func (c *call) leave() {
	c.releaseBody()
	c.connection.Release()
	c.account.Release()
	c.request.Release()
	connectionOf(c.ctx).setBusy(false)
}

// load runs what reads from the database, within the connections that reads may use.
// When memory is short it waits and runs it again, so read must change nothing.
func (c *call) load(read func() error) error {
	if c.connection.Amount() > 0 {
		return read()
	}
	return c.account.Load(c.ctx, func() error {
		if c.connection.Await(c.ctx, 1) != nil {
			return overloaded("reads")
		}
		defer c.connection.Release()
		return read()
	})
}

// What it takes to carry out a body, in bytes of memory. These are estimates.
const (
	workPerByte           = 4       // as decoded, as stored, as sent to the database, and as repeated in the answer
	workPerValue          = 128     // a schema or an expression decodes every value
	workPerStart          = 6 << 10 // a new flow, until it is stored
	workPerReport         = 2 << 10 // its flow, while it is advanced
	workPerDefinitionByte = 128     // its syntax tree and its compiled expressions
)

func weighJSON(body []byte) int {
	return workPerByte*len(body) + workPerValue*(bytes.Count(body, []byte(","))+bytes.Count(body, []byte(":")))
}

func weighBatch(body []byte) int {
	return weighJSON(body) + workPerStart*min(bytes.Count(body, []byte("{")), engine.MaxBatch)
}

func weighExchange(body []byte) int {
	return weighJSON(body) + workPerReport*min(bytes.Count(body, []byte("{")), maxExchangeReports)
}

func weighDefinition(body []byte) int {
	return workPerByte*len(body) + workPerDefinitionByte*min(len(body), definition.MaxBytes)
}
