overlay: 1.0.0
info: {title: What the generated methods leave out, version: "1"}
actions:
  # As parameters, these would change the signature of every Put and Delete. Client.IfMatch and Client.IfAbsent send them.
  - target: "$.paths.*.*.parameters[?(@['$ref'] == '#/components/parameters/IfMatch')]"
    remove: true
  - target: "$.paths.*.*.parameters[?(@['$ref'] == '#/components/parameters/IfNoneMatch')]"
    remove: true
