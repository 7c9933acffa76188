package cli

import (
	"cmp"
	"time"

	"github.com/sluiceflow/sluice/client"
)

type schedulesCmd struct {
	List    schedulesList    `cmd:"" default:"1" help:"List schedules."`
	Get     schedulesGet     `cmd:"" help:"Show a schedule."`
	Set     schedulesSet     `cmd:"" help:"Create or change a schedule."`
	Run     schedulesRun     `cmd:"" help:"Start a schedule's flow now."`
	Pause   schedulesPause   `cmd:"" help:"Keep a schedule from starting flows."`
	Resume  schedulesResume  `cmd:"" help:"Let a paused schedule go on."`
	Preview schedulesPreview `cmd:"" help:"Show when a cron expression fires."`
	Delete  schedulesDelete  `cmd:"" help:"Delete a schedule."`
}

func nextTick(s client.Schedule, format func(time.Time) string) string {
	if s.Paused {
		return "paused"
	}
	return optional(s.NextAt, format)
}

type schedulesList struct{}

func (schedulesList) Run(v *server) error {
	return printList(v, listing[client.Schedule]{
		columns: "NAME,CRON,TIME ZONE,DEFINITION,NEXT,LAST,LAST ERROR", empty: "No schedules. Make one with `sluice schedules set`.",
		row: func(s client.Schedule) []string {
			return []string{
				s.Name, s.Cron, s.Timezone, s.Start.Definition, nextTick(s, relativeTime), optional(s.LastAt, relativeTime),
				optional(s.LastError, func(r client.TickRefusal) string { return r.Code }),
			}
		},
	}, func(cursor string, size int) (*client.ScheduleList, error) {
		return v.api.ListSchedules(v.ctx, &client.ListSchedulesParams{Cursor: cursor, Limit: size})
	})
}

type schedulesGet struct{ named }

func (c *schedulesGet) Run(v *server) error {
	s, err := v.api.GetSchedule(v.ctx, c.Name)
	return v.show(err, func() { printSchedule(v.out, s) })
}

func printSchedule(p *printer, s *client.Schedule) {
	p.facts([][]string{
		{"Schedule", s.Name}, {"Cron", s.Cron}, {"Time zone", s.Timezone}, {"Definition", s.Start.Definition},
		{"Version", optional(s.Start.Version, number)}, {"Labels", labels(s.Start.Labels)},
		{"Webhook", optional(s.Start.Webhook, func(w client.Webhook) string { return w.URL })},
		{"Overlap", s.Overlap}, {"Catch up", s.CatchUp}, {"Next", nextTick(*s, timestamp)}, {"Last", optional(s.LastAt, timestamp)},
		{"Last flow", optional(s.LastFlowID, cell)}, {"ETag", s.ETag},
		{"Last error", optional(s.LastError, func(r client.TickRefusal) string { return r.Detail + " (" + relativeTime(r.At) + ")" })},
	})
	printValue(p, "Input", s.Start.Input)
	printValue(p, "Policy", s.Start.Policy)
}

type schedulesSet struct {
	named
	Cron       string `placeholder:"CRON" help:"Five fields, such as '30 2 * * *', or a macro such as @daily."`
	Timezone   string `placeholder:"UTC" help:"An IANA name, such as Europe/Paris."`
	Definition string `short:"d" placeholder:"NAME" help:"What to start."`
	startFlags
	Overlap string `placeholder:"allow|skip" help:"Whether to start a flow while another of the schedule's is live."`
	CatchUp string `placeholder:"latest|all|none" help:"Which missed ticks to run after downtime."`
	Paused  bool   `help:"Store it paused."`
	baseFlags
}

