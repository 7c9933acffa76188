x-order: &order {shop: "https://shop.test", sku: lamp, card: "4242", cents: 1999}

# Every test has these, unless it gives its own.
stand_ins:
  reserve: {status: 201}
  release: {}
  charge: {status: 201}
  refund: {}
  ship: {body: {tracking: T-1}}

tests:
  - name: an order ships
    input: *order
    expect:
      output: {tracking: T-1}
      calls:
        - reserve
        - step: charge
          input:
            url: https://shop.test/charges
            body: {card: "4242", cents: 1999}
        - ship
      compensated: []

  - name: a charge is retried after a 503
    input: *order
    stand_ins:
      charge: [{status: 503}, {status: 201}]
    expect:
      call_counts: {charge: 2}
      took: 200ms

  - name: a declined card frees the stock, and refunds nothing
    input: *order
    stand_ins:
      charge: {status: 402}
    expect:
      error: {category: client_error, step: charge, status: 402}
      compensated: [reserve]

  - name: a charge that times out is refunded all the same
    input: *order
    stand_ins:
      charge: {takes: forever}
    expect:
      error: {category: timeout, step: charge}
      calls: [reserve, charge, charge, refund, release]
      compensated: [charge, reserve]
      took: 4s200ms
