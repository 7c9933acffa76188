description: Copy one tenant's contacts from the CRM to the app, page by page.
input_schema:
  type: object
  required: [crm, app, tenant]
# Held from the flow's beginning to its end. While a flow waits for it, coalesced starts fold into that flow.
limits:
  - name: example-one-sync
    key: ${input.tenant}
policy:
  fairness_key: ${input.tenant}
  retry_policy: {max_retries: 5}
steps:
  - name: pages
    loop:
      state: {cursor: null, contacts: 0}
      steps:
        - name: fetch
          http:
            url: ${input.crm}/tenants/${input.tenant}/contacts
            query:
              cursor: ${state.cursor} # a null is not sent
          limits:
            - name: example-crm-rate
              key: ${input.tenant}
          output: ${result.body}
        - name: save
          http:
            method: PUT
            url: ${input.app}/tenants/${input.tenant}/contacts
            body: ${steps.fetch.contacts}
      next:
        cursor: ${steps.fetch.?next}
        contacts: ${state.contacts + size(steps.fetch.contacts)}
      until: ${state.cursor == null}
output:
  tenant: ${input.tenant}
  contacts: ${steps.pages.contacts}
