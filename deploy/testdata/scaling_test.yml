# A test for promtool. chart_test.go fills in the queries of the chart's ScaledObject and of keda.yaml.
tests:
  - name: tasks count once, however many processes report them
    input_series:
      - {series: 'sluice_activity_backlog{job="default/sluice",instance="a",namespace="default",activity="http"}', values: 30}
      - {series: 'sluice_activity_running{job="default/sluice",instance="a",namespace="default",activity="http"}', values: 4}
      - {series: 'sluice_activity_backlog{job="default/sluice",instance="b",namespace="default",activity="http"}', values: 30}
      - {series: 'sluice_activity_running{job="default/sluice",instance="b",namespace="default",activity="http"}', values: 4}
      - {series: 'sluice_activity_backlog{job="default/sluice",instance="a",namespace="shop",activity="echo"}', values: 100}
      - {series: 'sluice_activity_running{job="default/sluice",instance="a",namespace="shop",activity="echo"}', values: 0}
      - {series: 'sluice_activity_backlog{job="default/sluice",instance="a",namespace="default",activity="render"}', values: 5}
      - {series: 'sluice_activity_running{job="default/sluice",instance="a",namespace="default",activity="render"}', values: 2}
      - {series: 'sluice_tasks_running{job="default/sluice",instance="a",class="standard"}', values: 6}
    promql_expr_test:
      - {expr: &chart %q, exp_samples: [{labels: "{}", value: 134}]}
      - {expr: &example %q, exp_samples: [{labels: "{}", value: 7}]}
  - name: no tasks is zero
    input_series:
      - {series: 'sluice_tasks_running{job="default/sluice",instance="a",class="standard"}', values: 0}
    promql_expr_test:
      - {expr: *chart, exp_samples: [{labels: "{}", value: 0}]}
      - {expr: *example, exp_samples: [{labels: "{}", value: 0}]}
  - name: no database is no answer
    input_series:
      - {series: 'sluice_database_up{job="default/sluice",instance="a"}', values: 0}
    promql_expr_test:
      - {expr: *chart, exp_samples: []}
      - {expr: *example, exp_samples: []}
