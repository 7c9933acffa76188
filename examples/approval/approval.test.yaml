x-request: &request {mailer: "https://mail.test", what: a laptop, manager: mia@example.com, director: dan@example.com}

stand_ins:
  mail: {status: 202}

tests:
  - name: the manager approves after the reminder
    input: *request
    send:
      - {at: 2d5h, signal: decision, payload: {approved: true, by: mia@example.com}}
    expect:
      output: {approved: true, by: mia@example.com}
      call_counts: {mail: 2}
      took: 2d5h

  - name: silence escalates, and then counts as a no
    input: *request
    expect:
      output: {approved: false, by: nobody}
      calls:
        - {step: mail, at: 0s, input: {body: {to: mia@example.com, subject: "Please approve: a laptop"}}}
        - {step: mail, at: 2d, input: {body: {to: mia@example.com, subject: "Reminder: a laptop"}}}
        - {step: mail, at: 3d, input: {body: {to: dan@example.com, subject: "Escalated: a laptop"}}}
      took: 10d
