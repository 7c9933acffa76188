package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// procStat returns the fields of /proc/PID/stat that follow the name, or nil.
func procStat(pid int) []string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return nil
	}
	return strings.Fields(string(data[strings.LastIndexByte(string(data), ')')+1:]))
}

// cpuTime is what a process has spent, with its children that have ended if asked.
func cpuTime(pid int, withEnded bool) (total time.Duration) {
	const tick = 10 * time.Millisecond
	fields := procStat(pid)
	if fields == nil {
		return 0
	}
	times := fields[11:13]
	if withEnded {
		times = fields[11:15]
	}
	for _, field := range times {
		ticks, _ := strconv.Atoi(field)
		total += time.Duration(ticks) * tick
	}
	return total
}

// postgresCPU is what the server and all of its processes have spent.
func (l *lab) postgresCPU() time.Duration {
	checkpointer := scalar[int](l, l.admin, "SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'")
	parent := procStat(checkpointer)[1]
	postmaster, _ := strconv.Atoi(parent)
	total := cpuTime(postmaster, true)
	folders, _ := filepath.Glob("/proc/[0-9]*")
	for _, folder := range folders {
		pid, _ := strconv.Atoi(filepath.Base(folder))
		if fields := procStat(pid); fields != nil && fields[1] == parent {
			total += cpuTime(pid, false)
		}
	}
	return total
}

// megabytes reads a size from /proc/PID/status: VmRSS, or VmHWM for its peak.
func megabytes(pid int, field string) float64 {
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(data), field+":")
	var kilobytes float64
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes * 1024 / 1e6
}
