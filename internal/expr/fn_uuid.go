package expr

import (
	"crypto/sha256"
	"fmt"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"github.com/google/uuid"
)

const uuidFunction = "uuid"

var uuidFunctions = functionTable{
	uuidFunction: {eval: stepUUID, signatures: takes(0, 1)},
}

// stepUUID hashes the scope's seed with a label, or else with the place of the call: its
// string, and how many calls that string has made. So no other string can shift it.
func stepUUID(ev *evaluation, args []ref.Val) (ref.Val, error) {
	var place string
	if len(args) > 0 {
		label, err := ev.text(args[0])
		if err != nil {
			return nil, err
		}
		place = "label " + label
	} else {
		if ev.uuidCalls == nil {
			ev.uuidCalls = map[string]int{}
		}
		ev.uuidCalls[ev.pointer]++
		// The parts of a string that read secrets are evaluated apart from the others, and count anew.
		place = fmt.Sprintf("call %d %t %s", ev.uuidCalls[ev.pointer], ev.secrets != nil, ev.pointer)
	}
	ev.charge(4*callCost + 10*len(place))
	sum := sha256.Sum256(append([]byte(place), must(ev.scope.Seed())...))
	id := uuid.UUID(sum[:len(uuid.Nil)])
	id[6], id[8] = id[6]&0x0f|0x40, id[8]&0x3f|0x80 // version 4, which some services insist on
	ev.chargeMemory(2 * valueBytes)
	return types.String(id.String()), nil
}
