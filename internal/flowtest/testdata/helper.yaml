input_schema: {type: integer}
steps:
  - {name: hold, activity: {name: hold, input: "${input}"}, compensate: [{name: free, activity: {name: echo}}]}
  - {name: go, wait: {signal: go, timeout: 1d}}
  - {name: sum, activity: {name: echo, input: "${input + steps.go}"}}
