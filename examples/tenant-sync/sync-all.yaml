description: Sync every tenant. The schedule starts this.
input_schema:
  type: object
  required: [crm, app]
policy:
  retry_policy: {max_retries: 5}
steps:
  - name: tenants
    http:
      url: ${input.app}/tenants
    output: ${result.body}
  - name: syncs
    for_each:
      items: ${steps.tenants}
      as: tenant
      max_failures: all # one tenant's trouble does not stop the others
      steps:
        - name: sync
          flow:
            definition: example-sync
            input:
              crm: ${input.crm}
              app: ${input.app}
              tenant: ${tenant}
output: ${steps.syncs}
