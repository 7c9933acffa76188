package engine

import "time"

const (
	TasksPerUpdate     = tasksPerUpdate
	DescendantsPerPage = descendantsPerPage
)

func (e *Engine) SetCostlyTime(d time.Duration) { e.costlyTime = d }
