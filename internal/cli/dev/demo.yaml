description: Charge a card, then ship the order.
policy:
  retry_policy:
    max_retries: 3
    backoff: {type: fixed, delay_ms: 300}
steps:
  - name: charge
    http:
      url: ${input.shop}/charges
      body:
        amount: ${input.total}
  - name: ship
    http:
      url: ${input.shop}/shipments
      body:
        charge: ${steps.charge.body.id}
output:
  charge: ${steps.charge.body.id}
  tracking: ${steps.ship.body.tracking}
