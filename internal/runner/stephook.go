package runner

import "context"

// StepHook lets a test harness watch the steps of a flow as code, and stand in for their functions.
type StepHook interface {
	// Named is told of each name that the flow's function gives a step or a race.
	Named(name string)
	// Run returns the outcome of a step that has none saved. It need not call the step's function.
	Run(name string, function func() (any, error)) (any, error)
}

type stepHookKey struct{}

// WithStepHook returns a context under which a Runner's flows use a hook.
func WithStepHook(ctx context.Context, hook StepHook) context.Context {
	return context.WithValue(ctx, stepHookKey{}, hook)
}

// StepHookOf returns the hook of an activity's context. Outside a harness, that only calls each function.
func StepHookOf(ctx context.Context) StepHook {
	if hook, ok := ctx.Value(stepHookKey{}).(StepHook); ok {
		return hook
	}
	return noStepHook{}
}

type noStepHook struct{}

func (noStepHook) Named(string) {}

func (noStepHook) Run(_ string, function func() (any, error)) (any, error) { return function() }
