# One case for each rule of a server that a test must keep.
steps:
  - name: rule
    switch:
      - when: ${input == "race"}
        steps:
          - name: race
            parallel:
              need: any
              branches:
                fast: [{name: quote, activity: {name: quote}}]
                slow: [{name: book, activity: {name: book}, compensate: [{name: unbook, activity: {name: echo}}]}]
      - when: ${input == "graph"}
        steps:
          - name: build
            limits: [{name: builds}]
            graph:
              - {name: left, activity: {name: make}}
              - {name: right, activity: {name: make}}
              - {name: link, needs: [left, right], activity: {name: make}}
      - when: ${input == "retry"}
        steps:
          - name: flaky
            activity: {name: flaky}
            output: ${[attempt, result]}
            policy:
              max_reclaim_count: 1
              retry_policy: {max_retries: 3, backoff: {initial_delay_ms: 1000, multiplier: 2}}
              timeout_policy: {attempt_timeout_ms: 10000, execution_deadline_ms: 3600000}
      - when: ${input == "child"}
        steps:
          - {name: helper, flow: {definition: helper, input: 7}}
          - {name: tell, publish: {name: helped, key: 7, data: "${steps.helper}"}}
          - {name: heard, wait: {event: helped, key: 7}, output: "${result.data}"}
      - when: ${input == "bad child"}
        steps: [{name: helper, flow: {definition: helper, input: seven}}]
      - when: ${input == "detach"}
        steps: [{name: helper, flow: {definition: helper, input: 7, detach: true}}]
      - when: ${input == "any"}
        steps:
          - {name: nap, sleep: 1h}
          - name: first
            wait: {any: [{event: ping}, {signal: ping_signal}]}
            output: ${result.name}
      - when: ${input == "http"}
        steps:
          - name: get
            http: {url: "${secrets.hook}", headers: {Authorization: "Bearer ${secrets.token}"}, accept_status: [404]}
            catch: [{name: seen, set: "${[error.category, error.body]}"}]
      - when: ${input == "again"}
        steps:
          - {name: poll, activity: {name: poll}}
          - {name: note, annotate: {summary: "${steps.poll}", labels: {seen: "yes"}}}
          - {name: done, if: "${steps.poll == 3}", return: over}
          - {name: day, sleep: 1d}
          - {name: again, continue: {}}
