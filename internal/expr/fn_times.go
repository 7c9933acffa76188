package expr

import (
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/duration"
)

var timeFunctions = functionTable{
	"duration":        {eval: toDuration},
	"getDate":         {cost: timeZoneCost},
	"getDayOfMonth":   {cost: timeZoneCost},
	"getDayOfWeek":    {cost: timeZoneCost},
	"getDayOfYear":    {cost: timeZoneCost},
	"getFullYear":     {cost: timeZoneCost},
	"getHours":        {cost: timeZoneCost},
	"getMilliseconds": {cost: timeZoneCost},
	"getMinutes":      {cost: timeZoneCost},
	"getMonth":        {cost: timeZoneCost},
	"getSeconds":      {cost: timeZoneCost},
	"timestamp":       {},
}

// timeZoneCost charges for loading the time zone that a second argument names.
func timeZoneCost(ev *evaluation, args, celArgs []ref.Val) {
	linearCost(ev, args, celArgs)
	if len(args) == 2 {
		ev.charge(200 * callCost)
	}
}

// toDuration also reads days and weeks, as a sleep step does. cel-go reads the
// negative durations that this refuses.
func toDuration(ev *evaluation, args []ref.Val) (ref.Val, error) {
	if text, ok := args[0].(types.String); ok {
		ev.charge(10 * callCost)
		if span, err := duration.Parse(string(text)); err == nil {
			return types.Duration{Duration: span}, nil
		}
	}
	return nil, errUseCEL
}
