definitions:
  example-sync: sync.yaml

tests:
  - name: one tenant's trouble does not stop the others
    input: {crm: "https://crm.test", app: "https://app.test"}
    stand_ins:
      tenants: {body: [acme, globex]}
      fetch: {body: {contacts: [ada]}}
      syncs[1].sync.pages.fetch: {status: 403} # a step of the second child
      save: {status: 204}
    expect:
      output_includes:
        results: [{tenant: acme, contacts: 1}, null]
        failures: [{index: 1, error: {category: client_error}}]
      call_counts: {sync: 2, save: 1}
