description: Store every row, whatever happens to the others, and report those that failed.
input_schema:
  type: object
  required: [rows]
  properties:
    rows: {type: array}
policy:
  class: background # takes turns with other work, and does not hold it up
  retry_policy:
    max_retries: 2
    backoff: {initial_delay_ms: 100, jitter: true}
steps:
  - name: rows
    for_each:
      items: ${input.rows}
      concurrency: 200
      max_failures: all
      collect: false
      steps:
        - name: store
          activity:
            name: example-store-row
            input: ${item}
output:
  failures: '${steps.rows.failures.map(f, {"id": input.rows[f.index].id, "reason": f.error.message})}'
