# The production stack. Put the required variables in .env: docs/operations.md shows how.

x-app: &app
  build: .
  init: true
  environment:
    DATABASE_URL: postgres://pyramid@postgres/pyramid
    # Outside the address, so that it can hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    REDIS_URL: redis://redis
    PYRAMID_URL: https://${DOMAIN:?set it in .env}
    PYRAMID_SECRET_KEY: ${PYRAMID_SECRET_KEY:?set it in .env}
    PYRAMID_BEHIND_PROXY: "1"
    PYRAMID_DATA_DIR: /data
    # The name by which Prometheus reaches /metrics from inside the network.
    PYRAMID_ALLOWED_HOSTS: app,${PYRAMID_ALLOWED_HOSTS:-}
    PYRAMID_METRICS_TOKEN: ${PYRAMID_METRICS_TOKEN:-}
    PYRAMID_SOCKETS_PER_ADDRESS: ${PYRAMID_SOCKETS_PER_ADDRESS:-}
    PYRAMID_SOLVER_WORKERS: ${PYRAMID_SOLVER_WORKERS:-}
    PYRAMID_LOG_LEVEL: ${PYRAMID_LOG_LEVEL:-}
    PYRAMID_DEBUG: ${PYRAMID_DEBUG:-}
    PYRAMID_HSTS_SUBDOMAINS: ${PYRAMID_HSTS_SUBDOMAINS:-}
    PYRAMID_SITE_NAME: ${PYRAMID_SITE_NAME:-}
    PYRAMID_LANGUAGE: ${PYRAMID_LANGUAGE:-}
    PYRAMID_CONTACT: ${PYRAMID_CONTACT:-}
    PYRAMID_TERMS_URL: ${PYRAMID_TERMS_URL:-}
    PYRAMID_PRIVACY_URL: ${PYRAMID_PRIVACY_URL:-}
    PYRAMID_SIGNUP: ${PYRAMID_SIGNUP:-}
    PYRAMID_OIDC_URL: ${PYRAMID_OIDC_URL:-}
    PYRAMID_OIDC_CLIENT_ID: ${PYRAMID_OIDC_CLIENT_ID:-}
    PYRAMID_OIDC_SECRET: ${PYRAMID_OIDC_SECRET:-}
    PYRAMID_OIDC_LABEL: ${PYRAMID_OIDC_LABEL:-}
    PYRAMID_OIDC_AUTH_METHOD: ${PYRAMID_OIDC_AUTH_METHOD:-}
    PYRAMID_OIDC_EARLIER_ISSUER: ${PYRAMID_OIDC_EARLIER_ISSUER:-}
    PYRAMID_CUP_TIMES: ${PYRAMID_CUP_TIMES:-}
    PYRAMID_CUP_CAPACITY: ${PYRAMID_CUP_CAPACITY:-}
    PYRAMID_BLOCKED_WORDS: ${PYRAMID_BLOCKED_WORDS:-}
    PYRAMID_ALLOWED_WORDS: ${PYRAMID_ALLOWED_WORDS:-}
    EMAIL_URL: ${EMAIL_URL:-}
    PYRAMID_EMAIL_FROM: ${PYRAMID_EMAIL_FROM:-}
    PYRAMID_ERROR_EMAIL: ${PYRAMID_ERROR_EMAIL:-}
  volumes:
    - app-data:/data

services:
  migrate:
    <<: *app
    command: [migrate, --no-input]
    depends_on:
      postgres:
        condition: service_healthy

  app:
    <<: *app
    command: [serve, --host, 0.0.0.0, --workers, "${WORKERS:-2}", --no-migrate]
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      migrate:
        condition: service_completed_successfully
      redis:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 8s
      start_period: 30s

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Each worker pools up to 16 connections.
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: pyramid
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres-data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first-run server answers on the local socket before it is ready.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, pyramid]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    # Redis only carries messages, so it has nothing to save.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set it in .env}
      UPSTREAM: app:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./pyramid_site/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy-data:/data
    depends_on:
      app:
        condition: service_healthy
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s

networks:
  default:
    # Without it Docker relays IPv6 visitors from one address of its own, and they share that address's limits.
    enable_ipv6: true

volumes:
  app-data:
  caddy-data:
  postgres-data:
