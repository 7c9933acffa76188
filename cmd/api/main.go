// Command api serves Sluice's HTTP API and console.
package main

import "github.com/sluiceflow/sluice/internal/app"

func main() {
	app.Main("api", "Serves Sluice's HTTP API and console.", app.Config{API: &app.APISettings{}})
}
