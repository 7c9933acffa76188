stand_ins:
  stage: {takes: 1m}
  test: {takes: 10m}
  release: {}
  remove: {}

tests:
  - name: a commit goes live
    input: {sha: 9fceb02}
    expect:
      calls: [stage, test, {step: release, input: 9fceb02}]
      took: 11m

  - name: a cancel during the tests removes what was staged
    input: {sha: 9fceb02}
    send:
      - {at: 5m, command: cancel}
    expect:
      status: cancelled
      calls: [stage, test, remove]
      compensated: [stage]
