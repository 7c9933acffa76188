# Prometheus alerting rules for one Sluice database. docs/run/monitoring.md has each alert's remedy.
# Every process reports the state of the whole database, so those metrics are aggregated with max.
groups:
  - name: sluice-processes
    rules:
      - alert: SluiceNoWorkerProcess
        expr: absent(sluice_worker_slots)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No worker process is running, so timers, http steps, schedules and webhooks have stopped.
      - alert: SluiceNoAPIProcess
        # Only an api has this metric.
        expr: absent(sluice_stream_readers)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No api process is running.
      - alert: SluiceDatabaseUnreachable
        expr: sluice_database_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot write to PostgreSQL."
      - alert: SluiceAPIErrors
        expr: sum(rate(sluice_http_requests_total{status=~"5.."}[5m])) / sum(rate(sluice_http_requests_total[5m])) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests are answered with a server error."
      - alert: SluiceInboxOverdue
        expr: max(sluice_inbox_overdue_seconds) > 60
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Timers and messages between flows are {{ $value | humanizeDuration }} late.

  - name: sluice-work
    rules:
      - alert: SluiceNoMatchingWorker
        expr: max by (class) (sluice_queue_age_seconds{reason="no_worker"}) > 300
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: A task of class {{ $labels.class }} has waited {{ $value | humanizeDuration }}, and no worker matches it.
      - alert: SluiceQueueSlow
        expr: >-
          max by (class) (sluice_queue_age_seconds{reason="queued", class="interactive"}) > 30
          or max by (class) (sluice_queue_age_seconds{reason="queued", class="standard"}) > 600
          or max by (class) (sluice_queue_age_seconds{reason="queued", class="background"}) > 3600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A task of class {{ $labels.class }} has waited {{ $value | humanizeDuration }} for a free worker.
      - alert: SluiceTaskNotAdmitted
        expr: max by (class, reason) (sluice_queue_age_seconds{reason=~"admission|deferred"}) > 1800
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A task of class {{ $labels.class }} has been held back for {{ $value | humanizeDuration }} ({{ $labels.reason }}).
      - alert: SluiceActivityOnlyDeferred
        # Each deferral starts a task's wait afresh, so short ones never show in its age.
        expr: >-
          sum by (activity) (increase(sluice_deferrals_total[30m])) > 0
          unless sum by (activity) (increase(sluice_executions_total[30m])) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Tasks of {{ $labels.activity }} keep being deferred, and none has run.
      - alert: SluiceLeasesLost
        expr: sum(increase(sluice_leases_lost_total{reason="expired"}[10m])) > 0
        # Longer than the window, so that one crash alone does not fire it.
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Leases keep expiring, so activities are running more than once.
      - alert: SluiceFlowsFailing
        expr: >-
          sum(rate(sluice_flows_ended_total{status="failed"}[10m])) / sum(rate(sluice_flows_ended_total[10m])) > 0.25
          and sum(increase(sluice_flows_ended_total{status="failed"}[10m])) >= 5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the flows that end are failing."
      - alert: SluiceCompensationFailed
        expr: sum(increase(sluice_compensations_failed_total[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: A compensation has failed, so some work is not undone.
      - alert: SluiceScheduleRefused
        expr: sum(increase(sluice_schedule_ticks_total{outcome="refused"}[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: A schedule could not start its flow.

  - name: sluice-limits
    rules:
      - alert: SluiceBreakerOpen
        expr: max by (namespace, limit) (sluice_limit_open_breakers) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Limit {{ $labels.limit }} of {{ $labels.namespace }} has an open breaker for {{ $value }} of its keys.

  - name: sluice-budgets
    rules:
      - alert: SluiceBudgetExhausted
        expr: max by (namespace, budget) (sluice_budget_exhausted_keys) > 0
        labels: {severity: warning}
        annotations:
          summary: Budget {{ $labels.budget }} of {{ $labels.namespace }} is spent for {{ $value }} of its keys.
      - alert: SluiceBudgetSoftLevel
        expr: max by (namespace, budget) (increase(sluice_budget_soft_reached_total[1h])) > 0
        labels: {severity: info}
        annotations:
          summary: Budget {{ $labels.budget }} of {{ $labels.namespace }} has reached a soft level.

  - name: sluice-webhooks
    rules:
      - alert: SluiceDeliveriesFailing
        expr: >-
          sum(rate(sluice_delivery_attempts_total{outcome!="delivered"}[10m])) / sum(rate(sluice_delivery_attempts_total[10m])) > 0.5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of webhook requests are refused or unanswered."
      - alert: SluiceDeliveryOverdue
        expr: max(sluice_deliveries_oldest_pending_seconds) > 3600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A webhook has been pending for {{ $value | humanizeDuration }}.
      - alert: SluiceDeliveryGivenUp
        expr: sum(increase(sluice_deliveries_total{status="failed"}[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: A webhook has failed for good, and will not be sent unless someone resends it.

  - name: sluice-operations
    rules:
      - alert: SluiceOperationStalled
        expr: max(sluice_operations_stalled_seconds) > 300
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: An operation on many flows has made no progress for {{ $value | humanizeDuration }}.

  - name: sluice-credentials
    rules:
      - alert: SluiceTokenRequestsFailing
        expr: sum(rate(sluice_token_requests_total{outcome="failed"}[5m])) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: A connection keeps failing to get an OAuth token.
      - alert: SluiceKeyRotationUnfinished
        expr: max(sluice_secret_key_state{state=~"adding|swapping|encrypting"}) == 1
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: A rotation of the secret key has stopped halfway.

  - name: sluice-storage
    rules:
      - alert: SluiceRetentionBehind
        # The timestamp is zero until a worker's first whole pass, which the wait allows for.
        expr: time() - max(sluice_retention_caught_up_timestamp_seconds) > 900
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Retention is not keeping up, so the database is growing.
      - alert: SluiceOldSnapshot
        expr: max(sluice_oldest_snapshot_age_seconds) > 600 or max(sluice_oldest_snapshot_age_transactions) > 1000000
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: An old snapshot in PostgreSQL holds back vacuum, so the queue gets slower.
