# Run with: promtool test rules alerts_test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a busy, healthy deployment with one crash raises nothing
    interval: 1m
    input_series:
      - {series: 'sluice_worker_slots{instance="worker"}', values: 256x90}
      - {series: 'sluice_stream_readers{instance="api"}', values: 0x90}
      - {series: 'sluice_database_up{instance="api"}', values: 1x29 0 1x60}
      - {series: 'sluice_http_requests_total{status="200"}', values: 0+1000x90}
      - {series: 'sluice_http_requests_total{status="503"}', values: 0+1x90}
      - {series: sluice_inbox_overdue_seconds, values: 0.2x90}
      - {series: 'sluice_queue_age_seconds{class="background", reason="queued"}', values: 900x90}
      - {series: 'sluice_queue_age_seconds{class="standard", reason="admission"}', values: 60x90}
      - {series: 'sluice_queue_age_seconds{class="standard", reason="no_worker"}', values: 0x90}
      - {series: 'sluice_queue_age_seconds{class="standard", reason="paused"}', values: 90000+60x90}
      - {series: 'sluice_deferrals_total{activity="render"}', values: 0+50x90}
      - {series: 'sluice_executions_total{activity="render", outcome="completed"}', values: 0+1x90}
      - {series: 'sluice_leases_lost_total{reason="expired"}', values: 0x20 200x69}
      - {series: 'sluice_leases_lost_total{reason="timed_out"}', values: 0+1x90}
      - {series: 'sluice_flows_ended_total{status="completed"}', values: 0+100x90}
      - {series: 'sluice_flows_ended_total{status="failed"}', values: 0+2x90}
      - {series: 'sluice_schedule_ticks_total{outcome="refused"}', values: 0x90}
      - {series: 'sluice_budget_exhausted_keys{namespace="default", budget="tokens"}', values: 0x90}
      - {series: 'sluice_budget_soft_reached_total{namespace="default", budget="tokens"}', values: 3x90}
      - {series: 'sluice_delivery_attempts_total{outcome="delivered"}', values: 0+100x90}
      - {series: 'sluice_delivery_attempts_total{outcome="refused"}', values: 0+5x90}
      - {series: sluice_deliveries_oldest_pending_seconds, values: 40x90}
      - {series: 'sluice_deliveries_total{status="failed"}', values: 0x90}
      - {series: 'sluice_retention_caught_up_timestamp_seconds{instance="worker"}', values: 0+60x90}
      - {series: 'sluice_retention_caught_up_timestamp_seconds{instance="idle"}', values: 0x90}
      - {series: sluice_oldest_snapshot_age_seconds, values: 1x90}
      - {series: sluice_oldest_snapshot_age_transactions, values: 500x90}
    promql_expr_test:
      - {eval_time: 90m, expr: 'count_over_time(ALERTS{alertstate="firing"}[2h])', exp_samples: []}

  - name: processes go away
    interval: 1m
    input_series:
      - {series: sluice_worker_slots, values: 256x4 stale}
      - {series: sluice_stream_readers, values: 0x9 stale}
      - {series: 'sluice_database_up{instance="api:9090"}', values: 1x4 0x10}
      - {series: sluice_inbox_overdue_seconds, values: 0x4 0+60x10}
      - {series: 'sluice_http_requests_total{status="200"}', values: 0+90x15}
      - {series: 'sluice_http_requests_total{status="503"}', values: 0+10x15}
    alert_rule_test:
      - {eval_time: 6m, alertname: SluiceNoWorkerProcess, exp_alerts: []}
      - eval_time: 7m
        alertname: SluiceNoWorkerProcess
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No worker process is running, so timers, http steps, schedules and webhooks have stopped."}
      - eval_time: 12m
        alertname: SluiceNoAPIProcess
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No api process is running.}
      - eval_time: 7m
        alertname: SluiceDatabaseUnreachable
        exp_alerts:
          - exp_labels: {severity: critical, instance: "api:9090"}
            exp_annotations: {summary: "api:9090 cannot write to PostgreSQL."}
      - eval_time: 12m
        alertname: SluiceInboxOverdue
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: Timers and messages between flows are 7m 0s late.}
      - eval_time: 12m
        alertname: SluiceAPIErrors
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: 10% of requests are answered with a server error.}

  - name: work waits, and two processes that report it raise one alert
    interval: 1m
    input_series:
      - {series: 'sluice_queue_age_seconds{class="standard", reason="no_worker", instance="api"}', values: 0+60x70}
      - {series: 'sluice_queue_age_seconds{class="standard", reason="no_worker", instance="worker"}', values: 0+60x70}
      - {series: 'sluice_queue_age_seconds{class="interactive", reason="queued"}', values: 0+60x70}
      - {series: 'sluice_queue_age_seconds{class="standard", reason="queued"}', values: 0+60x70}
      - {series: 'sluice_queue_age_seconds{class="background", reason="queued"}', values: 0+60x70}
      - {series: 'sluice_queue_age_seconds{class="standard", reason="admission"}', values: 0+60x70}
      - {series: 'sluice_queue_age_seconds{class="background", reason="deferred"}', values: 0+60x70}
      - {series: 'sluice_deferrals_total{activity="never_ran"}', values: 0+60x70}
      - {series: 'sluice_deferrals_total{activity="once_ran"}', values: 0+60x70}
      - {series: 'sluice_executions_total{activity="once_ran", outcome="completed"}', values: 7x70}
    alert_rule_test:
      - eval_time: 8m
        alertname: SluiceNoMatchingWorker
        exp_alerts:
          - exp_labels: {severity: warning, class: standard}
            exp_annotations: {summary: "A task of class standard has waited 8m 0s, and no worker matches it."}
      - eval_time: 20m
        alertname: SluiceQueueSlow
        exp_alerts:
          - exp_labels: {severity: warning, class: interactive}
            exp_annotations: {summary: A task of class interactive has waited 20m 0s for a free worker.}
          - exp_labels: {severity: warning, class: standard}
            exp_annotations: {summary: A task of class standard has waited 20m 0s for a free worker.}
      - eval_time: 36m
        alertname: SluiceTaskNotAdmitted
        exp_alerts:
          - exp_labels: {severity: warning, class: standard, reason: admission}
            exp_annotations: {summary: A task of class standard has been held back for 36m 0s (admission).}
          - exp_labels: {severity: warning, class: background, reason: deferred}
            exp_annotations: {summary: A task of class background has been held back for 36m 0s (deferred).}
      - eval_time: 35m
        alertname: SluiceActivityOnlyDeferred
        exp_alerts:
          - exp_labels: {severity: warning, activity: never_ran}
            exp_annotations: {summary: "Tasks of never_ran keep being deferred, and none has run."}
          - exp_labels: {severity: warning, activity: once_ran}
            exp_annotations: {summary: "Tasks of once_ran keep being deferred, and none has run."}

  - name: work fails
    interval: 1m
    input_series:
      - {series: 'sluice_leases_lost_total{reason="expired"}', values: 0+1x20}
      - {series: 'sluice_flows_ended_total{status="completed"}', values: 0+1x20}
      - {series: 'sluice_flows_ended_total{status="failed"}', values: 0+1x20}
      - {series: 'sluice_schedule_ticks_total{outcome="refused"}', values: 0x9 1x10}
      - {series: sluice_compensations_failed_total, values: 0x9 1x10}
    alert_rule_test:
      - eval_time: 10m
        alertname: SluiceCompensationFailed
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "A compensation has failed, so some work is not undone."}
      - eval_time: 20m
        alertname: SluiceLeasesLost
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Leases keep expiring, so activities are running more than once."}
      - eval_time: 20m
        alertname: SluiceFlowsFailing
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: 50% of the flows that end are failing.}
      - eval_time: 10m
        alertname: SluiceScheduleRefused
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: A schedule could not start its flow.}

  - name: a breaker opens for a moment, and later stays open
    interval: 1m
    input_series:
      - {series: 'sluice_limit_open_breakers{namespace="default", limit="vendor"}', values: 1x2 0x6 2x10}
    alert_rule_test:
      - {eval_time: 6m, alertname: SluiceBreakerOpen, exp_alerts: []}
      - eval_time: 16m
        alertname: SluiceBreakerOpen
        exp_alerts:
          - exp_labels: {severity: warning, namespace: default, limit: vendor}
            exp_annotations: {summary: Limit vendor of default has an open breaker for 2 of its keys.}

  - name: a budget is spent, and then resets
    interval: 1m
    input_series:
      - {series: 'sluice_budget_soft_reached_total{namespace="default", budget="tokens"}', values: 0x4 1x20}
      - {series: 'sluice_budget_exhausted_keys{namespace="default", budget="tokens"}', values: 0x9 2x4 0x10}
    alert_rule_test:
      - eval_time: 5m
        alertname: SluiceBudgetSoftLevel
        exp_alerts:
          - exp_labels: {severity: info, namespace: default, budget: tokens}
            exp_annotations: {summary: Budget tokens of default has reached a soft level.}
      - eval_time: 10m
        alertname: SluiceBudgetExhausted
        exp_alerts:
          - exp_labels: {severity: warning, namespace: default, budget: tokens}
            exp_annotations: {summary: Budget tokens of default is spent for 2 of its keys.}
      - {eval_time: 15m, alertname: SluiceBudgetExhausted, exp_alerts: []}

  - name: a receiver is down
    interval: 1m
    input_series:
      - {series: 'sluice_delivery_attempts_total{outcome="delivered"}', values: 0+2x70}
      - {series: 'sluice_delivery_attempts_total{outcome="refused"}', values: 0+3x70}
      - {series: 'sluice_delivery_attempts_total{outcome="unanswered"}', values: 0+3x70}
      - {series: sluice_deliveries_oldest_pending_seconds, values: 0+60x70}
      - {series: 'sluice_deliveries_total{status="failed"}', values: 0x69 1}
    alert_rule_test:
      - eval_time: 20m
        alertname: SluiceDeliveriesFailing
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: 75% of webhook requests are refused or unanswered.}
      - eval_time: 70m
        alertname: SluiceDeliveryOverdue
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: A webhook has been pending for 1h 10m 0s.}
      - eval_time: 70m
        alertname: SluiceDeliveryGivenUp
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "A webhook has failed for good, and will not be sent unless someone resends it."}

  - name: an operation has no worker
    interval: 1m
    input_series:
      - {series: sluice_operations_stalled_seconds, values: 0+60x10}
    alert_rule_test:
      - {eval_time: 5m, alertname: SluiceOperationStalled, exp_alerts: []}
      - eval_time: 8m
        alertname: SluiceOperationStalled
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "An operation on many flows has made no progress for 8m 0s."}

  - name: retention stalls, and a transaction stays open
    interval: 1m
    input_series:
      - {series: sluice_retention_caught_up_timestamp_seconds, values: 0+60x9 600x50}
      - {series: sluice_oldest_snapshot_age_seconds, values: 0+60x20}
    alert_rule_test:
      - {eval_time: 50m, alertname: SluiceRetentionBehind, exp_alerts: []}
      - eval_time: 60m
        alertname: SluiceRetentionBehind
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Retention is not keeping up, so the database is growing."}
      - eval_time: 16m
        alertname: SluiceOldSnapshot
        exp_alerts: &old_snapshot
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "An old snapshot in PostgreSQL holds back vacuum, so the queue gets slower."}

  - name: a provider stays down, and a rollout of the secret key stops
    interval: 1m
    input_series:
      - {series: 'sluice_token_requests_total{outcome="failed"}', values: 0+1x70}
      - {series: 'sluice_secret_key_state{state="swapping"}', values: 1x70}
      - {series: 'sluice_secret_key_state{state="encrypting"}', values: 0x70}
    alert_rule_test:
      - {eval_time: 10m, alertname: SluiceTokenRequestsFailing, exp_alerts: []}
      - eval_time: 20m
        alertname: SluiceTokenRequestsFailing
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: A connection keeps failing to get an OAuth token.}
      - {eval_time: 50m, alertname: SluiceKeyRotationUnfinished, exp_alerts: []}
      - eval_time: 65m
        alertname: SluiceKeyRotationUnfinished
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: A rotation of the secret key has stopped halfway.}

  - name: a snapshot whose time cannot be seen falls far behind
    interval: 1m
    input_series:
      - {series: sluice_oldest_snapshot_age_seconds, values: 0x20}
      - {series: sluice_oldest_snapshot_age_transactions, values: 0+100000x20}
    alert_rule_test:
      - {eval_time: 16m, alertname: SluiceOldSnapshot, exp_alerts: *old_snapshot}
