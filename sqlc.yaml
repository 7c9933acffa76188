version: "2"
sql:
  - engine: postgresql
    schema: &schema [migrations, queries/sqlc_only.sql, queries/functions]
    queries: queries/flow
    gen:
      go: &go
        package: flowsql
        out: internal/db/flowsql
        sql_package: pgx/v5
        omit_unused_structs: true
        omit_sqlc_version: true
        emit_pointers_for_null_types: true
        initialisms: [id, uid, url, json]
        overrides:
          - {db_type: uuid, go_type: github.com/google/uuid.UUID}
          - {db_type: uuid, nullable: true, go_type: {import: github.com/google/uuid, type: UUID, pointer: true}}
          - {db_type: timestamptz, go_type: time.Time}
          - {db_type: timestamptz, nullable: true, go_type: {import: time, type: Time, pointer: true}}
          - {db_type: pg_catalog.timestamptz, go_type: time.Time}
          - {db_type: pg_catalog.timestamptz, nullable: true, go_type: {import: time, type: Time, pointer: true}}
  - engine: postgresql
    schema: *schema
    queries: queries/queue
    gen:
      go: {<<: *go, package: queuesql, out: internal/db/queuesql}
  - engine: postgresql
    schema: *schema
    queries: queries/tenant
    gen:
      go: {<<: *go, package: tenantsql, out: internal/db/tenantsql}
  - engine: postgresql
    schema: *schema
    queries: queries/webhook
    gen:
      go: {<<: *go, package: webhooksql, out: internal/db/webhooksql}
  - engine: postgresql
    schema: *schema
    queries: queries/stream
    gen:
      go: {<<: *go, package: streamsql, out: internal/db/streamsql}
  - engine: postgresql
    schema: *schema
    queries: queries/schedule
    gen:
      go: {<<: *go, package: schedulesql, out: internal/db/schedulesql}
  - engine: postgresql
    schema: *schema
    queries: queries/retention
    gen:
      go: {<<: *go, package: retentionsql, out: internal/db/retentionsql}
  - engine: postgresql
    schema: *schema
    queries: queries/monitor
    gen:
      go: {<<: *go, package: monitorsql, out: internal/db/monitorsql}
  - engine: postgresql
    schema: *schema
    queries: queries/event
    gen:
      go: {<<: *go, package: eventsql, out: internal/db/eventsql}
  - engine: postgresql
    schema: *schema
    queries: queries/operation
    gen:
      go: {<<: *go, package: operationsql, out: internal/db/operationsql}
