package cli

import "github.com/sluiceflow/sluice/client"

type workersCmd struct {
	List workersList `cmd:"" default:"1" help:"List the workers that have asked for work lately."`
}

type workersList struct{}

func (workersList) Run(v *server) error {
	return printList(v, listing[client.Worker]{
		columns: "NAME,ACTIVITIES,RUNNING,CAPABILITIES,LOCALITY,ISOLATION,SEEN", empty: "No worker has asked for work lately.",
		row: func(w client.Worker) []string {
			return []string{
				w.Name, cell(joined(w.Activities)), number(w.Running), cell(joined(w.Capabilities)),
				cell(w.Locality), cell(w.IsolationLevel), relativeTime(w.SeenAt),
			}
		},
	}, func(string, int) (*client.WorkerList, error) { return v.api.ListWorkers(v.ctx) })
}
