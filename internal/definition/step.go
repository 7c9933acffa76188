package definition

import (
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/expr"
)

// Kind is the member that says what a step does.
type Kind string

// The kinds of step.
const (
	KindHTTP     Kind = "http"
	KindActivity Kind = "activity"
	KindSet      Kind = "set"
	KindSleep    Kind = "sleep"
	KindWait     Kind = "wait"
	KindFlow     Kind = "flow"
	KindParallel Kind = "parallel"
	KindForEach  Kind = "for_each"
	KindSwitch   Kind = "switch"
	KindLoop     Kind = "loop"
	KindSteps    Kind = "steps"
	KindFail     Kind = "fail"
)

// Value is a field that takes any JSON. An absent one evaluates to null.
type Value = Field[json.RawMessage]

// Step is one compiled step. It never changes, so flows can share it.
type Step struct {
	// Name is an identifier, and never "catch" or "compensate". An awaited
	// step's may also hold '-' and ':', and start with a digit.
	Name    string
	Kind    Kind
	Pointer string
	JSON    json.RawMessage // only on a step that ParseAwaited returned; LoadAwaited reads it

	// The member that Kind names is set.
	HTTP     *HTTP
	Activity *Activity
	Set      Value
	Sleep    Field[Sleep]
	Wait     *Wait
	Flow     *Child
	Parallel *Parallel
	ForEach  *ForEach
	Switch   []Case
	Loop     *Loop
	Steps    []*Step
	Fail     Field[Raised]

	If         Field[bool] // true when absent
	Output     Value
	Policy     Layer
	Limits     Field[[]Limit]
	Catch      []*Step // nil when absent; an empty list catches and gives null
	Compensate []*Step
}

// HTTP is an http step.
type HTTP struct {
	Request  *expr.Template            // of every member but usage, from expr.CompileRequest
	Usage    Field[map[string]float64] // by dimension; it reads result
	UsesTier bool                      // fallback_policy applies only then
}

// Activity is an activity step.
type Activity struct {
	Name  Field[string]
	Input Value
}

// Sleep is how long a sleep step lasts: until a time, or else for a duration.
type Sleep struct {
	For   time.Duration
	Until *time.Time
}

// Wait is a wait step.
type Wait struct {
	Signal  Field[string]
	Timeout Field[*time.Duration] // nil for none
}

// Child is a flow step.
type Child struct {
	Definition Field[string]
	Version    Field[int32] // zero for the newest
	Input      Value
	Detach     Field[bool]
}

// Parallel is a parallel step.
type Parallel struct {
	Branches []Branch   // as written, at least one
	Need     Field[int] // from 1 to len(Branches)
}

// Branch is one list of a parallel step. Its name is an identifier, like a step's.
type Branch struct {
	Name  string
	Steps []*Step
}

// AllFailures is the MaxFailures of max_failures: all.
const AllFailures = MaxItems

// NoTolerance is the MaxFailures of a for_each without max_failures, whose
// value is a plain list.
const NoTolerance = -1

// ForEach is a for_each step.
type ForEach struct {
	Items       Field[[]json.RawMessage]
	As          string
	Concurrency Field[int]
	Steps       []*Step
	MaxFailures Field[int]
	Collect     Field[bool]
}

// Case is one entry of a switch step.
type Case struct {
	When  Field[bool] // true when absent
	Steps []*Step
}

// Loop is a loop step. Without Next the state stays as it is.
type Loop struct {
	State         Value
	Steps         []*Step
	Next          Value
	Until         Field[bool] // false when absent
	MaxIterations Field[int]
}

// Raised is the failure of a fail step. The members after Details are there
// when a caught error is raised again.
type Raised struct {
	Category string
	Message  string
	Details  json.RawMessage

	Step                 string
	Status               int
	Body                 json.RawMessage
	CompensationFailures json.RawMessage
}

// Limit is one key of one limit. Lists of them hold no repeats.
type Limit struct {
	Name string `json:"name"`
	Key  string `json:"key"`
}
