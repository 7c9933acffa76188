// Command worker runs Sluice's built-in activities, timers, webhooks, schedules and retention.
package main

import "github.com/sluiceflow/sluice/internal/app"

func main() {
	app.Main("worker", "Runs Sluice's built-in activities, timers, webhooks, schedules and retention.", app.Config{Worker: &app.WorkerSettings{}})
}
