openapi: 3.1.0
info:
  title: Sluice
  version: "1"
  summary: Durable flows for any program that speaks HTTP.
  description: |
    Register a definition, start flows from it, and hear of each ending by webhook, long poll or stream.

    Send your key as `Authorization: Bearer KEY`. A key sees one namespace. `x-role` gives the role that a route
    needs: `read`, `start`, `work` or `admin`, which includes the other three. `operator` is the key in
    `SLUICE_API_KEY`, `any` is every valid key, and `none` needs no key. `x-repeatable` marks a POST that is
    safe to send again.

    Bodies are read as JSON whatever their `Content-Type`, and `null` for an optional field means absent. Unknown
    fields and query parameters are refused. Errors are RFC 9457 problems with a stable `code`. Times are RFC 3339 in
    UTC, and a field that ends in `_ms` is whole milliseconds. Percent-encode ids in paths.
  license: {name: Apache-2.0, identifier: Apache-2.0}
servers:
  - url: /
security:
  - key: []
tags:
  - {name: Definitions, description: "Named, versioned descriptions of steps."}
  - {name: Flows, description: Runs of a definition.}
  - {name: Operations, description: "One action on many flows, carried out by workers."}
  - {name: Workers, description: "Claim tasks and report on them. Every call on a lease is safe to repeat."}
  - {name: Limits, description: "Caps on concurrency and rate, and circuit breakers, per key, across all workers."}
  - {name: Budgets, description: Allowances that reported usage spends.}
  - {name: Schedules, description: Flows started by the clock.}
  - {name: Events, description: "Things that happened, for the flows and triggers that care."}
  - {name: Triggers, description: Flows started by events.}
  - {name: Sources, description: URLs to which other services post events.}
  - {name: Secrets, description: "Values for `http` steps, stored encrypted and never shown."}
  - {name: Connections, description: "OAuth clients, whose tokens `http` steps send."}
  - {name: Webhooks, description: "The messages sent when flows end, and their log."}
  - {name: Access, description: "Namespaces, keys, the secret key and the audit log."}
  - {name: Links, description: "URLs that Sluice hands out, which work without a key."}
  - {name: Server, description: Health and self-description.}

