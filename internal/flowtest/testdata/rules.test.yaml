stand_ins: {hold: {}}
secrets: {token: a-token-of-some-length}
tests:
  - name: a loser that was claimed is compensated
    input: race
    stand_ins: {quote: {output: 1, takes: 1s}, book: {takes: 1m}}
    expect: {output: {fast: 1}, compensated: [race.slow.book], took: 1s}
  - name: a loser that nobody had claimed is not
    input: race
    stand_ins: {quote: {}, book: {queued: forever}}
    expect: {compensated: [], calls: [quote]}
  - name: nor is one that a cancel finds in the queue
    input: race
    stand_ins: {quote: {takes: forever}, book: {queued: 1h}}
    send: [{at: 1m, command: cancel}]
    expect: {status: cancelled, compensated: []}
  - name: a graph runs side by side, and a pause holds back its tasks
    input: graph
    stand_ins: {left: {takes: 1m}, right: {queued: 30s, takes: 2m}, link: {takes: 1m}}
    send: [{at: 10s, command: pause}, {at: 10m, command: resume}]
    expect: {calls: [left, {step: right, at: 10m}, {step: link, at: 12m}], took: 13m}
  - name: only retries raise the attempt
    input: retry
    stand_ins:
      flaky: [{error: {}}, {crash: true, takes: 5s}, {defer: 1m}, {takes: 10s}, {output: 731902846571930467}]
    expect: {output: [3, 731902846571930467], took: 1m18s}
  - name: a second lost lease is one too many
    input: retry
    stand_ins: {flaky: {crash: true}}
    expect: {error: {category: max_reclaims_exceeded}, call_counts: {flaky: 2}}
  - name: time in the queue counts against the deadline alone
    input: retry
    stand_ins: {flaky: {queued: 2h}}
    expect: {error: {category: deadline_exceeded}, took: 1h}
  - name: a value is not passed through output
    input: retry
    stand_ins: {flaky: {value: 5}}
    expect: {output: 5}
  - name: a child runs, and a flow hears its own event
    input: child
    send: [{at: 1h, signal: go, payload: 3, to: rule.helper}]
    expect:
      output: 10
      calls: [{step: helper, definition: helper, input: 7}, {step: helper.hold, input: 7}, sum]
      published: [{name: helped, key: "7", data: 10}]
  - name: a cancel reaches the child, which compensates
    input: child
    send: [{at: 1h, command: cancel}]
    expect: {status: cancelled, compensated: [rule.helper.hold]}
  - name: a child's failure is its step's
    input: child
    expect: {error: {category: wait_timeout, step: rule.helper, message: failed at step go}, took: 1d}
  - name: a stand-in takes the place of a child
    input: child
    stand_ins: {helper: {output: 4, takes: 1w}}
    expect: {output: 4, calls: [helper], took: 7d}
  - name: and is cancelled like one
    input: child
    stand_ins: {helper: {takes: forever}}
    send: [{at: 1h, command: cancel}]
    expect: {status: cancelled, took: 1h}
  - name: a child's input is checked
    input: bad child
    expect: {error: {category: invalid_input}}
  - name: a detached child outlives its parent
    input: detach
    id: p
    run_for: 2d
    expect: {output: {id: "p:rule.helper"}, compensated: [hold], took: 0s}
  - name: of one moment's signal and event, the first is the older
    input: any
    send: [{at: 1m, signal: ping_signal}, {at: 1m, event: ping}]
    expect: {output: ping_signal}
  - name: and the other way round
    input: any
    send: [{at: 1m, event: ping}, {at: 1m, signal: ping_signal}]
    expect: {output: ping}
  - name: an event whose id is taken is not published
    input: any
    send: [{event: other, id: e1}, {event: ping, id: e1}]
    expect: {waiting_on: [first]}
  - name: a step is mended
    input: any
    send: [{at: 1m, command: complete, step: rule.nap}, {at: 2m, command: fail, step: rule.first, category: gone}]
    expect: {error: {category: gone}, took: 2m}
  - name: a reply is read as a worker reads it
    input: http
    stand_ins:
      get:
        - {status: 503, headers: {Retry-After: "Tue, 01 Jan 2030 00:05:00 GMT"}}
        - {status: 404, headers: {Content-Type: text/plain}, body: no a-token-of-some-length}
    expect:
      output: {status: 404, headers: {content-type: text/plain}, body: "no [secret]", masked: true}
      calls: [{step: get, input: {headers: {Authorization: "Bearer ${secrets.token}"}}}, {step: get, at: 5m}]
  - name: a redirect is not followed
    input: http
    stand_ins: {get: {status: 302, headers: {Location: /elsewhere}, body: {moved: true}}}
    expect: {output: [client_error, '{"moved":true}']}
  - name: answers go on through generations
    input: again
    stand_ins: {poll: [{output: 1}, {output: 2}, {output: 3}]}
    expect: {output: over, summary: 3, labels: {seen: "yes"}, took: 2d}
  - name: no case is chosen
    expect: {output: null}
