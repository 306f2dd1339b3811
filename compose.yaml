# docker compose up --build --scale worker=3
x-akinator: &akinator
  build: .
  env_file: .env
  environment:
    REDIS_URL: redis://redis:6379
    # These keep the image's own values, whatever .env says for a run outside Docker.
    AKINATOR_HTTP_HOST: 0.0.0.0
    AKINATOR_HTTP_PORT: "8787"
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 15s

services:
  server:
    <<: *akinator
    command: ["serve", "--no-worker"]
    ports: ["127.0.0.1:8787:8787"]

  worker:
    <<: *akinator
    command: ["worker"]

  redis:
    image: redis:7.4-alpine
    # Without the append-only file a crash loses queued questions, and so does eviction.
    command: ["redis-server", "--appendonly", "yes", "--maxmemory-policy", "noeviction"]
    volumes: ["redis:/data"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
    restart: unless-stopped

volumes:
  redis:
