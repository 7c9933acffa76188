package: client
output: api.gen.go
generate:
  models: true
  client: true
output-options:
  skip-prune: true
  name-normalizer: ToCamelCaseWithInitialisms
  prefer-skip-optional-pointer: true
  prefer-skip-optional-pointer-with-omitzero: true
  skip-enum-validate: true
  exclude-tags: [Links, Server]
  exclude-operation-ids: [streamFlow, flowEnded]
  # Start.Policy is raw JSON, so that an absent member differs from a zero one.
  exclude-schemas:
    [RetryPolicy, Backoff, TimeoutPolicy, SuspensionPolicy, FallbackPolicy, RoutingRequirements, StreamPolicy]
  # The stock client returns raw responses and needs a runtime library. These
  # templates give one method a route, with a typed result and error.
  user-templates:
    imports.tmpl: templates/imports.tmpl
    client.tmpl: templates/client.tmpl
    client-with-responses.tmpl: "{{``}}\n"
    request-bodies.tmpl: "{{``}}\n"
    initiator.tmpl: "{{``}}\n"
