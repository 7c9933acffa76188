description: Stages a commit and puts it live. If it is cancelled on the way, it removes what it staged.
steps:
  - name: stage
    activity: {name: example-stage, input: "${input.sha}"}
    compensate:
      - name: remove
        activity: {name: example-unstage, input: "${input.sha}"}

  - name: test
    activity: {name: example-test, input: "${input.sha}"}

  - name: release
    activity: {name: example-release, input: "${input.sha}"}
