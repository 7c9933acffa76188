description: An order that ships once Stripe says that it is paid in full.
steps:
  - name: reserve
    activity: {name: example-reserve, input: "${input.order}"}

  # It sees every payment since the flow was created, even one that came while the stock was being reserved.
  - name: paid
    wait:
      event: example-stripe.payment_intent.succeeded
      key: ${input.order}
      if: ${event.data.data.object.amount_received >= input.cents}
      timeout: 1h

  - name: ship
    activity: {name: example-ship, input: "${input.order}"}

output: ${steps.paid.data.data.object.id}
