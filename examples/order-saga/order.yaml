description: Reserve the stock, charge the card and ship. A failure undoes whatever may have happened.
input_schema:
  type: object
  required: [shop, sku, card, cents]
policy:
  retry_policy:
    max_retries: 1
    backoff: {type: fixed, delay_ms: 200}
steps:
  - name: reserve
    http:
      url: ${input.shop}/reservations
      body:
        sku: ${input.sku}
    compensate:
      - name: release
        http:
          url: ${input.shop}/releases
          body:
            key: ${idempotency_key}

  - name: charge
    http:
      url: ${input.shop}/charges
      headers:
        Authorization: Bearer ${secrets.example_payments}
      body:
        card: ${input.card}
        cents: ${input.cents}
    policy:
      timeout_policy: {attempt_timeout_ms: 2000}
    # A charge that timed out gave us no id, so the refund names it by the key that it was sent with.
    compensate:
      - name: refund
        http:
          url: ${input.shop}/refunds
          headers:
            Authorization: Bearer ${secrets.example_payments}
          body:
            key: ${idempotency_key}

  - name: ship
    http:
      url: ${input.shop}/shipments
      body:
        sku: ${input.sku}
output:
  tracking: ${steps.ship.body.tracking}