func (c *schedulesSet) Run(v *server) error {
	given, err := c.start(v.shell, c.Definition)
	if err != nil {
		return err
	}
	return edit(v, c.baseFlags, storedSchedule(v, c.Name), func(api *client.Client, spec client.ScheduleSpec) error {
		spec.Cron, spec.Timezone = cmp.Or(c.Cron, spec.Cron), cmp.Or(c.Timezone, spec.Timezone)
		spec.Overlap, spec.CatchUp, spec.Paused = cmp.Or(c.Overlap, spec.Overlap), cmp.Or(c.CatchUp, spec.CatchUp), c.Paused || spec.Paused
		overlay(&spec.Start, given)
		if spec.Cron == "" || spec.Start.Definition == "" {
			return misuse("a new schedule needs --cron and --definition")
		}
		s, _, err := api.PutSchedule(v.ctx, c.Name, spec)
		return v.show(err, func() { printSchedule(v.out, s) })
	})
}

// overlay changes those members of start that the flags gave.
func overlay(start *client.ScheduledStart, given client.Start) {
	start.Definition, start.Version = cmp.Or(given.Definition, start.Definition), cmp.Or(given.Version, start.Version)
	start.InputType, start.Webhook = cmp.Or(given.InputType, start.InputType), cmp.Or(given.Webhook, start.Webhook)
	if given.Input != nil {
		start.Input = given.Input
	}
	if given.Policy != nil {
		start.Policy = given.Policy
	}
	for name, value := range given.Labels {
		start.Labels = with(start.Labels, name, value)
	}
}

func storedSchedule(v *server, name string) func() (client.ScheduleSpec, string, error) {
	return func() (client.ScheduleSpec, string, error) {
		s, err := v.api.GetSchedule(v.ctx, name)
		if err != nil {
			return client.ScheduleSpec{}, "", err
		}
		return client.ScheduleSpec{Cron: s.Cron, Timezone: s.Timezone, Start: s.Start, Overlap: s.Overlap, CatchUp: s.CatchUp, Paused: s.Paused}, s.ETag, nil
	}
}

type schedulesRun struct {
	named
	followFlags
}

func (c *schedulesRun) Run(v *server) error {
	flow, _, err := v.api.RunSchedule(v.ctx, c.Name)
	if err != nil {
		return err
	}
	if !c.follows() {
		return v.confirm(nil, "%s", flow.ID)
	}
	return newFollower(v, flow).follow(c.followFlags)
}

type schedulesPause struct{ named }

func (c *schedulesPause) Run(v *server) error {
	return v.confirm(setPaused(v, c.Name, true), "Paused schedule %s.", c.Name)
}

type schedulesResume struct{ named }

func (c *schedulesResume) Run(v *server) error {
	return v.confirm(setPaused(v, c.Name, false), "Resumed schedule %s.", c.Name)
}

func setPaused(v *server, name string, paused bool) error {
	return editStored(v, storedSchedule(v, name), func(api *client.Client, spec client.ScheduleSpec) error {
		spec.Paused = paused
		_, _, err := api.PutSchedule(v.ctx, name, spec)
		return err
	})
}

type schedulesPreview struct {
	Cron     string   `arg:"" help:"The expression, in quotes."`
	Timezone string   `placeholder:"UTC" help:"An IANA name, such as Europe/Paris."`
	After    timeFlag `placeholder:"TIME" help:"By default, now."`
	Count    *int     `placeholder:"5" help:"How many times to show."`
}

func (c *schedulesPreview) Run(v *server) error {
	preview, err := v.api.PreviewSchedule(v.ctx, client.Preview{Cron: c.Cron, Timezone: c.Timezone, After: time.Time(c.After), Count: c.Count})
	return v.show(err, func() {
		zone, err := time.LoadLocation(c.Timezone)
		if err != nil {
			zone = time.UTC // the server knows a zone that we do not
		}
		rows := [][]string{{"LOCAL", "UTC"}}
		for _, t := range preview.Times {
			rows = append(rows, []string{t.In(zone).Format("Mon 2006-01-02 15:04 MST"), timestamp(t)})
		}
		v.out.table(rows)
	})
}

type schedulesDelete struct {
	named
	matchFlag
}

func (c *schedulesDelete) Run(v *server) error {
	return v.confirm(c.client(v).DeleteSchedule(v.ctx, c.Name), "Deleted schedule %s.", c.Name)
}
