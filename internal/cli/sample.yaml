description: Greet someone, then count their letters.
input_schema:
  type: object
  required: [name]
  properties:
    name: {type: string}
steps:
  # ${…} holds an expression. It sees the input and the earlier steps.
  - name: greeting
    set: Hello, ${input.name}!

  # A sleeping flow is only a row in the database. It survives a restart.
  - name: breathe
    sleep: 1s

  # `echo` is built in. Any other name goes to a worker that you write.
  - name: count
    activity:
      name: echo
      input:
        letters: ${size(input.name)}

  # Call your own service, with retries:
  # - name: notify
  #   http:
  #     url: http://127.0.0.1:3000/greetings
  #     body:
  #       text: ${steps.greeting}
  #   policy:
  #     retry_policy: {max_retries: 3}

  # Or wait for `sluice signal ID approve`:
  # - name: approval
  #   wait: {signal: approve, timeout: 1d}
output:
  greeting: ${steps.greeting}
  letters: ${steps.count.letters}
