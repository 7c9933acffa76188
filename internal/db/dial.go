package db

import (
	"net"
	"time"
)

// maxSilence is how long a machine may acknowledge nothing before its connections are given up.
// A slow statement does not count, because the server's kernel still answers.
const maxSilence = 10 * time.Second

// dialer makes connections that end when the other machine has vanished. Keep-alive probes
// find that out on an idle connection, and limitUnacknowledged on one with data on its way.
func dialer(connectTimeout, silence time.Duration) *net.Dialer {
	return &net.Dialer{
		Timeout:         connectTimeout,
		KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: silence * 2 / 5, Interval: silence / 5, Count: 3},
		Control:         limitUnacknowledged(silence),
	}
}
