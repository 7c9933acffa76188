package main

import (
	"fmt"
	"net/url"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/db/localpg"
)

func init() {
	register("failover", "how soon a flow runs after a standby's promotion", failover)
}

func failover(l *lab) {
	primary, err := localpg.Start(l.ctx, localpg.Options{Dir: filepath.Join(l.dir, "primary")})
	l.check(err)
	defer func() { _ = primary.Stop() }()
	standby, err := primary.Standby(l.ctx, filepath.Join(l.dir, "standby"))
	l.check(err)
	defer func() { _ = standby.Stop() }()
	both, err := url.Parse(primary.URL())
	l.check(err)
	second, err := url.Parse(standby.URL())
	l.check(err)
	both.Host += "," + second.Host

	s := &sluice{database: database{lab: l, url: both.String()}, address: l.freeAddress()}
	defer s.stop()
	s.run("api", []string{"SLUICE_API_KEY=" + operatorKey, "SLUICE_LISTEN=" + s.address})
	s.run("worker", nil)
	s.client, err = client.New("http://"+s.address, operatorKey)
	l.check(err)
	s.defineEchoes(3)
	s.runFlow("echoes", "1")

	l.check(primary.Demote(l.ctx))
	l.sleep(3 * time.Second) // in which the processes find two standbys
	admin, err := pgx.Connect(l.ctx, standby.URL())
	l.check(err)
	defer func() { _ = admin.Close(l.ctx) }()
	_, err = admin.Exec(l.ctx, "SELECT pg_promote()")
	l.check(err)
	promoted := time.Now()
	s.runFlow("echoes", "1")
	fmt.Printf("a three-step flow had completed %.2f s after the promotion\n", time.Since(promoted).Seconds())
}
