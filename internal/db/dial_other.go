//go:build !linux

package db

import (
	"syscall"
	"time"
)

// limitUnacknowledged does nothing here. TxTimeout bounds the wait.
func limitUnacknowledged(time.Duration) func(network, address string, conn syscall.RawConn) error {
	return nil
}
