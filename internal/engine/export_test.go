package engine

import "time"

const (
	TasksPerUpdate     = tasksPerUpdate
	DescendantsPerPage = descendantsPerPage
)

func (e *Engine) SetCostlyTime(d time.Duration) { e.costlyTime = d }

func (e *Engine) SetCountScan(flows int) { e.countScan = flows }
