package worker

// Link describes a URL that sends a flow a signal.
type Link struct {
	Signal string `json:"signal"`
	// Payload fixes the signal's payload. With nil, the sender chooses it.
	Payload any `json:"payload,omitzero"`
	// Title is the heading of the URL's page.
	Title string `json:"title,omitzero"`
	// Question is shown on the page. All of a flow's links with the same one give one answer between them.
	Question string `json:"question,omitzero"`
}

// SignalURL returns a URL that sends this flow a signal, and needs no key.
func SignalURL(f *Flow, name string, link Link) (string, error) {
	return Await[string](f, name, map[string]any{"signal_url": link}).Get()
}

// Annotation is a change to what a flow shows.
type Annotation struct {
	Labels       map[string]string // merged into the flow's
	RemoveLabels []string
	// Summary says how the flow stands. Nil leaves it as it is, and json.RawMessage("null") clears it.
	Summary any
}

// Annotate changes the flow's labels and summary.
func Annotate(f *Flow, name string, a Annotation) error {
	labels := make(map[string]*string)
	for _, label := range a.RemoveLabels {
		labels[label] = nil
	}
	for label, value := range a.Labels {
		labels[label] = &value
	}
	annotate := map[string]any{"labels": labels}
	if a.Summary != nil {
		annotate["summary"] = a.Summary
	}
	_, err := Await[struct{}](f, name, map[string]any{"annotate": annotate}).Get()
	return err
}

// Next is what a flow's next generation begins with.
type Next struct {
	Input   any   `json:"input,omitzero"`   // nil for the flow's present one
	Version int32 `json:"version,omitzero"` // zero for the newest
}

// ContinueAsNew starts the flow over, with the same id and no steps done. It comes back
// only with an error, if the version is not there or the input does not fit, or with nil
// if someone has completed the step by hand. Return what it returns.
func ContinueAsNew(f *Flow, name string, next Next) error {
	_, err := Await[any](f, name, map[string]any{"continue_as_new": next}).Get()
	return err
}
