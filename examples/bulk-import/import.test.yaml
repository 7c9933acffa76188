tests:
  - name: a bad row is reported, and a busy database is tried again
    input:
      rows: [{id: a}, {id: b}, {id: c}]
    stand_ins:
      store: {}
      rows[1].store:
        error: {message: no email, retryable: false}
      rows[2].store:
        - error: {message: the database is busy}
        - {}
    expect:
      output:
        failures: [{id: b, reason: no email}]
      call_counts:
        rows[1].store: 1
        rows[2].store: 2
      took: {min: 50ms, max: 100ms} # the backoff has jitter
