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
      BAYESDASH_CLASS_KEY: ${BAYESDASH_CLASS_KEY:-}
      BAYESDASH_PROXIES: ${BAYESDASH_PROXIES:-1} # nginx, and any of yours in front of it
      # It is not taken from your environment, where a SQLite file would split every class.
      BAYESDASH_DATABASE: postgresql://bayesdash@postgres/bayesdash
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-bayesdash}
    networks: [default, database]
    depends_on:
      postgres:
        condition: service_started # The five tabs need no database, so they do not wait for it.
    stop_grace_period: 15s
    deploy:
      replicas: ${REPLICAS:-3}
      resources:
        limits:
          memory: ${BAYESDASH_WORKERS:-1}g # a gigabyte for each worker

  # It publishes no port, and only the replicas share its network.
  postgres:
    <<: *confined
    image: postgres:17-alpine
    user: postgres
    environment:
      POSTGRES_USER: bayesdash
      POSTGRES_PASSWORD: *password
    networks: [database]
    volumes:
      - classes:/var/lib/postgresql/data
    tmpfs: [/tmp, "/run/postgresql:mode=1777"]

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

networks:
  database:
    internal: true

volumes:
  classes:
