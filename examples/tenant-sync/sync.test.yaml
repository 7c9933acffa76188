tests:
  - name: it copies every page, and waits when the CRM says so
    input: {crm: "https://crm.test", app: "https://app.test", tenant: acme}
    stand_ins:
      pages[0].fetch:
        body: {contacts: [ada, bob], next: p2}
      pages[1].fetch:
        - {status: 429, headers: {Retry-After: 30}}
        - body: {contacts: [cy]}
      save: {status: 204}
    expect:
      output: {tenant: acme, contacts: 3}
      calls:
        - fetch
        - {step: save, input: {body: [ada, bob]}}
        - {step: fetch, input: {query: {cursor: p2}}}
        - {step: fetch, at: 30s, attempt: 1}
        - {step: save, input: {body: [cy]}}
