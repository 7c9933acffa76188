package: client
output: api.gen.go
generate:
  models: true
  client: true
output-options:
  skip-prune: true
  overlay: {path: overlay.yaml}
  name-normalizer: ToCamelCaseWithInitialisms
  prefer-skip-optional-pointer: true
  prefer-skip-optional-pointer-with-omitzero: true
  skip-enum-validate: true
  exclude-tags: [Links, Server]
  exclude-operation-ids: [streamFlow, flowEnded]
  # As in internal/wire, which defines the types.
  exclude-schemas:
    [RetryPolicy, Backoff, TimeoutPolicy, SuspensionPolicy, FallbackPolicy, RoutingRequirements, StreamPolicy]
  user-templates:
    imports.tmpl: templates/imports.tmpl
    # Each type and constant is an alias of the one in internal/wire.
    typedef.tmpl: templates/typedef.tmpl
    constants.tmpl: templates/constants.tmpl
    # The stock client returns raw responses and needs a runtime library. This
    # template gives one method a route, with a typed result and error.
    client.tmpl: templates/client.tmpl
    client-with-responses.tmpl: "{{``}}\n"
    request-bodies.tmpl: "{{``}}\n"
    initiator.tmpl: "{{``}}\n"
