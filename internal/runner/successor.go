package runner

// Slot is the slot of a task whose report is being written. A Source may claim a task for it in the call
// that writes the report, which saves a call and lets the task's flow compete for the slot.
// It is for a Runner with no MaxResultsWithoutSlot and no reserve.
// Its methods may be called from any goroutine, but only until Source.Report returns.
type Slot struct{ lease *Lease }

// Claim is what to ask for. It is false if the slot is not to be filled.
func (s *Slot) Claim() (Claim, bool) {
	r := s.lease.runner
	r.mu.Lock()
	defer r.mu.Unlock()
	// Reports that fail while claims work would otherwise pile up without a bound.
	wanted := r.ctx.Err() == nil && !r.stopping && r.leases[s.lease] && r.withoutSlot < r.opts.Slots
	return Claim{Activities: r.activityNames, MaxTasks: 1, Lease: r.opts.Lease}, wanted
}

// Fill starts a task in the slot. The task's SentAt must be set.
func (s *Slot) Fill(task *Task) {
	r := s.lease.runner
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.leases[s.lease] {
		r.vacate(s.lease)
	}
	r.startTask(task, task.SentAt)
}
