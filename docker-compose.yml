# PostgreSQL, one api and one worker: `docker compose up --build`.
# The default keys are for trying it out on this machine. For anything else, set
# POSTGRES_PASSWORD, SLUICE_SECRET_KEY and SLUICE_API_KEY in .env before the first start.
name: sluice

x-settings: &settings
  DATABASE_URL: postgres://sluice@postgres:5432/sluice?sslmode=disable
  PGPASSWORD: &password ${POSTGRES_PASSWORD:-sluice}
  SLUICE_SECRET_KEY: ${SLUICE_SECRET_KEY:-for-local-trials-only-replace-this-secret-key}
  SLUICE_PREVIOUS_SECRET_KEY: ${SLUICE_PREVIOUS_SECRET_KEY:-}
  SLUICE_PUBLIC_URL: ${SLUICE_PUBLIC_URL:-http://localhost:8080}
  SLUICE_EGRESS_ALLOW: ${SLUICE_EGRESS_ALLOW:-}
  SLUICE_METRICS_LISTEN: 0.0.0.0:9090

x-process: &process
  build: .
  restart: unless-stopped
  read_only: true
  # Long enough for a worker to finish its activities and hand the rest back.
  stop_grace_period: 90s
  extra_hosts: ["host.docker.internal:host-gateway"]
  depends_on:
    postgres: {condition: service_healthy}
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/readyz"]
    interval: 5s
    timeout: 3s
    start_period: 30s

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: sluice
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, sluice]
      interval: 2s
      timeout: 3s
      retries: 30

  api:
    <<: *process
    command: [api]
    ports: ["127.0.0.1:8080:8080"]
    environment:
      <<: *settings
      SLUICE_API_KEY: ${SLUICE_API_KEY:-for-local-trials-only-replace-this-api-key}

  worker:
    <<: *process
    command: [worker]
    environment: *settings

volumes:
  postgres:
