description: Bill every month, at the plan last chosen, until the plan is "none".
input_schema:
  type: object
  required: [plan, prices, started]
  properties:
    month: {description: A duration that stands in for a calendar month.}
steps:
  - name: year
    loop:
      as: plan
      state: ${input.plan}
      steps:
        - name: show
          annotate:
            labels:
              plan: ${plan}

        - name: charge
          activity:
            name: example-charge
            input:
              subscription: ${flow.id}
              period: ${time.addMonths(input.started, index)}
              cents: ${input.prices[plan]}

        - name: month
          sleep: ${default(input.month, time.addMonths(input.started, index + 1))}

        # Signals are kept until a wait takes them, so this reads all of the month's changes, and the last one counts.
        - name: renewal
          loop:
            as: chosen
            state: ${plan}
            steps:
              - name: change
                wait: {signal: plan, timeout: 1ms}
                catch: []
            next: ${default(steps.change, chosen)}
            until: ${steps.change == null}

        - name: leave
          if: ${steps.renewal == "none"}
          return:
            paid_until: ${time.addMonths(input.started, index + 1)}
      next: ${steps.renewal}
      until: ${index == 11}

  # Each year has a history of its own, so the flow never grows.
  - name: next_year
    continue:
      input: '${merge(input, {"plan": steps.year, "started": time.addYears(input.started, 1)})}'
