description: Look up some notes, and have a model answer from them within the customer's budget.
input_schema:
  type: object
  required: [customer, question]
policy:
  class: interactive
  fairness_key: ${input.customer}
  budget_ids: ["example-tokens:${input.customer}"]
steps:
  - name: notes
    activity:
      name: example-search
      input: ${input.question}

  - name: answer
    activity:
      name: example-generate
      input:
        customer: ${input.customer}
        prompt: "Notes: ${steps.notes.join(' ')} Question: ${input.question}"
    # A budget stops no running task, so this bounds how far a customer can overshoot.
    limits:
      - name: example-answers
        key: ${input.customer}
    policy:
      fallback_policy:
        tiers:
          - {provider: main, model: large, timeout_ms: 30000}
          - {provider: spare, model: small, timeout_ms: 30000}
output: ${steps.answer}
