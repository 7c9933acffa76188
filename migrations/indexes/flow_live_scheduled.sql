-- LiveScheduledFlows, for overlap: skip.
CREATE INDEX flow_live_scheduled ON flow (namespace_id, id) WHERE finished_at IS NULL AND parent_uid IS NULL AND id ^@ 'sched:';
