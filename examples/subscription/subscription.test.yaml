# A test's clock starts at 2030-01-01T00:00:00Z.
x-customer: &customer
  plan: basic
  prices: {basic: 900, pro: 2900}
  started: 2030-01-01T00:00:00Z

stand_ins:
  charge: {}

tests:
  - name: the last change of a month counts from the next
    input: *customer
    send:
      - {at: 10d, signal: plan, payload: none}
      - {at: 20d, signal: plan, payload: pro}
      - {at: 2030-02-14T12:00:00Z, signal: plan, payload: none}
    expect:
      output: {paid_until: 2030-03-01T00:00:00Z}
      calls:
        - {step: charge, input: {cents: 900, period: 2030-01-01T00:00:00Z}}
        - {step: charge, input: {cents: 2900, period: 2030-02-01T00:00:00Z}}
      labels: {plan: pro}

  - name: billing goes on into a second year
    input: *customer
    run_for: 400d
    expect:
      waiting_on: ["year[1].month"]
      call_counts: {charge: 14}
