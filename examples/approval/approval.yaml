description: Ask for an approval by mail, remind, then escalate. A link in any of the mails decides.
input_schema:
  type: object
  required: [mailer, what, manager, director]
policy:
  retry_policy: {max_retries: 5}
steps:
  - name: rounds
    set:
      - to: ${input.manager}
        subject: Please approve
        patience: ${input.?remind_after.orValue("2d")}
      - to: ${input.manager}
        subject: Reminder
        patience: ${input.?escalate_after.orValue("1d")}
      - to: ${input.director}
        subject: Escalated
        patience: ${input.?give_up_after.orValue("1w")}

  - name: decision
    loop:
      steps:
        - name: round
          set: ${steps.rounds[index]}
        - name: mail
          http:
            url: ${input.mailer}/send
            body:
              to: ${steps.round.to}
              subject: "${steps.round.subject}: ${input.what}"
              # The payload is signed into the link, so nobody can edit the answer or the name.
              approve: '${signal_url("decision", {"approved": true, "by": steps.round.to}, {"title": "Approve", "question": "Should this be bought?"})}'
              reject: '${signal_url("decision", {"approved": false, "by": steps.round.to}, {"title": "Reject", "question": "Should this be bought?"})}'
        - name: answer
          wait:
            signal: decision
            timeout: ${steps.round.patience}
          catch:
            - name: silence
              set: {approved: false, by: nobody}
      next: ${steps.answer}
      until: ${state.by != "nobody" || index + 1 == size(steps.rounds)}
output: ${steps.decision}
