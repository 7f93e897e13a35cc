# docker compose -f deploy/compose.yaml up --build, then open http://localhost:8080/bayes/
name: bayesdash

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  bayesdash:
    <<: *confined
    build: ..
    image: bayesdash
    pull_policy: build
    environment:
      BAYESDASH_PREFIX: ${BAYESDASH_PREFIX:-/bayes/}
      BAYESDASH_WORKERS: ${BAYESDASH_WORKERS:-1}
      BAYESDASH_LANGUAGE: ${BAYESDASH_LANGUAGE:-}
      BAYESDASH_EMBED: ${BAYESDASH_EMBED:-}
    stop_grace_period: 15s
    deploy:
      replicas: ${REPLICAS:-3}
      resources:
        limits:
          memory: 1g

  nginx:
    <<: *confined
    image: nginxinc/nginx-unprivileged:stable-alpine
    ports:
      - ${PORT:-8080}:8080
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    tmpfs: [/tmp]
    depends_on:
      bayesdash:
        condition: service_healthy
        restart: true # nginx looks the replicas up when it starts
