package: wire
output: types.gen.go
generate:
  models: true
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
  user-templates:
    imports.tmpl: |
      // Code generated from openapi.yaml by oapi-codegen. DO NOT EDIT.

      package wire

      import (
        "encoding/json"
        "time"
      )
    # A route's query and header parameters are options of the client's methods, so they are generated there.
    param-types.tmpl: "{{``}}\n"
    request-bodies.tmpl: "{{``}}\n"
