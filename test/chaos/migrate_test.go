//go:build linux

package chaos

import (
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
)

// moved is the kinds whose flows are moved from version 1 to version 2 while their results, signals and cancels arrive.
// Version 2 only shifts every step's position, so a flow must do the same whichever side of the move each event falls on.
var moved = map[string]bool{"sequence": true, "fan": true, "signalled": true, "saga": true}

// shifted puts a step that acts on nothing at the head of each list that has a line to itself.
func shifted(source string) string {
	return strings.NewReplacer(
		"\nsteps:\n", "\nsteps:\n  - {name: added, set: 0}\n",
		"\n      steps:\n", "\n      steps:\n        - {name: added, set: 0}\n",
	).Replace(source)
}

// migrate moves an order's flow, at some moment in its first steps.
func (l *load) migrate(o *order) {
	time.Sleep(time.Duration(o.input.Millis%16) * time.Millisecond)
	err := l.persist(func(api *client.Client) error {
		_, err := api.MigrateFlow(l.ctx, o.id, client.Migration{})
		return err
	})
	if err != nil && client.Code(err) != "flow_ended" {
		l.broke(3, "the move of %s was refused: %v", o.id, err)
	}
	if o.moved.Store(err == nil); err == nil {
		l.moves.Add(1)
	}
}

// judgeMove checks that a move which was acknowledged has lasted.
func (l *load) judgeMove(o *order, f *client.Flow) {
	if o.moved.Load() && f.Version != 2 {
		l.broke(1, "flow %s was moved to version 2, and is on version %d", o.id, f.Version)
	}
}
