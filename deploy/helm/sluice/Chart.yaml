apiVersion: v2
name: sluice
description: Sluice's api and worker, for a PostgreSQL that runs elsewhere.
type: application
version: 0.2.0
appVersion: 0.2.0
