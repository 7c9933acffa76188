x-order: &order {order: o-1, cents: 1999}
x-payment: &payment
  event: example-stripe.payment_intent.succeeded
  key: o-1
  data: {data: {object: {id: pi_full, amount_received: 1999}}}

stand_ins:
  reserve: {takes: 1m}
  ship: {}

tests:
  - name: a payment that comes before the wait counts
    input: *order
    send:
      - {<<: *payment, at: 10s}
    expect:
      output: pi_full
      took: 1m

  - name: a part payment, or another order's, ships nothing
    input: *order
    send:
      - {<<: *payment, at: 5m, data: {data: {object: {id: pi_part, amount_received: 500}}}}
      - {<<: *payment, at: 6m, key: o-2}
    expect:
      error: {category: wait_timeout}
      call_counts: {ship: 0}
      took: 1h1m
