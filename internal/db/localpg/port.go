package localpg

import (
	"fmt"
	"net"
)

const (
	// Ports come from below the kernel's ephemeral range, so that no outgoing
	// connection takes ours between a crash and a restart.
	lowestPort, highestPort = 20000, 32000
	maxPortTries            = 20
)

// port is a TCP port that no other Server will choose, even while this one is down.
type port struct {
	number int
	// The UDP port of the same number is a lock that all processes see, and that ends with its holder.
	lock *net.UDPConn
}

func reservePort(number int) (port, error) {
	lock, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: number})
	if err != nil {
		return port{}, fmt.Errorf("reserve a port for PostgreSQL: %w", err)
	}
	return port{number, lock}, nil
}

func (p port) release() {
	if p.lock != nil {
		_ = p.lock.Close()
	}
}
