package db

import (
	"errors"
	"net"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestAConnectionEndsWhenItsServerVanishesWithAStatementOnItsWay(t *testing.T) {
	t.Parallel()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	defer listener.Close()
	conn, err := dialer(time.Minute, time.Second).Dial("tcp", listener.Addr().String())
	check(err)
	defer conn.Close()
	server, err := listener.Accept()
	check(err)
	defer server.Close()

	// With this filter the server's socket drops every packet, so nothing is acknowledged or reset.
	dropAll := unix.SockFprog{Len: 1, Filter: &unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K}}
	socket, err := server.(*net.TCPConn).SyscallConn()
	check(err)
	check(socket.Control(func(fd uintptr) {
		check(unix.SetsockoptSockFprog(int(fd), unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, &dropAll))
	}))

	_, err = conn.Write([]byte("SELECT 1"))
	check(err)
	check(conn.SetReadDeadline(time.Now().Add(time.Minute))) // the kernel's own limit is about 15 minutes
	if _, err = conn.Read(make([]byte, 1)); !errors.Is(err, unix.ETIMEDOUT) || !Retryable(err) {
		t.Errorf("the read ended with %v, and not with the connection's own timeout", err)
	}
}