paths:
  /v1/definitions:
    get:
      operationId: listDefinitions
      tags: [Definitions]
      x-role: read
      summary: List definitions
      description: The newest version of each, by name.
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: A page of definitions.
          content: {application/json: {schema: {$ref: "#/components/schemas/DefinitionList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/definitions/{name}:
    parameters: [$ref: "#/components/parameters/Name"]
    put:
      operationId: putDefinition
      tags: [Definitions]
      x-role: admin
      summary: Register a definition
      description: |
        A body that differs from the newest version becomes the next one. Versions never change, and a flow keeps the
        one that it started on until it is moved. `/schemas/definition.json` describes the language. At most 1 MiB.
      parameters:
        - name: dry_run
          in: query
          description: Check the definition and store nothing. The answer is 200, with the version that it would have.
          schema: {type: boolean}
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IfNoneMatch"
      requestBody:
        required: true
        content:
          application/yaml:
            schema: {$ref: "#/components/schemas/DefinitionBody"}
          application/json:
            schema: {$ref: "#/components/schemas/DefinitionBody"}
      responses:
        "200":
          description: Nothing changed.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/DefinitionVersion"}}}
        "201":
          description: A new version.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/DefinitionVersion"}}}
        "422":
          description: "`invalid_definition`: `faults` lists everything that is wrong, with pointers and lines."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getDefinition
      tags: [Definitions]
      x-role: read
      summary: Get a definition
      parameters:
        - {name: version, in: query, description: The newest if absent., schema: {type: integer, format: int32, minimum: 1}}
        - {name: warnings, in: query, description: "Check the version again, and add its `warnings`.", schema: {type: boolean}}
      responses:
        "200":
          description: "The definition, as JSON and as it was written."
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteDefinition
      tags: [Definitions]
      x-role: admin
      summary: Delete a definition
      description: No new flow can start from any of its versions. Flows that have started go on.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      responses:
        "204": {description: Deleted.}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/definitions/{name}/pause:
    parameters: [$ref: "#/components/parameters/Name"]
    post:
      operationId: pauseDefinition
      tags: [Definitions]
      x-role: admin
      x-repeatable: true
      summary: Pause a definition
      description: |
        Starts are accepted and wait, and its live flows begin no new step or attempt. Their status stays `running`, and
        `waiting_on` has the reason `paused`. Attempts that are running finish. A flow that is cancelled still compensates.
      responses:
        "200":
          description: It is paused.
          content: {application/json: {schema: {$ref: "#/components/schemas/DefinitionPause"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/definitions/{name}/resume:
    parameters: [$ref: "#/components/parameters/Name"]
    post:
      operationId: resumeDefinition
      tags: [Definitions]
      x-role: admin
      x-repeatable: true
      summary: Resume a definition
      description: Flows that were paused one by one stay paused.
      responses:
        "200":
          description: It is not paused.
          content: {application/json: {schema: {$ref: "#/components/schemas/DefinitionPause"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/definitions/{name}/versions:
    parameters: [$ref: "#/components/parameters/Name"]
    get:
      operationId: listDefinitionVersions
      tags: [Definitions]
      x-role: read
      summary: List a definition's versions
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of versions, newest first."
          content: {application/json: {schema: {$ref: "#/components/schemas/DefinitionList"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/flows:
    post:
      operationId: startFlow
      tags: [Flows]
      x-role: start
      summary: Start a flow
      description: |
        Safe to repeat when it has an `id` or an `Idempotency-Key`: the same start answers 200 with the flow that
        exists. The answer is the whole flow, so a `start` key can get an output with `wait_ms` and needs no `read`.
      parameters:
        - $ref: "#/components/parameters/WaitMs"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Traceparent"
        - $ref: "#/components/parameters/Tracestate"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Start"}}}
      responses:
        "200":
          description: "The same start was made before, or this one was coalesced."
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "201":
          description: A new flow.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "409":
          description: "`flow_id_conflict`: the id belongs to a flow with another definition, version, input or input type."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "422":
          description: "`invalid_flow_id` with its `rule`, or another field is wrong."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listFlows
      tags: [Flows]
      x-role: read
      summary: List flows
      description: |
        Newest first, without payloads. A flow must pass every filter.
        A page may be short or empty before the end, so follow `next_cursor` until it is null.
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/FlowStatus"}}
        - {name: definition, in: query, description: A definition's name., schema: {type: string}}
        - name: label
          in: query
          description: "`key=value`, or `key:value` if there is no `=`. Repeat it to ask for several."
          schema: {type: array, items: {type: string}}
          example: [tenant=acme]
        - {name: parent, in: query, description: Only the children of the flow with this id., schema: {type: string}}
        - {name: id_prefix, in: query, description: Only ids that begin with this., schema: {type: string}}
        - {name: created_after, in: query, schema: {type: string, format: date-time}}
        - {name: created_before, in: query, schema: {type: string, format: date-time}}
        - $ref: "#/components/parameters/FilterLive"
        - $ref: "#/components/parameters/FilterVersion"
        - $ref: "#/components/parameters/FilterIDContains"
        - $ref: "#/components/parameters/FilterErrorCategory"
        - $ref: "#/components/parameters/FilterStep"
        - $ref: "#/components/parameters/FilterWaiting"
        - $ref: "#/components/parameters/FilterActivity"
        - $ref: "#/components/parameters/FilterBlockedBy"
        - $ref: "#/components/parameters/FilterFinishedAfter"
        - $ref: "#/components/parameters/FilterFinishedBefore"
        - $ref: "#/components/parameters/PageLimit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of flows.
          content: {application/json: {schema: {$ref: "#/components/schemas/FlowList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flow-counts:
    get:
      operationId: countFlows
      tags: [Flows]
      x-role: read
      summary: Count flows, by group
      description: It takes the list's filters, and refuses one that is empty. Its effort is bounded, so check `exact`.
      parameters:
        - name: group_by
          in: query
          description: Any of `status`, `definition`, `version`, `error_category`, `step` and `waiting`, joined by commas.
          schema: {type: string}
          example: error_category,step
        - {name: status, in: query, schema: {$ref: "#/components/schemas/FlowStatus"}}
        - {name: definition, in: query, description: A definition's name., schema: {type: string}}
        - name: label
          in: query
          description: "`key=value`, or `key:value` if there is no `=`. Repeat it to ask for several."
          schema: {type: array, items: {type: string}}
          example: [tenant=acme]
        - {name: parent, in: query, description: Only the children of the flow with this id., schema: {type: string}}
        - {name: id_prefix, in: query, description: Only ids that begin with this., schema: {type: string}}
        - {name: created_after, in: query, schema: {type: string, format: date-time}}
        - {name: created_before, in: query, schema: {type: string, format: date-time}}
        - $ref: "#/components/parameters/FilterLive"
        - $ref: "#/components/parameters/FilterVersion"
        - $ref: "#/components/parameters/FilterIDContains"
        - $ref: "#/components/parameters/FilterErrorCategory"
        - $ref: "#/components/parameters/FilterStep"
        - $ref: "#/components/parameters/FilterWaiting"
        - $ref: "#/components/parameters/FilterActivity"
        - $ref: "#/components/parameters/FilterBlockedBy"
        - $ref: "#/components/parameters/FilterFinishedAfter"
        - $ref: "#/components/parameters/FilterFinishedBefore"
      responses:
        "200":
          description: The counts.
          content: {application/json: {schema: {$ref: "#/components/schemas/FlowCounts"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/stats:
    get:
      operationId: getStats
      tags: [Flows]
      x-role: read
      summary: Get the figures for an overview
      description: It is safe to poll. Figures that were costly to gather are reused for a while, and `at` says from when they are.
      parameters:
        - name: window_ms
          in: query
          description: How far back to look, from a minute to 30 days.
          schema: {type: integer, format: int64, minimum: 60000, maximum: 2592000000, default: 3600000}
        - name: definition
          in: query
          description: Only flows of this definition. It does not narrow the tasks, deliveries and schedules.
          schema: {type: string}
      responses:
        "200":
          description: The figures.
          content: {application/json: {schema: {$ref: "#/components/schemas/Stats"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flow-batches:
    post:
      operationId: startFlows
      tags: [Flows]
      x-role: start
      summary: Start up to 1,000 flows
      description: Each start succeeds or fails alone. Give each an `id` to make the batch safe to repeat.
      parameters: [$ref: "#/components/parameters/Traceparent", $ref: "#/components/parameters/Tracestate"]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Batch"}}}
      responses:
        "200":
          description: "One item for each start, in order."
          content: {application/json: {schema: {$ref: "#/components/schemas/BatchResult"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}:
    parameters: [$ref: "#/components/parameters/FlowID"]
    get:
      operationId: getFlow
      tags: [Flows]
      x-role: read
      summary: Get a flow
      parameters: [$ref: "#/components/parameters/WaitMs"]
      responses:
        "200":
          description: The flow.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteFlow
      tags: [Flows]
      x-role: admin
      summary: Erase an ended flow and its descendants
      description: Their ids become free again.
      responses:
        "204": {description: Erased.}
        "409":
          description: The flow or a descendant has not ended.
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/history:
    parameters: [$ref: "#/components/parameters/FlowID"]
    get:
      operationId: listHistory
      tags: [Flows]
      x-role: read
      summary: List what happened in a flow
      description: |
        Every attempt's input, outcome and worker. A page ends early at large payloads, or once the filters have
        passed over 20,000 entries, so go on until `next_cursor` is null, even after an empty page.
      parameters:
        - {name: order, in: query, description: Which come first., schema: {type: string, x-go-type: string, enum: [oldest, newest], default: oldest}}
        - name: step
          in: query
          description: Only this step or item, and whatever is inside it.
          schema: {type: string}
          example: "rows[17]"
        - {name: outline, in: query, description: "Leave out the items and iterations beneath `step`, or beneath the flow.", schema: {type: boolean}}
        - name: type
          in: query
          description: Only entries of this type. Repeat it to allow several.
          schema: {type: array, items: {type: string}}
          example: [step_failed]
        - name: generation
          in: query
          description: |
            An earlier generation, which is 404 once retention has removed it. Without it the list is of the present
            one, except that a `cursor` from an earlier one goes on from there when the order is `oldest`.
          schema: {type: integer, minimum: 1}
        - {name: brief, in: query, description: Leave out `input` and `output`., schema: {type: boolean}}
        - $ref: "#/components/parameters/PageLimit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of history.
          content: {application/json: {schema: {$ref: "#/components/schemas/HistoryList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/state:
    parameters: [$ref: "#/components/parameters/FlowID"]
    get:
      operationId: getFlowState
      tags: [Flows]
      x-role: read
      summary: See where a flow stands
      description: Its status, progress and waits without its input and output, so it is cheap to poll.
      responses:
        "200":
          description: The flow's state.
          content: {application/json: {schema: {$ref: "#/components/schemas/FlowState"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/signals/{name}:
    parameters:
      - $ref: "#/components/parameters/FlowID"
      - {name: name, in: path, required: true, description: The signal's name., schema: {type: string}, example: approve}
    post:
      operationId: signalFlow
      tags: [Flows]
      x-role: start
      summary: Send a signal
      description: The signal is kept until a `wait` step takes it. The body is its payload; without one that is `null`.
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Payload"}
            example: {approved: true}
      responses:
        "202":
          description: The signal is stored.
          content: {application/json: {schema: {$ref: "#/components/schemas/Done"}}}
        "409":
          description: "`flow_ended` or `signal_limit_exceeded`."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/cancel:
    parameters: [$ref: "#/components/parameters/FlowID"]
    post:
      operationId: cancelFlow
      tags: [Flows]
      x-role: start
      x-repeatable: true
      summary: Cancel a flow
      description: Stops its work and its children, compensates, and ends it. Cancelling again is harmless.
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Cancel"}}}
      responses:
        "200":
          description: "The flow, which is still `running` while it compensates."
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/pause:
    parameters: [$ref: "#/components/parameters/FlowID"]
    post:
      operationId: pauseFlow
      tags: [Flows]
      x-role: admin
      x-repeatable: true
      summary: Pause a flow
      description: Running tasks finish and signals are kept, but nothing starts until it is resumed.
      responses:
        "200":
          description: The flow.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "409":
          description: "`flow_ended`."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/resume:
    parameters: [$ref: "#/components/parameters/FlowID"]
    post:
      operationId: resumeFlow
      tags: [Flows]
      x-role: admin
      x-repeatable: true
      summary: Resume a paused flow
      responses:
        "200":
          description: The flow.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "409":
          description: "`flow_ended`."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/replay:
    parameters: [$ref: "#/components/parameters/FlowID"]
    post:
      operationId: replayFlow
      tags: [Flows]
      x-role: admin
      summary: Run an ended flow again
      description: Keeps its history and, unless told otherwise, the steps that succeeded and were not compensated.
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Replay"}}}
      responses:
        "200":
          description: The flow.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "409":
          description: "The flow has not ended or has used up `max_replay_count`, or else `migration_incompatible` with `problems`."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/replay-plan:
    parameters: [$ref: "#/components/parameters/FlowID"]
    post:
      operationId: planReplay
      tags: [Flows]
      x-role: admin
      x-repeatable: true
      summary: List the steps that a replay would run again
      description: Changes nothing, and is refused as the replay would be.
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Replay"}}}
      responses:
        "200":
          description: The plan.
          content: {application/json: {schema: {$ref: "#/components/schemas/ReplayPlan"}}}
        "409":
          description: "As for a replay."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/migrate:
    parameters: [$ref: "#/components/parameters/FlowID"]
    post:
      operationId: migrateFlow
      tags: [Flows]
      x-role: admin
      x-repeatable: true
      summary: Move a live flow to another version
      description: Steps are matched by path. Those that have ended keep their values, and all that has not begun comes from the new version.
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Migration"}}}
      responses:
        "200":
          description: The flow, with `passed_over`.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "409":
          description: "`migration_incompatible` with `problems`, `migration_limit_exceeded`, or `flow_ended`."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/steps/{path}/item-counts:
    parameters: [$ref: "#/components/parameters/FlowID", $ref: "#/components/parameters/StepPath"]
    get:
      operationId: countItems
      tags: [Flows]
      x-role: read
      summary: Count the items of a for_each
      description: For any `for_each` of the present generation that has begun, also once it or the flow has ended.
      responses:
        "200":
          description: The counts.
          content: {application/json: {schema: {$ref: "#/components/schemas/ItemCounts"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/steps/{path}/failed-items:
    parameters: [$ref: "#/components/parameters/FlowID", $ref: "#/components/parameters/StepPath"]
    get:
      operationId: listFailedItems
      tags: [Flows]
      x-role: read
      summary: List the failed items of a for_each
      description: |
        By index. An item that succeeded on a retry or in a replay is not listed. A page ends early at 1 MiB of errors,
        or once it has passed over 20,480 items, so go on until `next_cursor` is null, even after an empty page.
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: A page of failed items.
          content: {application/json: {schema: {$ref: "#/components/schemas/FailedItemList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/steps/{path}/complete:
    parameters: [$ref: "#/components/parameters/FlowID", $ref: "#/components/parameters/StepPath"]
    post:
      operationId: completeStep
      tags: [Flows]
      x-role: admin
      summary: End a step of a live flow with a value
      description: The step's `output` is not applied. A lease on it is taken away, and a child is cancelled.
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/StepCompletion"}}}
      responses:
        "200":
          description: The flow.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "409":
          description: "`step_not_open`: the step is not under way, or holds other steps."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/steps/{path}/fail:
    parameters: [$ref: "#/components/parameters/FlowID", $ref: "#/components/parameters/StepPath"]
    post:
      operationId: failStep
      tags: [Flows]
      x-role: admin
      summary: Fail a step of a live flow
      description: It is not retried, so its `catch` runs. A lease on it is taken away, and a child is cancelled.
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/StepFailure"}}}
      responses:
        "200":
          description: The flow.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "409":
          description: "`step_not_open`: the step is not under way, or holds other steps."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/steps/{path}/retry:
    parameters: [$ref: "#/components/parameters/FlowID", $ref: "#/components/parameters/StepPath"]
    post:
      operationId: retryStep
      tags: [Flows]
      x-role: admin
      summary: End a step's backoff or deferral now
      description: A step that has neither is left as it is.
      responses:
        "200":
          description: The flow.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "409":
          description: "`step_not_open`: the step is not under way, or holds other steps."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/flows/{id}/stream:
    parameters: [$ref: "#/components/parameters/FlowID"]
    get:
      operationId: streamFlow
      tags: [Flows]
      x-role: read
      summary: Follow a flow live
      parameters: [$ref: "#/components/parameters/LastEventID", $ref: "#/components/parameters/After"]
      responses:
        "200": {$ref: "#/components/responses/Events"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/operations:
    post:
      operationId: createOperation
      tags: [Operations]
      x-role: admin
      summary: Act on many flows
      description: |
        Workers act on each flow of the set exactly once. The set is fixed before the first action, so a flow that
        matches later is not in it. A flow that no longer fits, or that has been replayed since, is skipped.
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewOperation"}}}
      responses:
        "200":
          description: The same request was made before, with this `Idempotency-Key`.
          content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}
        "201":
          description: A new operation.
          content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}
        "409":
          description: "`idempotency_key_conflict`, or `too_many_operations` when the namespace has 100 running."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listOperations
      tags: [Operations]
      x-role: read
      summary: List operations
      description: Newest first.
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/OperationStatus"}}
        - $ref: "#/components/parameters/PageLimit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of operations.
          content: {application/json: {schema: {$ref: "#/components/schemas/OperationList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/{id}:
    parameters: [$ref: "#/components/parameters/OperationID"]
    get:
      operationId: getOperation
      tags: [Operations]
      x-role: read
      summary: Show an operation's progress
      responses:
        "200":
          description: The operation.
          content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/{id}/cancel:
    parameters: [$ref: "#/components/parameters/OperationID"]
    post:
      operationId: cancelOperation
      tags: [Operations]
      x-role: admin
      x-repeatable: true
      summary: Stop an operation
      description: What it has done stands, and it acts on no further flow. One that has ended stays as it is.
      responses:
        "200":
          description: The operation.
          content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/tasks/claim:
    post:
      operationId: claimTasks
      tags: [Workers]
      x-role: work
      summary: Claim tasks
      description: Each task comes under a lease. Renew it with `heartbeat` until you report an outcome.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Claim"}}}
      responses:
        "200":
          description: "The tasks; none if nothing came within `wait_ms`."
          content: {application/json: {schema: {$ref: "#/components/schemas/ClaimResult"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/tasks/exchange:
    post:
      operationId: exchangeTasks
      tags: [Workers]
      x-role: work
      summary: Send many reports, and claim the next tasks
      description: |
        Does what the routes of a lease and a claim do, in one request and usually one commit. Each report succeeds or
        fails by itself, and is safe to repeat. When you repeat a request that has a claim, give it a new `id` and name
        the old one in `unanswered`.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Exchange"}}}
      responses:
        "200":
          description: What came of each report, and the tasks.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExchangeResult"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/leases/{lease}/heartbeat:
    parameters: [$ref: "#/components/parameters/Lease"]
    post:
      operationId: heartbeatTask
      tags: [Workers]
      x-role: work
      x-repeatable: true
      summary: Renew a lease
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Heartbeat"}}}
      responses:
        "200":
          description: Renewed.
          content: {application/json: {schema: {$ref: "#/components/schemas/Renewal"}}}
        "409": {$ref: "#/components/responses/LeaseLost"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/leases/{lease}/complete:
    parameters: [$ref: "#/components/parameters/Lease"]
    post:
      operationId: completeTask
      tags: [Workers]
      x-role: work
      x-repeatable: true
      summary: End a task with its output
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Completion"}}}
      responses:
        "200":
          description: Recorded.
          content: {application/json: {schema: {$ref: "#/components/schemas/Done"}}}
        "409": {$ref: "#/components/responses/LeaseLost"}
        "413":
          description: "The output is over 4 MiB. The step has failed with `too_large`, so do not report again."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/leases/{lease}/fail:
    parameters: [$ref: "#/components/parameters/Lease"]
    post:
      operationId: failTask
      tags: [Workers]
      x-role: work
      x-repeatable: true
      summary: End an attempt with a failure
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/TaskFailure"}}}
      responses:
        "200":
          description: Recorded.
          content: {application/json: {schema: {$ref: "#/components/schemas/Done"}}}
        "409": {$ref: "#/components/responses/LeaseLost"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/leases/{lease}/release:
    parameters: [$ref: "#/components/parameters/Lease"]
    post:
      operationId: releaseTask
      tags: [Workers]
      x-role: work
      x-repeatable: true
      summary: Hand a task back
      description: Another worker can take it at once, and no counter rises. Use it when shutting down.
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Release"}}}
      responses:
        "200":
          description: Handed back.
          content: {application/json: {schema: {$ref: "#/components/schemas/Done"}}}
        "409": {$ref: "#/components/responses/LeaseLost"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/leases/{lease}/defer:
    parameters: [$ref: "#/components/parameters/Lease"]
    post:
      operationId: deferTask
      tags: [Workers]
      x-role: work
      x-repeatable: true
      summary: Hand a task back until later
      description: Frees its limits and spends no attempt.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Deferral"}}}
      responses:
        "200":
          description: Deferred.
          content: {application/json: {schema: {$ref: "#/components/schemas/Done"}}}
        "409": {$ref: "#/components/responses/LeaseLost"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/leases/{lease}/checkpoint:
    parameters: [$ref: "#/components/parameters/Lease"]
    post:
      operationId: saveCheckpoint
      tags: [Workers]
      x-role: work
      x-repeatable: true
      summary: Save a value for later claims of this task
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewCheckpoint"}}}
      responses:
        "200":
          description: "What the name holds: the first write stands."
          content: {application/json: {schema: {$ref: "#/components/schemas/Checkpoint"}}}
        "409": {$ref: "#/components/responses/LeaseLost"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/leases/{lease}/await:
    parameters: [$ref: "#/components/parameters/Lease"]
    post:
      operationId: awaitSteps
      tags: [Workers]
      x-role: work
      x-repeatable: true
      summary: Suspend a task until steps have ended
      description: |
        Gives up the lease and runs the steps side by side. Each outcome becomes the checkpoint of its step's name,
        and the task is then queued again with the same `attempt`.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Await"}}}
      responses:
        "200":
          description: Suspended.
          content: {application/json: {schema: {$ref: "#/components/schemas/Done"}}}
        "409": {$ref: "#/components/responses/LeaseLost"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/leases/{lease}/frames:
    parameters: [$ref: "#/components/parameters/Lease"]
    post:
      operationId: appendFrames
      tags: [Workers]
      x-role: work
      x-repeatable: true
      summary: Append to the flow's stream
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Frames"}}}
      responses:
        "200":
          description: Appended.
          content: {application/json: {schema: {$ref: "#/components/schemas/Done"}}}
        "409": {$ref: "#/components/responses/LeaseLost"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/workers:
    get:
      operationId: listWorkers
      tags: [Workers]
      x-role: read
      summary: List the workers that asked for work lately
      responses:
        "200":
          description: The workers, in one page.
          content: {application/json: {schema: {$ref: "#/components/schemas/WorkerList"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/limits:
    get:
      operationId: listLimits
      tags: [Limits]
      x-role: read
      summary: List limits
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of limits, by name."
          content: {application/json: {schema: {$ref: "#/components/schemas/LimitList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/limits/{name}:
    parameters: [$ref: "#/components/parameters/Name"]
    put:
      operationId: putLimit
      tags: [Limits]
      x-role: admin
      summary: Create or replace a limit
      description: The change applies at once. Lowering a limit stops no running task.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/LimitSpec"}}}
      responses:
        "200":
          description: Replaced.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Limit"}}}
        "201":
          description: Created.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Limit"}}}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getLimit
      tags: [Limits]
      x-role: read
      summary: Get a limit, with its use and waiters by key
      parameters:
        - {name: key, in: query, description: Show only this key., schema: {type: string}}
        - {name: match, in: query, description: "Show only the keys that contain this, in either case. The totals stay those of all keys.", schema: {type: string}}
        - {name: cursor, in: query, description: "The `next_cursor` of an earlier answer, for the keys after those.", schema: {type: string}}
      responses:
        "200":
          description: The limit.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Limit"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteLimit
      tags: [Limits]
      x-role: admin
      summary: Delete a limit
      description: Steps that wait on it, or ask for it later, fail with category `admission`.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      responses:
        "204": {description: Deleted.}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/limits/{name}/release:
    parameters: [$ref: "#/components/parameters/Name"]
    post:
      operationId: releaseLimit
      tags: [Limits]
      x-role: admin
      x-repeatable: true
      summary: Close a key's breaker and end its hold-back
      description: A hold-back comes from a `Retry-After` or `hold_limits`. This frees no slots, and a deferred task keeps its own delay.
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/LimitRelease"}}}
      responses:
        "200":
          description: "The limit, with that key's use."
          content: {application/json: {schema: {$ref: "#/components/schemas/Limit"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/blocked-keys:
    get:
      operationId: listBlockedKeys
      tags: [Limits]
      x-role: read
      summary: List spent budget keys and open breakers
      description: It counts no tasks, so it is cheap to poll. A page may be short or empty before the end, so follow `next_cursor` until it is null.
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of keys: budgets first, by name and key."
          content: {application/json: {schema: {$ref: "#/components/schemas/BlockedKeyList"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/budgets:
    get:
      operationId: listBudgets
      tags: [Budgets]
      x-role: read
      summary: List budgets
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of budgets, by name."
          content: {application/json: {schema: {$ref: "#/components/schemas/BudgetList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/budgets/{name}:
    parameters: [$ref: "#/components/parameters/Name"]
    put:
      operationId: putBudget
      tags: [Budgets]
      x-role: admin
      summary: Create or replace a budget
      description: Usage is kept. Raising a level wakes the tasks that wait on it.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/BudgetSpec"}}}
      responses:
        "200":
          description: Replaced.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Budget"}}}
        "201":
          description: Created.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Budget"}}}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getBudget
      tags: [Budgets]
      x-role: read
      summary: Get a budget, with its usage
      parameters:
        - name: key
          in: query
          description: Whose usage to show. The budget id `tokens:acme` spends key `acme` of budget `tokens`.
          schema: {type: string}
        - {name: match, in: query, description: "Show only the keys that contain this, in either case. The totals stay those of all keys.", schema: {type: string}}
        - {name: cursor, in: query, description: "The `next_cursor` of an earlier answer, for the keys after those.", schema: {type: string}}
      responses:
        "200":
          description: The budget.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Budget"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteBudget
      tags: [Budgets]
      x-role: admin
      summary: Delete a budget
      description: Steps that wait on it, or ask for it later, fail with category `admission`.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      responses:
        "204": {description: Deleted.}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/schedules:
    get:
      operationId: listSchedules
      tags: [Schedules]
      x-role: read
      summary: List schedules
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of schedules, by name."
          content: {application/json: {schema: {$ref: "#/components/schemas/ScheduleList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/schedules/{name}:
    parameters: [$ref: "#/components/parameters/Name"]
    put:
      operationId: putSchedule
      tags: [Schedules]
      x-role: admin
      summary: Create or replace a schedule
      description: Each tick starts one flow, with an id such as `sched:nightly:20270314T073000Z`.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ScheduleSpec"}}}
      responses:
        "200":
          description: Replaced.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Schedule"}}}
        "201":
          description: Created.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Schedule"}}}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getSchedule
      tags: [Schedules]
      x-role: read
      summary: Get a schedule
      responses:
        "200":
          description: The schedule.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Schedule"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteSchedule
      tags: [Schedules]
      x-role: admin
      summary: Delete a schedule
      description: The flows that it started go on.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      responses:
        "204": {description: Deleted.}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/schedules/{name}/run:
    parameters: [$ref: "#/components/parameters/Name"]
    post:
      operationId: runSchedule
      tags: [Schedules]
      x-role: admin
      summary: Start a schedule's flow now
      description: An extra tick at the present second, even while the schedule is paused. The next tick stays where it is.
      responses:
        "200":
          description: The flow that this second already has.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "201":
          description: The new flow.
          content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
        "409":
          description: "The schedule has `overlap: skip`, and one of its flows has not ended."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/schedule-previews:
    post:
      operationId: previewSchedule
      tags: [Schedules]
      x-role: read
      x-repeatable: true
      summary: See when a cron expression fires
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Preview"}}}
      responses:
        "200":
          description: The next times.
          content: {application/json: {schema: {$ref: "#/components/schemas/PreviewResult"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/events:
    post:
      operationId: publishEvent
      tags: [Events]
      x-role: start
      summary: Publish an event
      description: Give it an `id` to make it safe to repeat.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewEvent"}}}
      responses:
        "200":
          description: "The id is taken, and this is the first event with it. Its `data` is null if it has expired."
          content: {application/json: {schema: {$ref: "#/components/schemas/PublishedEvent"}}}
        "201":
          description: The event has committed.
          content: {application/json: {schema: {$ref: "#/components/schemas/PublishedEvent"}}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listEvents
      tags: [Events]
      x-role: read
      summary: List events
      parameters:
        - {name: name, in: query, schema: {type: string}}
        - {name: key, in: query, schema: {type: string}}
        - {name: after, in: query, description: Published at or after this time., schema: {type: string, format: date-time}}
        - {name: before, in: query, description: Published before this time., schema: {type: string, format: date-time}}
        - $ref: "#/components/parameters/PageLimit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: "A page of events, newest first."
          content: {application/json: {schema: {$ref: "#/components/schemas/EventList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/event-batches:
    post:
      operationId: publishEvents
      tags: [Events]
      x-role: start
      summary: Publish up to 1,000 events
      description: They are published in order, and each succeeds or fails alone.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/EventBatch"}}}
      responses:
        "200":
          description: "One item for each event, in order."
          content: {application/json: {schema: {$ref: "#/components/schemas/BatchResult"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/events/{id}:
    parameters: [{name: id, in: path, required: true, description: The event's id., schema: {type: string}, example: "payment:77"}]
    get:
      operationId: getEvent
      tags: [Events]
      x-role: read
      summary: Get an event and what it did
      responses:
        "200":
          description: The event.
          content: {application/json: {schema: {$ref: "#/components/schemas/EventDetail"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/triggers:
    get:
      operationId: listTriggers
      tags: [Triggers]
      x-role: read
      summary: List triggers
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of triggers, by name."
          content: {application/json: {schema: {$ref: "#/components/schemas/TriggerList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/triggers/{name}:
    parameters: [$ref: "#/components/parameters/Name"]
    put:
      operationId: putTrigger
      tags: [Triggers]
      x-role: admin
      summary: Create or replace a trigger
      description: A change to anything but `paused` closes its open windows under the old text.
      parameters:
        - name: dry_run
          in: query
          description: Check the trigger and store nothing. The answer is 200, with the trigger as it would be.
          schema: {type: boolean}
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IfNoneMatch"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/TriggerSpec"}}}
      responses:
        "200":
          description: Replaced.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Trigger"}}}
        "201":
          description: Created.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Trigger"}}}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getTrigger
      tags: [Triggers]
      x-role: read
      summary: Get a trigger
      responses:
        "200":
          description: The trigger.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Trigger"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteTrigger
      tags: [Triggers]
      x-role: admin
      summary: Delete a trigger
      description: Its open windows close and start their flows.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      responses:
        "204": {description: Deleted.}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/triggers/{name}/windows:
    parameters: [$ref: "#/components/parameters/Name"]
    get:
      operationId: listWindows
      tags: [Triggers]
      x-role: read
      summary: List a trigger's open windows
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of the windows that have not started their flows, oldest first."
          content: {application/json: {schema: {$ref: "#/components/schemas/OpenWindowList"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sources:
    get:
      operationId: listSources
      tags: [Sources]
      x-role: admin
      summary: List sources
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of sources, by name."
          content: {application/json: {schema: {$ref: "#/components/schemas/SourceList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sources/{name}:
    parameters: [$ref: "#/components/parameters/Name"]
    put:
      operationId: putSource
      tags: [Sources]
      x-role: admin
      summary: Create or replace a source
      description: A replaced source keeps its `url`.
      parameters:
        - name: dry_run
          in: query
          description: Check the source and store nothing. The answer is 200, with an empty `url` if the source is new.
          schema: {type: boolean}
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IfNoneMatch"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SourceSpec"}}}
      responses:
        "200":
          description: Replaced.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Source"}}}
        "201":
          description: Created.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Source"}}}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getSource
      tags: [Sources]
      x-role: admin
      summary: Get a source
      responses:
        "200":
          description: The source.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Source"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteSource
      tags: [Sources]
      x-role: admin
      summary: Delete a source
      description: Its URL stops working, and a new source of the name gets another.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      responses:
        "204": {description: Deleted.}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/secrets:
    get:
      operationId: listSecrets
      tags: [Secrets]
      x-role: admin
      summary: List secrets, without their values
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of secrets, by name."
          content: {application/json: {schema: {$ref: "#/components/schemas/SecretList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/secrets/{name}:
    parameters: [$ref: "#/components/parameters/Name"]
    put:
      operationId: putSecret
      tags: [Secrets]
      x-role: admin
      summary: Create or replace a secret
      description: An `http` step reads it as `${secrets.NAME}`.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SecretValue"}}}
      responses:
        "200":
          description: Replaced.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Secret"}}}
        "201":
          description: Created.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Secret"}}}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getSecret
      tags: [Secrets]
      x-role: admin
      summary: Get a secret, without its value
      responses:
        "200":
          description: The secret.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Secret"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteSecret
      tags: [Secrets]
      x-role: admin
      summary: Delete a secret
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      responses:
        "204": {description: Deleted.}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/connections:
    get:
      operationId: listConnections
      tags: [Connections]
      x-role: admin
      summary: List connections
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of connections, by name."
          content: {application/json: {schema: {$ref: "#/components/schemas/ConnectionList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/connections/{name}:
    parameters: [$ref: "#/components/parameters/Name"]
    put:
      operationId: putConnection
      tags: [Connections]
      x-role: admin
      summary: Create or replace a connection
      description: "An `http` step sends its token with `auth: NAME`. A connection that changes gets a new token. At most 16 KiB."
      parameters:
        - name: dry_run
          in: query
          description: Check the connection and store nothing. The answer is 200. The provider is not called.
          schema: {type: boolean}
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IfNoneMatch"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ConnectionSpec"}}}
      responses:
        "200":
          description: Replaced.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Connection"}}}
        "201":
          description: Created.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Connection"}}}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: getConnection
      tags: [Connections]
      x-role: admin
      summary: Get a connection, without its token
      responses:
        "200":
          description: The connection.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Connection"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteConnection
      tags: [Connections]
      x-role: admin
      summary: Delete a connection
      description: Steps that name it then fail.
      parameters: [$ref: "#/components/parameters/IfMatch", $ref: "#/components/parameters/IfNoneMatch"]
      responses:
        "204": {description: Deleted.}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/deliveries:
    get:
      operationId: listDeliveries
      tags: [Webhooks]
      x-role: read
      summary: List webhook deliveries
      parameters:
        - {name: flow_id, in: query, schema: {type: string}}
        - {name: status, in: query, schema: {$ref: "#/components/schemas/DeliveryStatus"}}
        - $ref: "#/components/parameters/PageLimit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: "A page of deliveries, newest first."
          content: {application/json: {schema: {$ref: "#/components/schemas/DeliveryList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/deliveries/{id}:
    parameters: [$ref: "#/components/parameters/DeliveryID"]
    get:
      operationId: getDelivery
      tags: [Webhooks]
      x-role: read
      summary: Get a delivery
      responses:
        "200":
          description: "The delivery, with each attempt."
          content: {application/json: {schema: {$ref: "#/components/schemas/Delivery"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/deliveries/{id}/resend:
    parameters: [$ref: "#/components/parameters/DeliveryID"]
    post:
      operationId: resendDelivery
      tags: [Webhooks]
      x-role: admin
      summary: Send a delivery again
      description: It keeps its `webhook-id` and its body.
      responses:
        "202":
          description: Queued.
          content: {application/json: {schema: {$ref: "#/components/schemas/Delivery"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/webhook-secret:
    get:
      operationId: getWebhookSecret
      tags: [Webhooks]
      x-role: admin
      summary: Get the secret that signs this namespace's webhooks
      responses:
        "200":
          description: The secret.
          content: {application/json: {schema: {$ref: "#/components/schemas/WebhookSecret"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/webhook-secret/rotate:
    post:
      operationId: rotateWebhookSecret
      tags: [Webhooks]
      x-role: admin
      summary: Replace the webhook secret
      description: For a day, webhooks are signed with both the old secret and the new.
      responses:
        "200":
          description: The new secret.
          content: {application/json: {schema: {$ref: "#/components/schemas/WebhookSecret"}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/whoami:
    get:
      operationId: whoAmI
      tags: [Access]
      x-role: any
      summary: See your key's namespace and roles
      responses:
        "200":
          description: The caller.
          content: {application/json: {schema: {$ref: "#/components/schemas/Identity"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/namespaces:
    post:
      operationId: createNamespace
      tags: [Access]
      x-role: operator
      summary: Create a namespace
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewNamespace"}}}
      responses:
        "201":
          description: "The namespace and its first admin key, which is shown only now."
          content: {application/json: {schema: {$ref: "#/components/schemas/CreatedNamespace"}}}
        "409":
          description: The name is taken.
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listNamespaces
      tags: [Access]
      x-role: operator
      summary: List namespaces
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of namespaces, by name."
          content: {application/json: {schema: {$ref: "#/components/schemas/NamespaceList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/secret-key:
    get:
      operationId: getSecretKey
      tags: [Access]
      x-role: operator
      summary: See how far a rotation of the secret key has come
      description: It names each key by the start of a fingerprint, and never shows one.
      responses:
        "200":
          description: The state of the key.
          content: {application/json: {schema: {$ref: "#/components/schemas/SecretKeyStatus"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/audit:
    get:
      operationId: listAudit
      tags: [Access]
      x-role: admin
      summary: List who changed what
      description: |
        Every change that needs the `admin` role, and every cancel, newest first. An entry commits with its change.
        A page may be short or empty before the end, so follow `next_cursor` until it is null.
      parameters:
        - {name: action, in: query, description: "An action such as `limit.put`, or its first part, such as `limit`.", schema: {type: string}}
        - {name: target, in: query, description: The name or id of what was changed., schema: {type: string}}
        - {name: key, in: query, description: The name of the API key that asked., schema: {type: string}}
        - {name: after, in: query, description: Only from this time on., schema: {type: string, format: date-time}}
        - {name: before, in: query, schema: {type: string, format: date-time}}
        - $ref: "#/components/parameters/PageLimit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of entries.
          content: {application/json: {schema: {$ref: "#/components/schemas/AuditList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/keys:
    post:
      operationId: createKey
      tags: [Access]
      x-role: admin
      summary: Create a key in this namespace
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewKey"}}}
      responses:
        "201":
          description: "The key, which is shown only now."
          content: {application/json: {schema: {$ref: "#/components/schemas/CreatedKey"}}}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listKeys
      tags: [Access]
      x-role: admin
      summary: List this namespace's keys
      parameters: [$ref: "#/components/parameters/PageLimit", $ref: "#/components/parameters/Cursor"]
      responses:
        "200":
          description: "A page of keys, oldest first."
          content: {application/json: {schema: {$ref: "#/components/schemas/KeyList"}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/keys/{name}:
    parameters:
      - {name: name, in: path, required: true, description: The key's name or its id., schema: {type: string}, example: checkout}
    delete:
      operationId: revokeKey
      tags: [Access]
      x-role: admin
      summary: Revoke a key
      responses:
        "204": {description: Revoked. Every api process refuses it within a second.}
        "409":
          description: Several keys have this name. Give an id.
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Problem"}

  /s/{token}:
    parameters: [$ref: "#/components/parameters/Token"]
    get:
      operationId: showSignalPage
      tags: [Links]
      x-role: none
      security: []
      summary: Show a signal URL's confirmation page
      description: |
        Changes nothing, so mail scanners can follow the link. The page's button sends the signal. Once the link has been
        used, or its flow has ended, the page says so.
      parameters: [$ref: "#/components/parameters/LinkID"]
      responses:
        "200":
          description: The page.
          content: {text/html: {schema: {type: string}}}
        default: {$ref: "#/components/responses/ProblemOrPage"}
    post:
      operationId: sendSignalByURL
      tags: [Links]
      x-role: none
      security: []
      summary: Send a signal by its URL
      description: |
        The body is the payload, unless the URL fixes one. A form becomes an object of strings, with a list for a
        repeated field. Other text that is not JSON, and is not labelled as JSON, becomes a string.
        A browser, which asks for `text/html`, is answered with a page.

        The links of a `question` take one answer between them. A repeat of it changes nothing, and any other gets 409
        `already_answered`.
      parameters:
        - $ref: "#/components/parameters/LinkID"
        - name: press
          in: query
          description: Sent by the page's buttons. `first` sends nothing if the link has been used; `again` then sends if a step waits for the signal.
          schema: {type: string}
        - $ref: "#/components/parameters/IdempotencyKey"
        - {name: once, in: query, description: "Stands in for `Idempotency-Key`, so that a double click sends one signal.", schema: {type: string}}
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Payload"}
          application/x-www-form-urlencoded:
            schema: {type: object}
          multipart/form-data:
            schema: {type: object}
          "*/*":
            schema: {type: string}
      responses:
        "202":
          description: The signal is stored.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Done"}}
            text/html: {schema: {type: string}}
        default: {$ref: "#/components/responses/ProblemOrPage"}
  /sources/{token}:
    parameters: [$ref: "#/components/parameters/Token"]
    post:
      operationId: receiveEvent
      tags: [Links]
      x-role: none
      security: []
      summary: Post an event to a source
      description: The signature is checked on the raw bytes. The event's data is the parsed JSON or form, or else the text.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Payload"}
          "*/*": {}
      responses:
        "200":
          description: "The event has committed, or is a repeat."
          content: {application/json: {schema: {$ref: "#/components/schemas/SourceReceipt"}}}
        default: {$ref: "#/components/responses/Problem"}
  /streams/{token}:
    parameters: [$ref: "#/components/parameters/Token"]
    get:
      operationId: streamByURL
      tags: [Links]
      x-role: none
      security: []
      summary: Follow a flow by its stream URL
      description: |
        Open to every origin, for a browser's `EventSource`. Whoever has the URL can read the flow's outcome. In place of a
        503, which would stop a browser for good, it answers a stream that has only `retry:`.
      parameters: [$ref: "#/components/parameters/LastEventID", $ref: "#/components/parameters/After"]
      responses:
        "200": {$ref: "#/components/responses/Events"}
        default: {$ref: "#/components/responses/Problem"}
    options:
      operationId: preflightStream
      tags: [Links]
      x-role: none
      security: []
      summary: Answer a browser's CORS preflight
      responses:
        "204": {description: "Any origin may read the stream, and may send `Last-Event-ID`."}

  /healthz:
    get:
      operationId: checkHealth
      tags: [Server]
      x-role: none
      security: []
      summary: Check that the process is up
      responses:
        "200":
          description: "It is, whatever the state of the database."
          content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}
  /readyz:
    get:
      operationId: checkReadiness
      tags: [Server]
      x-role: none
      security: []
      summary: Check that the process can serve
      responses:
        "200":
          description: The database answers.
          content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}
        "503":
          description: "The database is away, or the process is shutting down."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
  /openapi.yaml:
    get:
      operationId: getOpenAPI
      tags: [Server]
      x-role: none
      security: []
      summary: Get this file
      responses:
        "200":
          description: The OpenAPI description.
          content: {application/yaml: {schema: {type: object}}}
  /docs:
    get:
      operationId: getReference
      tags: [Server]
      x-role: none
      security: []
      summary: Read this file as a web page
      responses:
        "200":
          description: The reference.
          content: {text/html: {schema: {type: string}}}
  /schemas/definition.json:
    get:
      operationId: getDefinitionSchema
      tags: [Server]
      x-role: none
      security: []
      summary: Get the definition language's JSON Schema, for editors
      responses:
        "200":
          description: The schema.
          content: {application/json: {schema: {type: object}}}

webhooks:
  flowEnded:
    post:
      operationId: flowEnded
      tags: [Webhooks]
      security: []
      summary: A flow completed, failed or was cancelled
      description: |
        Sent at least once to the start's `webhook.url`, signed as Standard Webhooks describes. Answer within 15 s.
        Redirects are not followed.
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every attempt, so use it to drop repeats.
          schema: {type: string}
        - name: webhook-timestamp
          in: header
          required: true
          description: When this attempt was sent, in epoch seconds.
          schema: {type: string}
        - name: webhook-signature
          in: header
          required: true
          description: "`v1,` and an HMAC in base64. For a day after a rotation there are two, with a space between."
          schema: {type: string}
        - $ref: "#/components/parameters/Traceparent"
        - $ref: "#/components/parameters/Tracestate"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/WebhookEvent"}}}
      responses:
        2XX: {description: Delivered.}
        "410": {description: The delivery fails and is not tried again.}
        default: {description: "Tried again for about three days, and never before a `Retry-After`."}

components:
  securitySchemes:
    key: {type: http, scheme: bearer}

  parameters:
    Name: {name: name, in: path, required: true, schema: {type: string}, example: order}
    StepPath:
      name: path
      in: path
      required: true
      description: "A step's path, such as `rows[3].send`, as `waiting_on` shows it."
      schema: {type: string}
    FlowID: {name: id, in: path, required: true, description: The flow's id., schema: {type: string}, example: "order:1042"}
    OperationID: {name: id, in: path, required: true, description: The operation's id., schema: {type: string}}
    DeliveryID: {name: id, in: path, required: true, description: "The delivery's id, which is its `webhook-id`.", schema: {type: string}}
    Lease: {name: lease, in: path, required: true, description: From the claimed task., schema: {type: string}}
    Token: {name: token, in: path, required: true, description: Part of the URL that Sluice gave out., schema: {type: string}}
    FilterLive: {name: live, in: query, description: "Only running and paused flows. It cannot be `false`.", schema: {type: boolean}}
    FilterVersion:
      name: version
      in: query
      description: Only flows that are on this version of their definition.
      schema: {type: integer, format: int32, minimum: 1}
    FilterIDContains: {name: id_contains, in: query, description: "Only ids that have this anywhere, in the same case.", schema: {type: string}}
    FilterErrorCategory: {name: error_category, in: query, description: Only flows whose `error` has this category., schema: {type: string}}
    FilterStep:
      name: step
      in: query
      description: "Only flows that failed or wait at this path, such as `rows.send`. Item and iteration numbers are ignored."
      schema: {type: string}
    FilterWaiting:
      name: waiting
      in: query
      description: Only flows with this `reason` in `waiting_on`. With `step`, `activity` or `blocked_by`, one wait must pass them all.
      schema: {type: string}
      example: no_worker
    FilterActivity:
      name: activity
      in: query
      description: Only flows with a task of this activity that waits or runs. A step has no task while it waits to retry.
      schema: {type: string}
    FilterBlockedBy:
      name: blocked_by
      in: query
      description: Only flows with a task that this limit or budget holds back. `NAME` stands for all of its keys, and `NAME:KEY` for one.
      schema: {type: string}
      example: "crm:acme"
    FilterFinishedAfter: {name: finished_after, in: query, schema: {type: string, format: date-time}}
    FilterFinishedBefore: {name: finished_before, in: query, schema: {type: string, format: date-time}}
    PageLimit:
      name: limit
      in: query
      description: The most items to return.
      schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
    Cursor: {name: cursor, in: query, description: The `next_cursor` of the page before., schema: {type: string}}
    WaitMs:
      name: wait_ms
      in: query
      description: Hold the answer until the flow ends, for at most this long. Check `status` to see whether it did.
      schema: {type: integer, format: int64, minimum: 0, maximum: 60000}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Makes a repeat of this request harmless.
      schema: {type: string}
    IfMatch:
      name: If-Match
      in: header
      description: Make the change only if the object still has this `ETag`.
      schema: {type: string}
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: With `*`, make the change only if nothing has the name.
      schema: {type: string}
    Traceparent:
      name: traceparent
      in: header
      description: A W3C trace context. A started flow, its activities and its webhook join that trace.
      schema: {type: string}
    Tracestate:
      name: tracestate
      in: header
      description: The vendors' part of a W3C trace context. Up to 512 bytes of it go wherever `traceparent` does.
      schema: {type: string}
    LinkID:
      name: link
      in: query
      description: A part of the URL that `signal_url` made, which tells it from the same link of another step.
      schema: {type: string}
    LastEventID:
      name: Last-Event-ID
      in: header
      description: Resume after this event, with no gap and no repeat.
      schema: {type: string}
    After:
      name: after
      in: query
      description: Stands in for `Last-Event-ID` where headers cannot be set. The header wins.
      schema: {type: string}

  headers:
    ETag:
      description: Names what `PUT` has set. Use of the object does not change it.
      schema: {type: string}

  responses:
    PreconditionFailed:
      description: "`precondition_failed`: nothing was changed. A `PUT` of what is already stored is never refused for this."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Problem:
      description: |
        400 `invalid_json`, 401 `unauthenticated`, 403 `forbidden`, 404 `not_found`, 413 `too_large`, 422 for a request
        that is well formed but wrong, or 503 with `Retry-After` when the database is away or the process is overloaded.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    ProblemOrPage:
      description: 404 for a URL that Sluice did not give out, 409 `flow_ended`, or another problem. A browser gets a page.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
        text/html: {schema: {type: string}}
    LeaseLost:
      description: "`lease_lost`, with a `reason`. Nothing was written: stop working on the task."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Events:
      description: |
        Server-sent events, each with JSON data. `frame` is `{step, attempt, data}`. `progress` is `{step, progress}`.
        `summary` is `{summary}`, as an `annotate` step last gave it.
        `reset` is `{step, attempt, keep}`: discard a step's frames after its first `keep`.
        `trimmed` and `lost` say that frames are missing. `end` is
        `{status, output, error}`, and closes the stream.
      content:
        text/event-stream:
          schema: {type: string}
          example: |
            id: 1
            event: frame
            data: {"step":"answer","attempt":1,"data":"Hel"}

  schemas:
    Payload:
      description: Any JSON value of at most 4 MiB, kept exactly as it is.
      x-go-type: json.RawMessage
    Labels:
      description: Up to 64 names of 128 bytes and values of 1,024, to find flows by.
      type: object
      additionalProperties: {type: string}
    Usage:
      description: What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
      type: object
      additionalProperties: {type: number, format: double, minimum: 0}
    Done:
      description: An empty object.
      type: object
      examples: [{}]
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, examples: [ok]}

    Problem:
      description: An RFC 9457 problem.
      type: object
      required: [title, status, code, detail]
      properties:
        type: {type: string, description: "Always `about:blank`; `code` tells problems apart."}
        title: {type: string, description: The HTTP status in words.}
        status: {type: integer}
        code: {type: string, description: "Stable, for programs."}
        detail: {type: string, description: "The cause and the fix, for people."}
        pointer: {type: string, description: A JSON pointer to the field at fault.}
        rule:
          type: string
          description: "With `invalid_flow_id`: `empty`, `too_long`, `too_many_bytes`, `surrounding_space`, `forbidden_character` or `dot_segment`."
        reason:
          type: string
          description: "With `lease_lost`: `expired`, `taken_over`, `cancelled`, `timed_out` or `gone`."
        faults: {type: array, description: With `invalid_definition`., items: {$ref: "#/components/schemas/Fault"}}
        problems: {type: array, description: With `migration_incompatible`., items: {$ref: "#/components/schemas/StepProblem"}}
      examples:
        - {title: Unprocessable Entity, status: 422, code: unknown_field, detail: 'unknown field "inputs"; did you mean "input"?', pointer: /inputs}
    Fault:
      description: One thing that is wrong with a definition.
      type: object
      required: [message]
      properties:
        pointer: {type: string}
        line: {type: integer}
        message: {type: string}

    DefinitionBody:
      description: A definition in the language that `/schemas/definition.json` describes.
      type: object
      x-go-type: json.RawMessage
      required: [steps]
      additionalProperties: true
      examples:
        - description: Say hello.
          steps:
            - name: greet
              activity: {name: echo, input: "Hello, ${input.name}"}
    DefinitionVersion:
      type: object
      required: [name, version]
      properties:
        name: {type: string}
        version: {type: integer, format: int32}
        warnings:
          description: What is legal in the definition but probably wrong.
          type: array
          x-go-type: "*[]Fault" # a pointer keeps the Go type comparable
          items: {$ref: "#/components/schemas/Fault"}
        etag: {type: string, x-go-name: ETag, description: "The `ETag` header's value, for `If-Match`."}
      examples: [{name: order, version: 3, warnings: []}]
    DefinitionSummary:
      type: object
      required: [name, version, description, created_at]
      properties:
        name: {type: string}
        version: {type: integer, format: int32}
        description: {type: string}
        created_at: {type: string, format: date-time}
        paused: {type: boolean, x-omitempty: false, x-omitzero: false}
        paused_at: {type: string, format: date-time, description: Only while it is paused.}
    Definition:
      type: object
      required: [name, version, description, created_at, body, source]
      properties:
        name: {type: string}
        version: {type: integer, format: int32}
        description: {type: string}
        created_at: {type: string, format: date-time}
        paused: {type: boolean, x-omitempty: false, x-omitzero: false}
        paused_at: {type: string, format: date-time, description: Only while it is paused.}
        body: {$ref: "#/components/schemas/DefinitionBody"}
        source: {type: string, description: "The YAML or JSON as it was written, in UTF-8."}
        warnings: {type: array, description: "Only if asked for, and absent if there are none.", items: {$ref: "#/components/schemas/Fault"}}
        etag: {type: string, x-go-name: ETag, description: "The `ETag` header's value, for `If-Match`."}
    DefinitionPause:
      type: object
      required: [name, paused]
      properties:
        name: {type: string}
        paused: {type: boolean}
        paused_at: {type: string, format: date-time, description: Only while it is paused.}
    DefinitionList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/DefinitionSummary"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}

    Policy:
      description: |
        How a flow's work is ordered, retried and bounded. A step overrides the start, which overrides the definition,
        member by member. A flow shows its policy with the defaults filled in.
      type: object
      x-go-type: json.RawMessage
      properties:
        class: {type: string, enum: [interactive, standard, background], default: standard}
        priority: {type: integer, format: int32, default: 0, description: Higher goes first within a class.}
        fairness_key: {type: [string, "null"], description: "At equal class and priority, keys take turns."}
        delay_until: {type: [integer, "null"], format: int64, description: Epoch milliseconds before which nothing runs.}
        retry_policy: {$ref: "#/components/schemas/RetryPolicy"}
        timeout_policy: {$ref: "#/components/schemas/TimeoutPolicy"}
        max_reclaim_count: {type: integer, default: 100, description: How many expired leases one task survives.}
        suspension_policy: {$ref: "#/components/schemas/SuspensionPolicy"}
        fallback_policy: {$ref: "#/components/schemas/FallbackPolicy"}
        routing_requirements: {$ref: "#/components/schemas/RoutingRequirements"}
        budget_ids: {type: array, items: {type: string}, description: "Budgets that gate and are charged, as `name` or `name:key`."}
        max_replay_count: {type: integer, default: 10}
        max_signals_per_execution: {type: integer, default: 10000}
        dedup_window_ms:
          type: integer
          format: int64
          default: 86400000
          description: The least time for which the id or `Idempotency-Key` stays taken.
        stream_policy: {$ref: "#/components/schemas/StreamPolicy"}
      examples:
        - {class: interactive, retry_policy: {max_retries: 5}, timeout_policy: {attempt_timeout_ms: 30000}}
    RetryPolicy:
      description: Without one, a step gets a single attempt.
      type: [object, "null"]
      properties:
        max_retries: {type: integer, default: 3, description: Not counting the first attempt.}
        backoff: {$ref: "#/components/schemas/Backoff"}
        retryable_categories: {type: array, items: {type: string}, description: Empty means every retryable failure.}
    Backoff:
      type: object
      properties:
        type: {type: string, enum: [exponential, fixed], default: exponential}
        delay_ms: {type: integer, format: int64, description: For `fixed`.}
        initial_delay_ms: {type: integer, format: int64, default: 1000}
        max_delay_ms: {type: integer, format: int64, default: 60000}
        multiplier: {type: number, format: double, minimum: 1, default: 2}
        jitter: {type: boolean, default: false, description: Wait between half of the delay and all of it.}
    TimeoutPolicy:
      type: [object, "null"]
      properties:
        attempt_timeout_ms: {type: [integer, "null"], format: int64, description: From the claim. 60 s for `http` steps unless set.}
        execution_deadline_ms:
          type: [integer, "null"]
          format: int64
          description: A duration from the flow's creation, or epoch milliseconds from 10¹² up. It covers all waiting.
        enclosing_deadline_ms:
          type: integer
          format: int64
          description: Only shown. When one deadline is a duration and the other a time, this is the definition's. Both hold.
        max_reclaim_count: {type: [integer, "null"], description: The smaller holds when it is also given one level up.}
    SuspensionPolicy:
      type: [object, "null"]
      properties:
        default_timeout_ms: {type: [integer, "null"], format: int64, description: For a `wait` with no timeout of its own.}
        timeout_behavior: {type: string, enum: [fail, cancel], default: fail}
    FallbackPolicy:
      type: [object, "null"]
      properties:
        tiers: {type: array, items: {$ref: "#/components/schemas/Tier"}, description: "Tried in order, each with fresh retries."}
    Tier:
      description: One choice of a fallback policy.
      type: [object, "null"]
      x-go-type: json.RawMessage
      properties:
        provider: {type: string}
        model: {type: string}
        timeout_ms: {type: [integer, "null"], format: int64}
        params: {$ref: "#/components/schemas/Payload"}
    RoutingRequirements:
      type: [object, "null"]
      properties:
        required_capabilities: {type: array, items: {type: string}, description: The worker must have them all.}
        preferred_locality: {type: [string, "null"], description: Workers elsewhere get the task only after 2 s.}
        isolation_level: {type: [string, "null"], description: The worker must have the same.}
    StreamPolicy:
      type: object
      properties:
        durability_mode: {type: string, enum: [buffered, durable], default: buffered}
        retention_maxlen: {type: integer, default: 10000, description: How many frames to keep.}
        retention_ttl_ms: {type: [integer, "null"], format: int64, description: How long to keep them after the flow's end.}

    Webhook:
      description: Where to send the flow's ending.
      type: object
      required: [url]
      properties:
        url: {type: string}
    Coalesce:
      description: In place of `id`. Until the flow with this definition and key has begun, further starts fold into it.
      type: object
      required: [key]
      properties:
        key: {type: string}
        delay_ms: {type: integer, format: int64, minimum: 0, default: 0, description: How long a new flow waits for more starts.}
    Start:
      type: object
      required: [definition]
      properties:
        id:
          type: string
          description: |
            Generated if absent. At most 400 UTF-16 units and 1,023 bytes, with no `/`, `\`, `?`, `#` or control
            character and no space at either end.
          x-go-type-skip-optional-pointer: false
        definition: {type: string}
        version: {type: integer, format: int32, minimum: 1, description: The newest if absent., x-go-type-skip-optional-pointer: false}
        input: {$ref: "#/components/schemas/Payload"}
        input_type: {type: string, description: A free label for the input's type.}
        webhook: {$ref: "#/components/schemas/Webhook", x-go-type-skip-optional-pointer: false}
        policy: {$ref: "#/components/schemas/Policy"}
        labels: {$ref: "#/components/schemas/Labels"}
        coalesce: {$ref: "#/components/schemas/Coalesce", x-go-type-skip-optional-pointer: false}
      examples:
        - id: "order:1042"
          definition: order
          input: {total: 1999}
          webhook: {url: "https://shop.example/hooks"}
          policy: {priority: 10}
          labels: {tenant: acme}
    Batch:
      type: object
      required: [flows]
      properties:
        flows: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/Start"}}
      examples:
        - flows: [{id: "order:1", definition: order}, {id: "order/2", definition: order}]
    BatchResult:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/BatchItem"}}
      examples:
        - items:
            - {status: 201, id: "order:1"}
            - status: 422
              id: order/2
              problem: {title: Unprocessable Entity, status: 422, code: invalid_flow_id, detail: an id may not contain "/", rule: forbidden_character}
    BatchItem:
      type: object
      required: [status, id]
      properties:
        status: {type: integer, description: What the request for one start or event would have answered.}
        id: {type: string, description: Empty for a refused one that gave none.}
        problem: {$ref: "#/components/schemas/Problem", x-go-type-skip-optional-pointer: false}

    Stopping:
      description: Only while a live flow stops its work and compensates, because it was cancelled or a step has failed it.
      type: string
      x-go-type: string
      enum: [cancelling, failing]
    ItemCounts:
      type: object
      required: [step, total, running, succeeded, failed]
      properties:
        step: {type: string}
        total: {type: integer}
        running: {type: integer}
        succeeded: {type: integer}
        failed: {type: integer}
      examples: [{step: rows, total: 2000, running: 0, succeeded: 1993, failed: 7}]
    FailedItem:
      description: An item of a `for_each`. Its error has no `details` or `body`, which are in the history.
      type: object
      required: [index, error]
      properties:
        index: {type: integer}
        error: {$ref: "#/components/schemas/Failure"}
    FailedItemList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/FailedItem"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    FlowStatus:
      type: string
      enum: [running, paused, completed, failed, cancelled]
      x-enum-varnames: [Running, Paused, Completed, Failed, Cancelled]
    Failure:
      description: Why a flow or a step failed.
      type: object
      required: [category, message, step]
      properties:
        category: {type: string, examples: [application, timeout, server_error, expression]}
        message: {type: string}
        step: {type: string, description: The path of the step that failed. Empty when the flow as a whole did.}
        details: {$ref: "#/components/schemas/Payload"}
        status: {type: integer, description: The status that an `http` step was answered with.}
        body: {$ref: "#/components/schemas/Payload"}
        compensation_failures: {type: array, items: {$ref: "#/components/schemas/Failure"}}
    Wait:
      description: One thing that a flow is waiting for.
      type: object
      required: [step, reason, detail, since]
      properties:
        step: {type: string, description: Empty when the flow as a whole waits.}
        reason:
          type: string
          x-go-type: string
          enum: [delay, sleep, signal, event, child, retry, deferred, limit, budget, queued, no_worker, running, paused]
          description: |
            `no_worker`: the task is ready, but no matching worker has asked for work in the last minute.
            `paused`: the flow's definition is paused.
        detail: {type: string}
        options:
          type: array
          description: What would end a wait for an event, or for `any` of several things. A list of flows leaves it out.
          items: {$ref: "#/components/schemas/WaitOption"}
          x-go-type-skip-optional-pointer: false
        since: {type: string, format: date-time}
        until: {type: string, format: date-time}
    WaitOption:
      description: Either a signal's name, or an event's name and key. An empty key is left out.
      type: object
      properties:
        signal: {type: string}
        event: {type: string}
        key: {type: string}
    Flow:
      type: object
      required:
        [id, definition, version, status, input, output, error, policy, labels, webhook, parent, progress, waiting_on,
         replays, stream_url, created_at, finished_at]
      properties:
        id: {type: string, x-order: 1}
        definition: {type: string, x-order: 2}
        version: {type: integer, format: int32, x-order: 3}
        status: {$ref: "#/components/schemas/FlowStatus", x-order: 4}
        input: {$ref: "#/components/schemas/Payload"}
        input_type: {type: string}
        output: {$ref: "#/components/schemas/Payload"}
        error: {anyOf: [$ref: "#/components/schemas/Failure", type: "null"], x-go-type: "*Failure"}
        stopping: {$ref: "#/components/schemas/Stopping"}
        uncompensated:
          type: array
          description: The first 100 of its own steps whose compensation a forced cancel skipped or abandoned. Absent if there are none.
          items: {type: string}
        compensation_failures:
          type: array
          description: The first 100 compensations that have failed, whatever the flow's status. Absent if none has.
          items: {$ref: "#/components/schemas/Failure"}
        policy: {$ref: "#/components/schemas/Policy"}
        labels: {$ref: "#/components/schemas/Labels"}
        webhook: {anyOf: [$ref: "#/components/schemas/Webhook", type: "null"], x-go-type: "*Webhook"}
        parent: {type: [string, "null"], x-go-type: "*string", description: The id of the flow that started this one.}
        progress:
          description: |
            By step path, a `for_each`'s `{step, total, running, succeeded, failed}` or what a worker last sent with a
            heartbeat.
          type: [object, "null"]
          x-go-type: map[string]json.RawMessage
          additionalProperties: true
        generation: {type: integer, description: "From 1. Each `continue` step raises it, and sets `version` and `input`."}
        summary: {$ref: "#/components/schemas/Payload", description: "What an `annotate` step last gave, or null."}
        waiting_on: {type: array, description: A wide flow shows only its first waits., items: {$ref: "#/components/schemas/Wait"}}
        replays: {type: integer, format: int32}
        passed_over:
          type: array
          description: |
            Only in the answer to a migration: steps that were added behind the flow, and do not run. It names up to 100
            items or iterations of each, and 1,000 in all.
          items: {type: string}
        unread_signals: {type: integer, description: How many signals no wait had taken when it ended. Absent if none.}
        stream_url: {type: string, description: "The flow's stream, for a browser with no key."}
        created_at: {type: string, format: date-time}
        finished_at: {type: [string, "null"], format: date-time, x-go-type: "*time.Time"}
      examples:
        - id: "order:1042"
          definition: order
          version: 3
          status: running
          input: {total: 1999}
          output: null
          error: null
          policy: {class: standard, priority: 10}
          labels: {tenant: acme}
          webhook: {url: "https://shop.example/hooks"}
          parent: null
          progress: null
          generation: 1
          summary: null
          waiting_on:
            - {step: approval, reason: signal, detail: approve, since: "2027-03-14T07:30:01Z", until: "2027-03-17T07:30:01Z"}
          replays: 0
          stream_url: https://sluice.example/streams/AZWTp1Rw
          created_at: "2027-03-14T07:30:00Z"
          finished_at: null
    FlowState:
      description: The members of a flow that change as it runs.
      type: object
      required: [status, progress, waiting_on]
      properties:
        status: {$ref: "#/components/schemas/FlowStatus"}
        stopping: {$ref: "#/components/schemas/Stopping"}
        generation: {type: integer}
        summary: {$ref: "#/components/schemas/Payload"}
        progress: {type: object, x-go-type: "map[string]json.RawMessage", additionalProperties: true}
        waiting_on: {type: array, items: {$ref: "#/components/schemas/Wait"}}
      examples:
        - status: running
          progress: {rows: {step: rows, total: 900, running: 1, succeeded: 899, failed: 0}}
          waiting_on: [{step: "rows[17].confirm", reason: signal, detail: done-17, since: "2027-03-14T07:30:01Z"}]
    FlowSummary:
      description: A flow without its payloads.
      type: object
      required: [id, definition, version, status, labels, parent, replays, created_at, finished_at]
      properties:
        id: {type: string, x-order: 1}
        definition: {type: string, x-order: 2}
        version: {type: integer, format: int32, x-order: 3}
        status: {$ref: "#/components/schemas/FlowStatus", x-order: 4}
        labels: {$ref: "#/components/schemas/Labels"}
        parent: {type: [string, "null"], x-go-type: "*string"}
        replays: {type: integer, format: int32}
        created_at: {type: string, format: date-time}
        finished_at: {type: [string, "null"], format: date-time, x-go-type: "*time.Time"}
        error:
          description: Only the category, the step and the first 256 bytes of the message.
          anyOf: [$ref: "#/components/schemas/Failure", type: "null"]
          x-go-type: "*Failure"
          x-omitempty: false
          x-omitzero: false
        waiting_on:
          type: array
          description: The first three waits, with 256 bytes of each detail.
          items: {$ref: "#/components/schemas/Wait"}
          x-omitempty: false
          x-omitzero: false
    FlowFilter:
      description: |
        The filters of a list of flows, as an object. A flow must pass every one. A member that is null, empty or `false`
        is refused, and so is a filter with no member.
      type: object
      additionalProperties: false
      properties:
        status: {$ref: "#/components/schemas/FlowStatus"}
        live: {type: boolean}
        definition: {type: string}
        version: {type: integer, format: int32, minimum: 1}
        labels: {$ref: "#/components/schemas/Labels"}
        parent: {type: string}
        id_prefix: {type: string}
        id_contains: {type: string}
        error_category: {type: string}
        step: {type: string}
        waiting: {type: string}
        activity: {type: string}
        blocked_by: {type: string}
        created_after: {type: string, format: date-time}
        created_before: {type: string, format: date-time}
        finished_after: {type: string, format: date-time}
        finished_before: {type: string, format: date-time}
      examples:
        - {status: failed, error_category: server_error, step: charge, labels: {tenant: acme}}
    FlowCounts:
      type: object
      required: [items, total, exact]
      properties:
        items:
          type: array
          description: The 1,000 largest groups, largest first. A flow with several waits is in the group of each.
          items: {$ref: "#/components/schemas/FlowCount"}
        total: {type: integer, format: int64, description: Each flow counts once.}
        exact: {type: boolean, description: "If false, there may be more flows or groups than these."}
      examples:
        - {items: [{group: {error_category: server_error, step: charge}, count: 49712}], total: 49712, exact: true}
    FlowCount:
      type: object
      required: [group, count]
      properties:
        group: {$ref: "#/components/schemas/FlowGroup"}
        count: {type: integer, format: int64}
    FlowGroup:
      description: It has the members that `group_by` named. One is null for flows that have no error, or no wait.
      type: object
      x-go-type: map[string]any
      properties:
        status: {$ref: "#/components/schemas/FlowStatus"}
        definition: {type: string}
        version: {type: integer}
        error_category: {type: [string, "null"]}
        step: {type: [string, "null"], description: Without item and iteration numbers. Empty for the flow as a whole.}
        waiting: {type: [string, "null"]}
    Stats:
      description: Each list but `buckets` has at most 50 items, the largest first.
      type: object
      required:
        [at, from, bucket_ms, exact, total, buckets, definitions, failures, live, waiting, backlog, no_worker, deliveries,
         failing_schedules]
      properties:
        at: {type: string, format: date-time, description: When the figures were gathered.}
        from: {type: string, format: date-time, description: The beginning of the first bucket.}
        bucket_ms: {type: integer, format: int64}
        exact: {type: boolean, description: "If false, some figures may be too low."}
        total: {$ref: "#/components/schemas/Tally"}
        buckets: {type: array, description: "All of them, oldest first.", items: {$ref: "#/components/schemas/StatsBucket"}}
        definitions: {type: array, items: {$ref: "#/components/schemas/DefinitionStats"}}
        failures:
          type: array
          description: The flows that failed after `from` and have not been replayed.
          items: {$ref: "#/components/schemas/FailureCause"}
        live: {type: integer, format: int64, description: Running and paused flows.}
        waiting: {type: array, description: Live flows by what they wait for., items: {$ref: "#/components/schemas/WaitingFlows"}}
        backlog: {type: array, description: Tasks by activity and reason., items: {$ref: "#/components/schemas/TaskBacklog"}}
        no_worker:
          type: array
          description: Activities with tasks that no worker has asked for in the last minute.
          items: {$ref: "#/components/schemas/UnservedActivity"}
        deliveries: {$ref: "#/components/schemas/FailingDeliveries"}
        failing_schedules:
          type: array
          description: "Schedules that are not paused, and whose latest tick started no flow."
          items: {$ref: "#/components/schemas/FailingSchedule"}
    Tally:
      description: Starts and endings. A flow that is replayed ends more than once.
      type: object
      required: [started, completed, failed, cancelled, duration_ms]
      properties:
        started: {type: integer, format: int64}
        completed: {type: integer, format: int64}
        failed: {type: integer, format: int64}
        cancelled: {type: integer, format: int64}
        duration_ms: {anyOf: [$ref: "#/components/schemas/Durations", type: "null"], x-go-type: "*Durations"}
    Durations:
      description: From start to end, of the flows that completed. A percentile is usually within 20%.
      type: object
      required: [mean, p50, p95, p99]
      properties:
        mean: {type: integer, format: int64}
        p50: {type: integer, format: int64}
        p95: {type: integer, format: int64}
        p99: {type: integer, format: int64}
    StatsBucket:
      description: The tally of the `bucket_ms` that begin at `at`.
      type: object
      required: [at, started, completed, failed, cancelled, duration_ms]
      properties:
        at: {type: string, format: date-time}
        started: {type: integer, format: int64}
        completed: {type: integer, format: int64}
        failed: {type: integer, format: int64}
        cancelled: {type: integer, format: int64}
        duration_ms: {anyOf: [$ref: "#/components/schemas/Durations", type: "null"], x-go-type: "*Durations"}
    DefinitionStats:
      description: The tally of one definition.
      type: object
      required: [definition, started, completed, failed, cancelled, duration_ms, buckets]
      properties:
        definition: {type: string, x-order: 1}
        started: {type: integer, format: int64}
        completed: {type: integer, format: int64}
        failed: {type: integer, format: int64}
        cancelled: {type: integer, format: int64}
        duration_ms: {anyOf: [$ref: "#/components/schemas/Durations", type: "null"], x-go-type: "*Durations"}
        buckets: {type: array, description: Only those that are not empty., items: {$ref: "#/components/schemas/StatsBucket"}}
    FailureCause:
      type: object
      required: [definition, error_category, step, count]
      properties:
        definition: {type: string}
        error_category: {type: string}
        step: {type: string}
        count: {type: integer, format: int64}
    WaitingFlows:
      type: object
      required: [reason, count]
      properties:
        reason: {type: string, description: As in `waiting_on`.}
        count: {type: integer, format: int64}
    TaskBacklog:
      type: object
      required: [activity, reason, count, since]
      properties:
        activity: {type: string, description: Empty for steps and flows that wait for limits of their own.}
        reason: {type: string, description: "As in `waiting_on`, so it may be `running`."}
        count: {type: integer, format: int64}
        since: {type: string, format: date-time, description: Of the oldest.}
    UnservedActivity:
      type: object
      required: [activity, count, since]
      properties:
        activity: {type: string}
        count: {type: integer, format: int64, description: Its tasks that wait.}
        since: {type: string, format: date-time, description: Of the oldest.}
    FailingDeliveries:
      type: object
      required: [failed, retrying]
      properties:
        failed: {type: integer, format: int64, description: "Given up, and not resent."}
        retrying: {type: integer, format: int64, description: Pending after a failed attempt.}
    FailingSchedule:
      type: object
      required: [name, error]
      properties:
        name: {type: string}
        error: {$ref: "#/components/schemas/TickRefusal"}
    FlowList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/FlowSummary"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    HistoryEntry:
      description: A step that goes well has one entry, `step_completed`. The members that an entry does not need are left out.
      type: object
      required: [seq, type, step, at]
      properties:
        seq: {type: integer, format: int64, description: "Rises by one. As `cursor`, it asks for the entries that follow."}
        type:
          type: string
          x-go-type: string
          description: "`flow_migrated` and `step_mended` appear only in a flow that somebody has moved or mended."
          enum:
            [flow_started, flow_paused, flow_resumed, flow_replayed, cancel_requested, flow_completed, flow_failed,
             flow_cancelled, step_completed, step_failed, step_skipped, step_cancelled, attempt_failed, task_reclaimed,
             task_deferred, task_suspended, checkpoint_saved, step_compensated, compensation_failed, signal_received,
             soft_budget_reached, flow_migrated, step_mended]
        step: {type: string, description: "The step's path, such as `rows[17].store`. Empty for the flow itself."}
        at: {type: string, format: date-time}
        started_at: {type: string, format: date-time, description: "When the attempt was claimed, or else when the step began."}
        until: {type: string, format: date-time, description: When the retry or the deferred task is due.}
        attempt: {type: integer}
        deferrals: {type: integer, description: The step's deferrals so far. Only the first few have entries.}
        worker: {type: string}
        name: {type: string, description: "The signal, checkpoint or budget, or the child's id."}
        dimension: {type: string, description: Of the budget.}
        key: {type: string, description: "The name of the API key that migrated the flow, replayed it or mended the step."}
        from_version: {type: integer, format: int32, description: With `flow_migrated`.}
        version: {type: integer, format: int32, description: With `flow_migrated`.}
        masked: {type: boolean, description: "The `http` step's reply held a secret, which became `[secret]`."}
        retry_if_error: {type: string, description: "Why the step's `retry_if` could not be worked out, so that this attempt was not retried."}
        input: {$ref: "#/components/schemas/Payload"}
        output: {$ref: "#/components/schemas/Payload"}
        error: {$ref: "#/components/schemas/Failure", x-go-type-skip-optional-pointer: false}
      examples:
        - seq: 2
          type: step_completed
          step: ship
          at: "2027-03-14T07:30:02Z"
          started_at: "2027-03-14T07:30:01Z"
          attempt: 1
          worker: warehouse-1
          input: {total: 1999}
          output: {tracking: 1Z999}
    HistoryList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/HistoryEntry"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    Cancel:
      type: object
      properties:
        force: {type: boolean, default: false, description: "Skip compensation, or abandon it."}
      examples: [{force: true}]
    Replay:
      type: object
      properties:
        from: {type: string, x-go-type: string, enum: [start], description: Run every step again.}
        from_step: {type: string, description: "The path of a step to run again, with all after it."}
        version: {type: integer, format: int32, minimum: 1, x-go-type: "*int32", description: "Replay on this version. By default, the flow's own."}
        outputs: {$ref: "#/components/schemas/StepOutputs", x-go-type-skip-optional-pointer: false}
      examples: [{from: start}, {version: 4, outputs: {charge: {id: ch_1}}}]
    StepOutputs:
      description: By path, up to 10,000 failed steps that count as having succeeded with these values.
      type: object
      additionalProperties: {$ref: "#/components/schemas/Payload"}
    ReplayPlan:
      type: object
      required: [steps, total]
      properties:
        steps:
          type: array
          description: The paths of the first 1,000 steps that have run and would run again. Steps that hold others are left out.
          items: {type: string}
        total: {type: integer}
        passed_over: {type: array, description: Steps of a newer version that would not run., items: {type: string}}
      examples: [{steps: ["rows[17].store", invoice], total: 2}]
    Migration:
      type: object
      properties:
        version: {type: integer, format: int32, minimum: 1, x-go-type: "*int32", description: "By default, the newest."}
        dry_run: {type: boolean, default: false, description: "Answer or refuse in the same way, and change nothing."}
      examples: [{version: 4, dry_run: true}]
    StepProblem:
      description: One reason why a flow cannot move to a version.
      type: object
      required: [step, detail]
      properties:
        step: {type: string, description: "The step's path. Empty for the flow's input or output."}
        detail: {type: string}
    StepCompletion:
      type: object
      properties:
        output: {$ref: "#/components/schemas/Payload"}
        compensate: {type: boolean, default: false, description: "Compensate the step if the flow is abandoned, even if no attempt took effect."}
      examples: [{output: {id: ch_1}, compensate: true}]
    StepFailure:
      type: object
      properties:
        category: {type: string, default: manual}
        message: {type: string}
      examples: [{category: declined, message: The customer withdrew the order.}]

    OperationAction:
      description: "`retry` ends backoffs and deferrals now. `resend` sends the flows' failed and pending deliveries again."
      type: string
      enum: [replay, cancel, pause, resume, signal, migrate, retry, delete, resend]
      x-enum-varnames: [ActionReplay, ActionCancel, ActionPause, ActionResume, ActionSignal, ActionMigrate, ActionRetry, ActionDelete, ActionResend]
    OperationStatus:
      type: string
      enum: [running, completed, cancelled]
      x-enum-varnames: [OperationRunning, OperationCompleted, OperationCancelled]
    OperationOptions:
      description: "The body of the call for one flow: a `Replay`, a `Cancel` or a `Migration`, or else `SignalOptions`. The other actions take none."
      type: object
      additionalProperties: true
      x-go-type: json.RawMessage
    SignalOptions:
      type: object
      required: [name]
      properties:
        name: {type: string}
        payload: {$ref: "#/components/schemas/Payload"}
    NewOperation:
      description: Give `filter` or `ids`.
      type: object
      required: [action]
      properties:
        action: {$ref: "#/components/schemas/OperationAction"}
        filter: {$ref: "#/components/schemas/FlowFilter", x-go-type-skip-optional-pointer: false}
        ids: {type: array, items: {type: string}, minItems: 1, maxItems: 50000, x-go-name: IDs, description: An id that no flow has counts as failed.}
        options: {$ref: "#/components/schemas/OperationOptions"}
        per_second: {type: number, format: double, minimum: 0.001, x-go-type: "*float64", description: "The most flows to act on in a second. By default, no limit."}
        dry_run: {type: boolean, default: false, description: "Change nothing, and count what would be done, skipped and refused."}
      examples: [{action: replay, filter: {status: failed, definition: order, step: charge}, per_second: 200}]
    Operation:
      type: object
      required: [id, action, status, dry_run, selecting, total, done, skipped, failed, problems, key, created_at, finished_at]
      properties:
        id: {type: string}
        action: {$ref: "#/components/schemas/OperationAction"}
        status: {$ref: "#/components/schemas/OperationStatus"}
        filter: {$ref: "#/components/schemas/FlowFilter", x-go-type-skip-optional-pointer: false}
        options: {$ref: "#/components/schemas/OperationOptions"}
        per_second: {type: number, format: double}
        dry_run: {type: boolean}
        selecting: {type: boolean, description: "The set is not fixed yet, so `total` may still grow."}
        total: {type: integer, format: int64, description: "The flows in the set. Once it has completed, the sum of the next three."}
        done: {type: integer, format: int64}
        skipped: {type: integer, format: int64, description: "They no longer fitted, or there was nothing to do."}
        failed: {type: integer, format: int64, description: The action was refused.}
        problems: {type: array, items: {$ref: "#/components/schemas/OperationProblem"}, description: The first 100 that failed.}
        key: {type: string, description: The name of the API key that asked.}
        created_at: {type: string, format: date-time}
        finished_at: {type: [string, "null"], format: date-time, x-go-type: "*time.Time"}
    OperationProblem:
      description: "Why an action was refused, as the call for one flow would have said."
      type: object
      required: [flow_id, code, detail]
      properties:
        flow_id: {type: string}
        code: {type: string}
        detail: {type: string}
    OperationList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Operation"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    Claim:
      type: object
      required: [worker, activities]
      properties:
        worker: {type: string, description: "A name for this worker, shown in history."}
        activities: {type: array, minItems: 1, items: {type: string}, description: The activities that it can run.}
        capabilities: {type: array, maxItems: 256, items: {type: string}}
        locality: {type: string}
        isolation_level: {type: string}
        max_tasks: {type: integer, minimum: 1, default: 1, description: "Ask only for as many as you can start now. An answer holds at most 1,000.", x-go-type-skip-optional-pointer: false}
        wait_ms: {type: integer, format: int64, minimum: 0, default: 0, description: How long to wait for a first task. More than a minute counts as a minute.}
        lease_ms: {type: integer, format: int64, minimum: 1, default: 30000, x-go-type-skip-optional-pointer: false}
      examples: [{worker: warehouse-1, activities: [ship-order], max_tasks: 8, wait_ms: 30000}]
    ClaimResult:
      type: object
      required: [tasks]
      properties:
        tasks: {type: array, items: {$ref: "#/components/schemas/Task"}}
    Exchange:
      description: |
        With any reports, the claim follows them and does not wait. It may then miss a task that another process has only
        just queued, so keep a long poll open for the slots that stay free.
      type: object
      properties:
        reports: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/Report"}, description: Those on one lease have no order.}
        claim: {$ref: "#/components/schemas/Claim", x-go-type-skip-optional-pointer: false}
        id: {type: string, maxLength: 64, description: "A random name for this request, which `unanswered` may give later."}
        unanswered:
          type: array
          maxItems: 16
          items: {type: string, maxLength: 64}
          description: Earlier requests whose answers never came. If this process leased tasks for them, it hands those back at no cost.
      examples:
        - reports: [{lease: AZWTp1RwAAE, complete: {output: {tracking: 1Z999}}}]
          claim: {worker: warehouse-1, activities: [ship-order], max_tasks: 1}
    Report:
      description: A lease and exactly one other member, which is the body of the route of that name.
      type: object
      required: [lease]
      properties:
        lease: {type: string}
        heartbeat: {$ref: "#/components/schemas/Heartbeat", x-go-type-skip-optional-pointer: false}
        checkpoint: {$ref: "#/components/schemas/NewCheckpoint", x-go-type-skip-optional-pointer: false}
        complete: {$ref: "#/components/schemas/Completion", x-go-type-skip-optional-pointer: false}
        fail: {$ref: "#/components/schemas/TaskFailure", x-go-type-skip-optional-pointer: false}
        release: {$ref: "#/components/schemas/Release", x-go-type-skip-optional-pointer: false}
        defer: {$ref: "#/components/schemas/Deferral", x-go-type-skip-optional-pointer: false}
        await: {$ref: "#/components/schemas/Await", x-go-type-skip-optional-pointer: false}
    ExchangeResult:
      type: object
      required: [results, tasks]
      properties:
        results: {type: array, items: {$ref: "#/components/schemas/ReportResult"}, description: "One for each report, in order."}
        tasks: {type: array, items: {$ref: "#/components/schemas/Task"}}
    ReportResult:
      description: |
        What the report's own route would have answered. A 503 with the code `busy` says that the report would have held up
        the others: send it again by itself.
      type: object
      required: [status]
      properties:
        status: {type: integer}
        lease_ms: {type: integer, format: int64, description: For a heartbeat. Count it from before you sent the request.}
        checkpoint: {$ref: "#/components/schemas/Checkpoint", x-go-type-skip-optional-pointer: false}
        problem: {$ref: "#/components/schemas/Problem", x-go-type-skip-optional-pointer: false}
    Task:
      type: object
      required: [lease, lease_ms, flow_id, step, activity, input, attempt, tier, idempotency_key, labels, timeout_at, checkpoints]
      properties:
        lease: {type: string, description: Safe to put in a URL as it is.}
        lease_ms: {type: integer, format: int64, description: Count it from before you sent the claim.}
        flow_id: {type: string}
        step: {type: string}
        activity: {type: string}
        input: {$ref: "#/components/schemas/Payload"}
        attempt: {type: integer, description: From 1. Only a retry or a fallback raises it.}
        tier: {$ref: "#/components/schemas/Tier"}
        idempotency_key: {type: string, description: The same on every attempt of this step.}
        labels: {$ref: "#/components/schemas/Labels"}
        timeout_at: {type: [string, "null"], format: date-time, x-go-type: "*time.Time", description: When this attempt times out.}
        checkpoints: {type: object, additionalProperties: {$ref: "#/components/schemas/Checkpoint"}}
        traceparent: {type: string, description: "The trace context: the attempt's span, or the start's if the server exports no spans."}
        tracestate: {type: string, description: The vendors' part of that context.}
      examples:
        - lease: AZWTp1RwAAE
          lease_ms: 30000
          flow_id: "order:1042"
          step: ship
          activity: ship-order
          input: {total: 1999}
          attempt: 1
          tier: null
          idempotency_key: 8f14e45fceea167a
          labels: {tenant: acme}
          timeout_at: null
          checkpoints: {}
    Checkpoint:
      description: A saved value, or the failure of an awaited step.
      type: object
      properties:
        value: {$ref: "#/components/schemas/Payload"}
        error: {$ref: "#/components/schemas/Failure", x-go-type-skip-optional-pointer: false}
        budget_spent:
          type: boolean
          description: Only in the answer to a save. A budget of the task is spent, so release the task before it spends more.
      examples: [{value: {page: 7}}]
    Heartbeat:
      type: object
      properties:
        progress: {$ref: "#/components/schemas/Payload"}
        usage: {$ref: "#/components/schemas/Usage"}
      examples: [{progress: {done: 40, total: 100}, usage: {tokens: 812}}]
    Renewal:
      type: object
      required: [lease_ms]
      properties:
        lease_ms: {type: integer, format: int64, description: Count it from before you sent the heartbeat.}
      examples: [{lease_ms: 30000}]
    Completion:
      type: object
      properties:
        output: {$ref: "#/components/schemas/Payload"}
        usage: {$ref: "#/components/schemas/Usage"}
      examples: [{output: {tracking: 1Z999}}]
    TaskFailure:
      type: object
      required: [message]
      properties:
        message: {type: string}
        category: {type: string, default: application}
        retryable: {type: boolean, default: true, x-go-type-skip-optional-pointer: false}
        may_have_taken_effect:
          type: boolean
          x-go-type-skip-optional-pointer: false
          description: |
            Whether this attempt may have done its work. If so, the step is compensated and a replay keeps its idempotency key.
            By default that holds for the categories `timeout`, `network`, `server_error`, `too_large`, `invalid_output` and `panic`.
        details: {$ref: "#/components/schemas/Payload"}
        usage: {$ref: "#/components/schemas/Usage"}
      examples: [{message: no such address, category: bad_address, retryable: false}]
    Release:
      type: object
      properties:
        usage: {$ref: "#/components/schemas/Usage"}
    Deferral:
      type: object
      required: [delay_ms]
      properties:
        delay_ms: {type: integer, format: int64, minimum: 1, description: More than a day counts as a day.}
        hold_limits: {type: boolean, default: false, description: Also hold back the task's limit keys for that long.}
        usage: {$ref: "#/components/schemas/Usage"}
      examples: [{delay_ms: 5000, hold_limits: true}]
    NewCheckpoint:
      type: object
      required: [name]
      properties:
        name: {type: string}
        value: {$ref: "#/components/schemas/Payload"}
        usage: {$ref: "#/components/schemas/Usage"}
      examples: [{name: fetch, value: {page: 7}}]
    Await:
      type: object
      required: [steps]
      properties:
        steps:
          description: Steps of the definition language, taken literally. Only the `if` of a wait for an event is a template, over `event` and the wait's `vars`. They also have the kinds `signal_url` and `continue_as_new`, and `secrets` in a request.
          type: array
          x-go-type: json.RawMessage
          items: {type: object, additionalProperties: true}
        need: {type: string, x-go-type: string, enum: [all, any], default: all}
        usage: {$ref: "#/components/schemas/Usage"}
      examples:
        - {steps: [{name: paid, wait: {signal: paid}}, {name: late, sleep: 3d}], need: any}
    Frames:
      type: object
      required: [seq, frames]
      properties:
        seq: {type: integer, format: int64, description: "Numbers this lease's calls, rising, so that a repeat adds nothing."}
        frames: {type: array, maxItems: 20000, items: {$ref: "#/components/schemas/Payload"}, description: At most 64 KiB each.}
      examples: [{seq: 1, frames: [Hel, lo]}]
    Worker:
      type: object
      required: [name, built_in, activities, capabilities, locality, isolation_level, running, seen_at]
      properties:
        name: {type: string}
        built_in: {type: boolean, description: Whether it is Sluice's own worker process.}
        activities: {type: array, items: {type: string}}
        capabilities: {type: array, items: {type: string}}
        locality: {type: string}
        isolation_level: {type: string}
        running: {type: integer, format: int64, description: The tasks of this namespace that it holds.}
        seen_at: {type: string, format: date-time}
      examples:
        - {name: warehouse-1, built_in: false, activities: [ship-order], capabilities: [], locality: "", isolation_level: "", running: 3, seen_at: "2027-03-14T07:30:00Z"}
    WorkerList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Worker"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}

    Rate:
      description: No window of `per_ms` holds more than `count` admissions.
      type: object
      required: [count, per_ms]
      properties:
        count: {type: integer, format: int64}
        per_ms: {type: integer, format: int64}
    Breaker:
      description: |
        After `failures` retryable failures within `per_ms`, a key's tasks wait. Once `open_ms` has passed, one goes as a
        probe. A retryable failure of that opens the breaker again, and any other result closes it.
      type: object
      required: [failures, per_ms, open_ms]
      properties:
        failures: {type: integer, format: int64, minimum: 1, maximum: 10000}
        per_ms: {type: integer, format: int64, minimum: 1}
        open_ms: {type: integer, format: int64, minimum: 1}
      examples: [{failures: 5, per_ms: 60000, open_ms: 30000}]
    LimitRelease:
      type: object
      properties:
        key: {type: string, description: "Absent for the empty key, which a step has if it names none."}
      examples: [{key: acme}]
    BlockedKey:
      type: object
      required: [type, name, key, detail]
      properties:
        type: {type: string, x-go-type: string, enum: [budget, breaker]}
        name: {type: string, description: Of the budget or the limit.}
        key: {type: string}
        detail: {type: string}
        until: {type: string, format: date-time, description: "When the budget resets or a probe may go, if that is known."}
    BlockedKeyList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/BlockedKey"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    LimitFigures:
      type: object
      properties:
        concurrency: {type: integer, format: int64, minimum: 0, x-go-type-skip-optional-pointer: false}
        rate: {$ref: "#/components/schemas/Rate", x-go-type-skip-optional-pointer: false}
        breaker: {$ref: "#/components/schemas/Breaker", x-go-type-skip-optional-pointer: false}
    LimitSpec:
      description: "At least one of `concurrency`, `rate` and `breaker`. They apply to each key separately."
      type: object
      properties:
        concurrency: {type: integer, format: int64, minimum: 0, description: 0 holds everything., x-go-type-skip-optional-pointer: false}
        rate: {$ref: "#/components/schemas/Rate", x-go-type-skip-optional-pointer: false}
        breaker: {$ref: "#/components/schemas/Breaker", x-go-type-skip-optional-pointer: false}
        overrides: {type: object, description: Keys with figures of their own., additionalProperties: {$ref: "#/components/schemas/LimitFigures"}}
      examples: [{concurrency: 5, rate: {count: 100, per_ms: 60000}, overrides: {acme: {concurrency: 20}}}]
    Limit:
      type: object
      required: [name, in_use, waiting, keys, more_keys, updated_at]
      properties:
        name: {type: string}
        concurrency: {type: integer, format: int64, x-go-type-skip-optional-pointer: false}
        rate: {$ref: "#/components/schemas/Rate", x-go-type-skip-optional-pointer: false}
        breaker: {$ref: "#/components/schemas/Breaker", x-go-type-skip-optional-pointer: false}
        overrides: {type: object, additionalProperties: {$ref: "#/components/schemas/LimitFigures"}}
        in_use: {type: integer, format: int64, description: Slots held.}
        waiting: {type: integer, format: int64, description: Tasks held back.}
        keys: {type: array, items: {$ref: "#/components/schemas/LimitUse"}, description: "Up to 100: those with open breakers, then those held back, then the busiest."}
        more_keys: {type: boolean}
        next_cursor: {type: string, description: "While `more_keys`: pass it as `cursor` for the next keys."}
        open_breakers: {type: integer, format: int64, description: How many keys have one. Absent if none has.}
        updated_at: {type: string, format: date-time}
        etag: {type: string, x-go-name: ETag, description: "The `ETag` header's value, for `If-Match`."}
      examples:
        - name: warehouse
          concurrency: 5
          in_use: 5
          waiting: 12
          keys: [{key: acme, in_use: 5, waiting: 12, admitted: 0}]
          more_keys: false
          updated_at: "2027-03-14T07:30:00Z"
    LimitUse:
      type: object
      required: [key, in_use, waiting, admitted]
      properties:
        key: {type: string}
        in_use: {type: integer, format: int64}
        waiting: {type: integer, format: int64}
        admitted: {type: integer, format: int64, description: Within the rate's current window.}
        held_until: {type: string, format: date-time, description: While a `Retry-After` or `hold_limits` holds the key back.}
        breaker:
          type: string
          x-go-type: string
          enum: [open, half_open]
          description: "Absent while it is closed. `half_open`: a probe is under way, or the next task will be one."
        probe_at: {type: string, format: date-time, description: "While it is `open`: when a probe may go."}
    LimitList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Limit"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}

    BudgetLevels:
      type: object
      properties:
        hard: {type: number, format: double, description: From here no new task is admitted. Running tasks can overshoot., x-go-type-skip-optional-pointer: false}
        soft: {type: number, format: double, description: Raises a metric and a history event., x-go-type-skip-optional-pointer: false}
    BudgetSpec:
      type: object
      required: [dimensions]
      properties:
        dimensions: {type: object, additionalProperties: {$ref: "#/components/schemas/BudgetLevels"}}
        reset_every_ms: {type: integer, format: int64, description: Periods align to the epoch. Never if absent., x-go-type-skip-optional-pointer: false}
        on_exhausted: {type: string, x-go-type: string, enum: [fail, defer], default: fail}
        overrides: {type: object, description: Keys with levels of their own., additionalProperties: {$ref: "#/components/schemas/BudgetOverride"}}
      examples: [{dimensions: {tokens: {hard: 1000000, soft: 800000}}, reset_every_ms: 86400000, on_exhausted: defer}]
    BudgetOverride:
      type: object
      properties:
        dimensions: {type: object, additionalProperties: {$ref: "#/components/schemas/BudgetLevels"}}
    Budget:
      type: object
      required: [name, dimensions, on_exhausted, usage, waiting, keys, more_keys, updated_at]
      properties:
        name: {type: string}
        dimensions: {type: object, additionalProperties: {$ref: "#/components/schemas/BudgetLevels"}}
        reset_every_ms: {type: integer, format: int64, x-go-type-skip-optional-pointer: false}
        on_exhausted: {type: string}
        overrides: {type: object, additionalProperties: {$ref: "#/components/schemas/BudgetOverride"}}
        usage: {$ref: "#/components/schemas/Usage", description: "This period's, for the key asked for; by default the empty key."}
        waiting: {type: integer, format: int64, description: Tasks held back.}
        resets_at: {type: string, format: date-time}
        keys: {type: array, items: {$ref: "#/components/schemas/BudgetUse"}, description: "Up to 100: those that are spent, then those with the most waiters."}
        more_keys: {type: boolean}
        next_cursor: {type: string, description: "While `more_keys`: pass it as `cursor` for the next keys."}
        exhausted_keys: {type: integer, format: int64, description: How many keys have used up a hard level. Absent if none has.}
        updated_at: {type: string, format: date-time}
        etag: {type: string, x-go-name: ETag, description: "The `ETag` header's value, for `If-Match`."}
      examples:
        - name: tokens
          dimensions: {tokens: {hard: 1000000}}
          on_exhausted: fail
          usage: {tokens: 812}
          waiting: 0
          keys: [{key: acme, usage: {tokens: 812}, waiting: 0, exhausted: false}]
          more_keys: false
          updated_at: "2027-03-14T07:30:00Z"
    BudgetUse:
      type: object
      required: [key, usage, waiting, exhausted]
      properties:
        key: {type: string}
        usage: {$ref: "#/components/schemas/Usage"}
        waiting: {type: integer, format: int64}
        exhausted: {type: boolean}
    BudgetList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Budget"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}

    ScheduledStart:
      type: object
      required: [definition]
      properties:
        definition: {type: string}
        version: {type: integer, format: int32, minimum: 1, description: The newest at each tick if absent., x-go-type-skip-optional-pointer: false}
        input: {$ref: "#/components/schemas/Payload"}
        input_type: {type: string}
        policy: {$ref: "#/components/schemas/Policy"}
        webhook: {$ref: "#/components/schemas/Webhook", x-go-type-skip-optional-pointer: false}
        labels: {$ref: "#/components/schemas/Labels"}
    ScheduleSpec:
      type: object
      required: [cron, start]
      properties:
        cron: {type: string, description: "Five fields, or a macro such as `@daily`."}
        timezone: {type: string, default: UTC, description: An IANA name.}
        start: {$ref: "#/components/schemas/ScheduledStart"}
        overlap:
          type: string
          x-go-type: string
          enum: [allow, skip]
          default: allow
          description: Whether a tick starts a flow while another of the schedule's flows is live.
        catch_up:
          type: string
          x-go-type: string
          enum: [latest, all, none]
          default: latest
          description: Which missed ticks to run after downtime. `all` is the last 1,000 at most.
        paused: {type: boolean, default: false}
      examples: [{cron: 30 2 * * *, timezone: Europe/Paris, start: {definition: order}, overlap: skip}]
    Schedule:
      type: object
      required: [name, cron, timezone, start, overlap, catch_up, paused, next_at, last_at, last_flow_id, last_error, created_at, updated_at]
      properties:
        name: {type: string}
        cron: {type: string}
        timezone: {type: string}
        start: {$ref: "#/components/schemas/ScheduledStart"}
        overlap: {type: string}
        catch_up: {type: string}
        paused: {type: boolean}
        next_at: {type: [string, "null"], format: date-time, x-go-type: "*time.Time"}
        last_at: {type: [string, "null"], format: date-time, x-go-type: "*time.Time"}
        last_flow_id: {type: [string, "null"], x-go-type: "*string", description: The latest flow that it started.}
        last_error: {anyOf: [$ref: "#/components/schemas/TickRefusal", type: "null"], x-go-type: "*TickRefusal"}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        etag: {type: string, x-go-name: ETag, description: "The `ETag` header's value, for `If-Match`."}
    TickRefusal:
      description: Why the latest tick started no flow.
      type: object
      required: [at, code, detail]
      properties:
        at: {type: string, format: date-time}
        code: {type: string}
        detail: {type: string}
    ScheduleList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Schedule"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    Preview:
      type: object
      required: [cron]
      properties:
        cron: {type: string}
        timezone: {type: string, default: UTC}
        after: {type: string, format: date-time, description: Now if absent.}
        count: {type: integer, minimum: 1, x-go-type-skip-optional-pointer: false}
      examples: [{cron: 0 9 * * mon-fri, timezone: Europe/Paris, after: "2027-03-12T12:00:00Z", count: 2}]
    PreviewResult:
      type: object
      required: [times]
      properties:
        times: {type: array, items: {type: string, format: date-time}}
      examples: [{times: ["2027-03-15T08:00:00Z", "2027-03-16T08:00:00Z"]}]

    SecretValue:
      type: object
      required: [value]
      properties:
        value: {type: string}
      examples: [{value: correct-horse}]
    Secret:
      type: object
      required: [name, version, created_at, updated_at]
      properties:
        name: {type: string}
        version: {type: integer, format: int32, description: Rises with each put.}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        etag: {type: string, x-go-name: ETag, description: "The `ETag` header's value, for `If-Match`. Not in a list."}
    SecretList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Secret"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}

    ConnectionSpec:
      type: object
      required: [type, token_url, client_id, client_secret]
      properties:
        type: {type: string, x-go-type: string, enum: [oauth2_client_credentials]}
        token_url: {type: string, description: "The provider's token endpoint, which must pass the egress guard."}
        client_id: {type: string}
        client_secret: {type: string, description: The name of the stored secret that holds the client's secret.}
        client_auth:
          type: string
          x-go-type: string
          enum: [basic, body]
          description: "Where the id and the secret go. If absent, `basic` is tried, and then `body` if that is refused."
        scopes: {type: array, items: {type: string}}
        params: {type: object, additionalProperties: {type: string}, description: "Further fields of the token request, such as `audience`."}
      examples:
        - {type: oauth2_client_credentials, token_url: "https://login.example/token", client_id: shop, client_secret: crm, scopes: [contacts.read]}
    Connection:
      type: object
      required: [name, type, token_url, client_id, client_secret, token_expires_at, last_error, created_at, updated_at]
      properties:
        name: {type: string, x-order: 1}
        type: {type: string}
        token_url: {type: string, description: "The provider's token endpoint, which must pass the egress guard."}
        client_id: {type: string}
        client_secret: {type: string, description: The name of the stored secret that holds the client's secret.}
        client_auth:
          type: string
          x-go-type: string
          enum: [basic, body]
          description: "Where the id and the secret go. If absent, `basic` is tried, and then `body` if that is refused."
        scopes: {type: array, items: {type: string}}
        params: {type: object, additionalProperties: {type: string}, description: "Further fields of the token request, such as `audience`."}
        token_expires_at: {type: [string, "null"], format: date-time, x-go-type: "*time.Time", description: Of the latest token. Null until a step has needed one.}
        last_error: {anyOf: [$ref: "#/components/schemas/TokenError", type: "null"], x-go-type: "*TokenError"}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        etag: {type: string, x-go-name: ETag, description: "The `ETag` header's value, for `If-Match`."}
    TokenError:
      description: Why the latest request for a token failed. One that succeeds clears it.
      type: object
      required: [at, category, message, retryable]
      properties:
        at: {type: string, format: date-time}
        category: {type: string}
        message: {type: string}
        retryable: {type: boolean}
    ConnectionList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Connection"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}

    SecretKeyState:
      description: |
        In the order of a rotation. `single`: every process has one key. `adding`: some have a new one as their previous key.
        `added`: all have. `swapping`: some have it as their secret key. `encrypting`: all have, and secrets are being
        encrypted again. `rotated`: the old key may go.
      type: string
      enum: [single, adding, added, swapping, encrypting, rotated]
      x-enum-varnames: [KeySingle, KeyAdding, KeyAdded, KeySwapping, KeyEncrypting, KeyRotated]
    SecretKeyStatus:
      type: object
      required:
        [state, detail, previous_key_may_go, key_id, rotated_at, secrets_encrypted, secrets_unreadable, older_live_flows, processes, first_release_processes]
      properties:
        state: {$ref: "#/components/schemas/SecretKeyState"}
        detail: {type: string, description: What to do next.}
        previous_key_may_go: {type: boolean, description: Whether the state is `rotated`.}
        key_id: {type: string, description: The key that secrets are encrypted with.}
        rotated_at: {type: [string, "null"], format: date-time, x-go-type: "*time.Time", description: When that key replaced another.}
        secrets_encrypted: {type: integer, format: int64, description: How many the latest rotation has encrypted again.}
        secrets_unreadable: {type: integer, format: int64, description: How many it could decrypt with neither key. The log names them.}
        older_live_flows:
          type: integer
          format: int64
          description: "In the state `rotated`: the live flows from before `rotated_at`, whose URLs may need the old key. Counted to 10,000."
        processes: {type: array, items: {$ref: "#/components/schemas/ProcessKeys"}, description: "Those seen in the last 10 s, up to 1,000."}
        first_release_processes: {type: integer, format: int64, description: "These cannot rotate, so a rotation waits for them to end. Those behind a pooler are not seen."}
    ProcessKeys:
      description: A running api or worker.
      type: object
      required: [name, program, key_id, seen_at]
      properties:
        name: {type: string, description: Its host and process id.}
        program: {type: string, examples: [api, worker]}
        key_id: {type: string, description: Its `SLUICE_SECRET_KEY`.}
        previous_key_id: {type: string, description: "Its `SLUICE_PREVIOUS_SECRET_KEY`, if it has one."}
        seen_at: {type: string, format: date-time}

    DeliveryStatus:
      type: string
      enum: [pending, delivered, failed]
      x-enum-varnames: [DeliveryPending, DeliveryDelivered, DeliveryFailed]
    Delivery:
      description: One webhook message, with all its attempts.
      type: object
      required: [id, flow_id, type, replays, url, status, attempts, next_attempt_at, created_at]
      properties:
        id: {type: string}
        flow_id: {type: string}
        type: {type: string, examples: [flow.completed]}
        replays: {type: integer, format: int32, description: Which of the flow's endings it announces.}
        url: {type: string}
        status: {$ref: "#/components/schemas/DeliveryStatus"}
        attempts: {type: array, items: {$ref: "#/components/schemas/DeliveryAttempt"}, description: "The latest 50, oldest first."}
        next_attempt_at: {type: [string, "null"], format: date-time, x-go-type: "*time.Time"}
        created_at: {type: string, format: date-time}
    DeliveryAttempt:
      type: object
      required: [at, duration_ms]
      properties:
        at: {type: string, format: date-time}
        duration_ms: {type: integer, format: int64}
        status: {type: integer, description: "The receiver's HTTP status, if it answered."}
        error: {type: string, description: Why it did not count.}
        body: {type: string, description: The start of a refusal's reply.}
    DeliveryList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Delivery"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    WebhookSecret:
      type: object
      required: [secret]
      properties:
        secret: {type: string}
      examples: [{secret: whsec_ZXhhbXBsZSBvbmx5}]
    NewEvent:
      type: object
      required: [name]
      properties:
        name: {type: string, maxLength: 256, description: "ASCII letters, digits, `_`, `-` and `.`. It may not begin with `flow.`."}
        key: {type: string, description: "What it is about, in up to 512 bytes."}
        data: {$ref: "#/components/schemas/Payload"}
        id: {type: string, description: "Makes a repeat harmless, for at least 7 days. It follows the rules of flow ids.", x-go-type-skip-optional-pointer: false}
      examples: [{name: payment.succeeded, key: "1042", data: {cents: 1999}, id: "payment:77"}]
    EventBatch:
      type: object
      required: [events]
      properties:
        events: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/NewEvent"}}
      examples: [{events: [{name: page.viewed, key: ada}, {name: page.viewed, key: grace}]}]
    PublishedEvent:
      type: object
      required: [id, name, key, data, at]
      properties:
        id: {type: string, x-order: 1}
        name: {type: string, x-order: 2}
        key: {type: string, x-order: 3}
        data: {$ref: "#/components/schemas/Payload"}
        at: {type: string, format: date-time}
    EventList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/PublishedEvent"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    EventDetail:
      description: An event with what it did.
      type: object
      required: [id, name, key, data, at, effects, effect_counts, pending_triggers]
      properties:
        id: {type: string, x-order: 1}
        name: {type: string, x-order: 2}
        key: {type: string, x-order: 3}
        data: {$ref: "#/components/schemas/Payload"}
        at: {type: string, format: date-time}
        effects: {type: array, description: Up to 100 of each kind., items: {$ref: "#/components/schemas/EventEffect"}}
        effect_counts: {type: object, description: "All of its effects, by kind.", additionalProperties: {type: integer, format: int64}}
        pending_triggers: {type: integer, format: int64, description: How many triggers have yet to handle it.}
    EventEffect:
      type: object
      required: [kind, trigger, flow_id, detail]
      properties:
        kind: {type: string, x-go-type: string, enum: [started, woke, collected, skipped, failed]}
        trigger: {type: string, description: Empty for `woke`.}
        flow_id: {type: string, description: "The flow that it started or woke, or that was in the way. Empty for none."}
        detail: {type: string, description: "Why, or for `woke` the step."}
    EventRefusal:
      description: "Why a trigger last started no flow, or a source last stored no event."
      type: object
      required: [at, code, detail]
      properties:
        at: {type: string, format: date-time}
        code: {type: string}
        detail: {type: string}

    TriggerSpec:
      type: object
      required: [event, start]
      properties:
        event: {type: string, description: "A name, or a prefix that ends in `*`."}
        if: {type: [string, boolean], x-go-type: json.RawMessage, description: A template over `event`. True if absent.}
        key: {type: string, description: "A template for what `window` and `overlap` go by. The event's key if absent.", x-go-type-skip-optional-pointer: false}
        start: {$ref: "#/components/schemas/TriggerStart"}
        window: {$ref: "#/components/schemas/TriggerWindow", x-go-type-skip-optional-pointer: false}
        overlap:
          type: string
          x-go-type: string
          enum: [allow, skip, cancel]
          default: allow
          description: "While the last flow for the key is live: start another, skip the new one, or cancel the old one."
        paused: {type: boolean, default: false}
      examples: [{event: github.push, key: "${event.data.repository.full_name}", start: {definition: order}, overlap: cancel}]
    TriggerStart:
      description: "A start whose `id`, `input` and `labels` are templates over `event`, and with a window `events`."
      type: object
      required: [definition]
      properties:
        id: {type: string, description: Generated if absent., x-go-type-skip-optional-pointer: false}
        definition: {type: string}
        version: {type: integer, format: int32, minimum: 1, description: The newest at each start if absent., x-go-type-skip-optional-pointer: false}
        input: {$ref: "#/components/schemas/Payload"}
        input_type: {type: string}
        policy: {$ref: "#/components/schemas/Policy"}
        webhook: {$ref: "#/components/schemas/Webhook", x-go-type-skip-optional-pointer: false}
        labels: {$ref: "#/components/schemas/Labels"}
    TriggerWindow:
      description: Collects a key's events for one flow. It needs at least one of the two times.
      type: object
      properties:
        quiet_ms: {type: integer, format: int64, description: It closes after this long with no event.}
        max_wait_ms: {type: integer, format: int64, description: It closes this long after its first event.}
        max_size: {type: integer, format: int32, maximum: 10000, default: 1000, description: It closes with this many events.}
    Trigger:
      type: object
      required: [name, event, start, overlap, paused, last_error, created_at, updated_at]
      properties:
        name: {type: string, x-order: 1}
        event: {type: string, description: "A name, or a prefix that ends in `*`."}
        if: {type: [string, boolean], x-go-type: json.RawMessage, description: A template over `event`. True if absent.}
        key: {type: string, description: "A template for what `window` and `overlap` go by. The event's key if absent.", x-go-type-skip-optional-pointer: false}
        start: {$ref: "#/components/schemas/TriggerStart"}
        window: {$ref: "#/components/schemas/TriggerWindow", x-go-type-skip-optional-pointer: false}
        overlap: {type: string}
        paused: {type: boolean}
        last_error: {anyOf: [$ref: "#/components/schemas/EventRefusal", type: "null"], x-go-type: "*EventRefusal"}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        etag: {type: string, x-go-name: ETag, description: "The `ETag` header's value, for `If-Match`."}
    TriggerList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Trigger"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    OpenWindow:
      description: The events of one key that a trigger has collected for a flow.
      type: object
      required: [key, size, opened_at, due_at]
      properties:
        key: {type: string}
        size: {type: integer, format: int32, description: How many events it holds.}
        opened_at: {type: string, format: date-time, description: When its first event was published.}
        due_at:
          type: [string, "null"]
          format: date-time
          x-go-type: "*time.Time"
          description: When it starts its flow if no more events come. Null while it waits for an earlier flow of its key.
    OpenWindowList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/OpenWindow"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}

    SourceSpec:
      type: object
      required: [verify]
      properties:
        verify: {type: string, x-go-type: string, enum: [github, stripe, slack, standard, hmac, none]}
        secret: {type: string, description: The name of the stored secret that the sender signs with.}
        header: {type: string, description: "For `hmac`: the header that holds the signature."}
        algorithm: {type: string, x-go-type: string, enum: [sha1, sha256, sha512], description: "For `hmac`; `sha256` if absent."}
        encoding: {type: string, x-go-type: string, enum: [hex, base64], description: "For `hmac`; `hex` if absent."}
        prefix: {type: string, description: "For `hmac`: what comes before the signature, such as `sha256=`."}
        event: {$ref: "#/components/schemas/SourceEvent", x-go-type-skip-optional-pointer: false}
      examples: [{verify: none, event: {name: form.sent, key: "${body.email}"}}]
    SourceEvent:
      description: "Templates over `body`, `headers` and `query`, in place of what `verify` gives."
      type: object
      properties:
        name: {type: string, x-go-type-skip-optional-pointer: false}
        key: {type: string, x-go-type-skip-optional-pointer: false}
        id: {type: string, description: "It is stored after the source's name and a colon.", x-go-type-skip-optional-pointer: false}
    Source:
      type: object
      required: [name, url, verify, last_refusal, created_at, updated_at]
      properties:
        name: {type: string, x-order: 1}
        url: {type: string, x-order: 2, description: Give this to the sender.}
        verify: {type: string}
        secret: {type: string, description: The name of the stored secret that the sender signs with.}
        header: {type: string, description: "For `hmac`: the header that holds the signature."}
        algorithm: {type: string, x-go-type: string, enum: [sha1, sha256, sha512], description: "For `hmac`; `sha256` if absent."}
        encoding: {type: string, x-go-type: string, enum: [hex, base64], description: "For `hmac`; `hex` if absent."}
        prefix: {type: string, description: "For `hmac`: what comes before the signature, such as `sha256=`."}
        event: {$ref: "#/components/schemas/SourceEvent", x-go-type-skip-optional-pointer: false}
        last_refusal: {anyOf: [$ref: "#/components/schemas/EventRefusal", type: "null"], x-go-type: "*EventRefusal"}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        etag: {type: string, x-go-name: ETag, description: "The `ETag` header's value, for `If-Match`."}
    SourceList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Source"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    SourceReceipt:
      type: object
      properties:
        id: {type: string, description: The event's id.}
        challenge: {type: string, description: "In place of `id`, the answer to Slack's URL challenge."}

    WebhookEvent:
      description: The body of a webhook.
      type: object
      required: [type, timestamp, data]
      properties:
        type: {type: string, x-go-type: string, enum: [flow.completed, flow.failed, flow.cancelled]}
        timestamp: {type: string, format: date-time}
        data: {$ref: "#/components/schemas/Outcome"}
      examples:
        - type: flow.completed
          timestamp: "2027-03-14T07:30:02Z"
          data: {id: "order:1042", definition: order, version: 3, status: completed, output: {receipt: r_1}, error: null, labels: {}, replays: 0}
    Outcome:
      description: How a flow ended.
      type: object
      required: [id, definition, version, status, output, error, labels, replays]
      properties:
        id: {type: string}
        definition: {type: string}
        version: {type: integer, format: int32}
        status: {$ref: "#/components/schemas/FlowStatus"}
        output: {$ref: "#/components/schemas/Payload"}
        error: {anyOf: [$ref: "#/components/schemas/Failure", type: "null"], x-go-type: "*Failure"}
        failed_compensations: {type: integer, format: int32, description: "How many of the flow's compensations failed, up to 100. Absent if none did."}
        labels: {$ref: "#/components/schemas/Labels"}
        replays: {type: integer, format: int32}
        unread_signals: {type: integer, description: How many signals no wait had taken when it ended. Absent if none.}

    Role:
      type: string
      enum: [read, start, work, admin]
      x-enum-varnames: [RoleRead, RoleStart, RoleWork, RoleAdmin]
    Identity:
      type: object
      required: [namespace, key_name, roles, operator]
      properties:
        namespace: {type: string}
        key_name: {type: string}
        roles: {type: array, items: {$ref: "#/components/schemas/Role"}}
        operator: {type: boolean, description: Whether this is the key in `SLUICE_API_KEY`.}
      examples: [{namespace: default, key_name: operator, roles: [admin], operator: true}]
    NewNamespace:
      type: object
      required: [name]
      properties:
        name: {type: string}
      examples: [{name: staging}]
    CreatedNamespace:
      type: object
      required: [name, key]
      properties:
        name: {type: string}
        key: {type: string}
    Namespace:
      type: object
      required: [name, created_at]
      properties:
        name: {type: string}
        created_at: {type: string, format: date-time}
    NamespaceList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Namespace"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    AuditEntry:
      type: object
      required: [at, key, action, target]
      properties:
        at: {type: string, format: date-time}
        key: {type: string, description: The name of the API key that asked.}
        action: {type: string, description: "The kind of target, a dot and a verb."}
        target: {type: string, description: The name or id of what was changed.}
        detail: {type: object, x-go-type: json.RawMessage, description: "Such as a `version` or a `step`. Never a payload or a secret."}
      examples: [{at: "2027-03-14T07:30:00Z", key: ada, action: definition.put, target: order, detail: {version: 3}}]
    AuditList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AuditEntry"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
    NewKey:
      type: object
      required: [name, roles]
      properties:
        name: {type: string}
        roles: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Role"}}
        namespace: {type: string, description: For the operator only. Lets back in a namespace that has lost its admin keys.}
      examples: [{name: checkout, roles: [start, read]}]
    CreatedKey:
      type: object
      required: [id, name, roles, created_at, key]
      properties:
        id: {type: string}
        name: {type: string}
        roles: {type: array, items: {$ref: "#/components/schemas/Role"}}
        created_at: {type: string, format: date-time}
        key: {type: string}
    Key:
      type: object
      required: [id, name, roles, created_at]
      properties:
        id: {type: string}
        name: {type: string}
        roles: {type: array, items: {$ref: "#/components/schemas/Role"}}
        created_at: {type: string, format: date-time}
    KeyList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Key"}}
        next_cursor: {type: [string, "null"], x-go-type: "*string"}
