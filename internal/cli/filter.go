package cli

import (
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
)

// filterFlags choose flows. A pointer tells a flag that was given empty, as by an unset variable, from an absent one.
type filterFlags struct {
	Status         *string  `short:"s" group:"Filters" placeholder:"STATUS" help:"running, paused, completed, failed or cancelled."`
	Live           bool     `group:"Filters" help:"Running or paused."`
	Definition     *string  `short:"d" group:"Filters" placeholder:"NAME" help:"Of this definition."`
	OnVersion      *int32   `group:"Filters" placeholder:"N" help:"On this version of their definition."`
	Label          []string `short:"l" group:"Filters" sep:"none" placeholder:"KEY=VALUE" help:"With this label. Repeatable."`
	Parent         *string  `group:"Filters" placeholder:"ID" help:"This flow's children."`
	IDPrefix       *string  `name:"id-prefix" group:"Filters" placeholder:"TEXT" help:"With an id that begins so."`
	IDContains     *string  `name:"id-contains" group:"Filters" placeholder:"TEXT" help:"With this anywhere in their id."`
	ErrorCategory  *string  `group:"Filters" placeholder:"NAME" help:"Failed with this category of error."`
	Step           *string  `group:"Filters" placeholder:"PATH" help:"Failed or waiting at this step, such as rows.send."`
	Waiting        *string  `group:"Filters" placeholder:"REASON" help:"Waiting for this reason, such as retry, signal or no_worker."`
	Activity       *string  `group:"Filters" placeholder:"NAME" help:"With a task of this activity that waits or runs."`
	BlockedBy      *string  `group:"Filters" placeholder:"NAME[:KEY]" help:"Held back by this limit or budget, or by one key of it."`
	Since          timeFlag `group:"Filters" placeholder:"TIME" help:"Started after a time, or a duration ago such as 2h."`
	Before         timeFlag `group:"Filters" placeholder:"TIME" help:"Started before a time, or a duration ago."`
	FinishedSince  timeFlag `aliases:"finished-after" group:"Filters" placeholder:"TIME" help:"Ended after a time, or a duration ago."`
	FinishedBefore timeFlag `group:"Filters" placeholder:"TIME" help:"Ended before a time, or a duration ago."`
}

// given reports whether any of the flags was.
func (f filterFlags) given() bool { return !reflect.ValueOf(f).IsZero() }

// filter refuses a flag that is empty, which would otherwise choose more flows than were meant.
func (f filterFlags) filter() (_ client.FlowFilter, err error) {
	text := func(flag string, value *string) string {
		if value == nil {
			return ""
		}
		if *value == "" {
			err = misuse("--%s is empty; give it a value, or leave it out", flag)
		}
		return *value
	}
	filter := client.FlowFilter{
		Status: client.FlowStatus(text("status", f.Status)), Live: f.Live, Definition: text("definition", f.Definition),
		Parent: text("parent", f.Parent), IDPrefix: text("id-prefix", f.IDPrefix), IDContains: text("id-contains", f.IDContains),
		ErrorCategory: text("error-category", f.ErrorCategory), Step: text("step", f.Step), Waiting: text("waiting", f.Waiting),
		Activity: text("activity", f.Activity), BlockedBy: text("blocked-by", f.BlockedBy),
		CreatedAfter: time.Time(f.Since), CreatedBefore: time.Time(f.Before),
		FinishedAfter: time.Time(f.FinishedSince), FinishedBefore: time.Time(f.FinishedBefore),
	}
	if f.OnVersion != nil {
		if filter.Version = *f.OnVersion; filter.Version < 1 {
			return filter, misuse("the version to look for is %d; versions begin at 1", filter.Version)
		}
	}
	for _, pair := range f.Label {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			key, value, ok = strings.Cut(pair, ":")
		}
		if earlier, repeated := filter.Labels[key]; !ok || repeated && earlier != value {
			return filter, misuse("--label takes KEY=VALUE, once for each key, not %q", pair)
		}
		filter.Labels = with(filter.Labels, key, value)
	}
	return filter, err
}

// withoutEmpty drops empty values of the flags for which list has always ignored them.
func (f filterFlags) withoutEmpty() filterFlags {
	for _, flag := range []**string{&f.Status, &f.Definition, &f.Parent, &f.IDPrefix} {
		if *flag != nil && **flag == "" {
			*flag = nil
		}
	}
	f.Label = slices.DeleteFunc(f.Label, func(pair string) bool { return pair == "" })
	return f
}

func countParams(f client.FlowFilter) *client.CountFlowsParams {
	p := &client.CountFlowsParams{
		Status: f.Status, Live: f.Live, Definition: f.Definition, Version: f.Version, Parent: f.Parent,
		IDPrefix: f.IDPrefix, IDContains: f.IDContains, ErrorCategory: f.ErrorCategory, Step: f.Step, Waiting: f.Waiting,
		Activity: f.Activity, BlockedBy: f.BlockedBy,
		CreatedAfter: f.CreatedAfter, CreatedBefore: f.CreatedBefore, FinishedAfter: f.FinishedAfter, FinishedBefore: f.FinishedBefore,
	}
	for _, key := range sortedKeys(f.Labels) {
		p.Label = append(p.Label, key+"="+f.Labels[key])
	}
	return p
}

func listParams(filter client.FlowFilter, cursor string, size int) *client.ListFlowsParams {
	f := countParams(filter)
	return &client.ListFlowsParams{
		Status: f.Status, Live: f.Live, Definition: f.Definition, Version: f.Version, Label: f.Label, Parent: f.Parent,
		IDPrefix: f.IDPrefix, IDContains: f.IDContains, ErrorCategory: f.ErrorCategory, Step: f.Step, Waiting: f.Waiting,
		Activity: f.Activity, BlockedBy: f.BlockedBy,
		CreatedAfter: f.CreatedAfter, CreatedBefore: f.CreatedBefore, FinishedAfter: f.FinishedAfter, FinishedBefore: f.FinishedBefore,
		Cursor: cursor, Limit: size,
	}
}
