# deploy/new-secrets.sh && docker compose up --detach --wait
# With a GPU: docker compose --profile gpu up --detach --scale generation=0
name: wardnote

x-process: &process
  restart: always
  security_opt: [no-new-privileges:true]
  cap_drop: [ALL]
  logging:
    driver: local # rotates

x-environment: &environment
  WARDNOTE_CONFIG: /etc/wardnote.toml
  WARDNOTE_REDIS_URL: redis://:${REDIS_PASSWORD:?run deploy/new-secrets.sh}@redis:6379/0
  WARDNOTE_S3_URL: http://minio:9000
  WARDNOTE_S3_ACCESS_KEY: wardnote
  WARDNOTE_S3_SECRET_KEY: ${MINIO_ROOT_PASSWORD:?run deploy/new-secrets.sh}
  WARDNOTE_EVENT_TOKEN: ${WARDNOTE_EVENT_TOKEN:?run deploy/new-secrets.sh}
  WARDNOTE_METRICS_TOKEN: ${WARDNOTE_METRICS_TOKEN:?run deploy/new-secrets.sh}
  WARDNOTE_WEBHOOK_SECRET: ${WARDNOTE_WEBHOOK_SECRET:?run deploy/new-secrets.sh}
  WARDNOTE_HTTP_HOST: 0.0.0.0
  WARDNOTE_WORKER_PORT: "8081"

x-light: &light
  <<: *process
  build: {context: ., dockerfile: deploy/Dockerfile, target: light}
  init: true
  environment: *environment
  configs: [{source: settings, target: /etc/wardnote.toml}]
  stop_grace_period: 16m # above deadline_seconds
  depends_on:
    redis: {condition: service_healthy}
    minio: {condition: service_healthy}
  healthcheck:
    test: [CMD, python, -c, "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"WARDNOTE_WORKER_PORT\"]}/readyz')"]
    interval: 15s
    timeout: 10s
    start_period: 2m

x-models: &models
  <<: *light
  build: {context: ., dockerfile: deploy/Dockerfile, target: models}
  volumes: [models:/cache]

services:
  redis:
    <<: *process
    image: ${REDIS_IMAGE:-redis:8}
    user: redis
    command: [redis-server, /etc/redis.conf]
    configs: [{source: redis, target: /etc/redis.conf}]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run deploy/new-secrets.sh}
    volumes: [redis:/data]
    ports: ["127.0.0.1:${REDIS_PORT:-6379}:6379"]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 1m

  minio:
    <<: *process
    image: ${MINIO_IMAGE:-wardnote-minio}
    build: {context: ., dockerfile: deploy/Dockerfile, target: minio}
    command: [server, --quiet, --address, ":9000", /data]
    environment:
      MINIO_ROOT_USER: wardnote
      MINIO_ROOT_PASSWORD: ${MINIO_ROOT_PASSWORD:?run deploy/new-secrets.sh}
      MINIO_KMS_SECRET_KEY: ${MINIO_KMS_SECRET_KEY:?run deploy/new-secrets.sh}
      MINIO_KMS_AUTO_ENCRYPTION: "on"
      MINIO_BROWSER: "off"
      MINIO_UPDATE: "off"
      MINIO_CALLHOME_ENABLE: "off"
    volumes: [minio:/data]
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:9000/minio/health/cluster"]
      interval: 5s
      start_period: 1m

  ingestion:
    <<: *light
    command: [worker, ingestion]
    volumes: ["${SOURCES_FOLDER:-./examples}:/sources:ro"]

  span-tagging:
    <<: *models
    command: [worker, span-tagging]

  source-document:
    <<: *light
    command: [worker, source-document]

  generation:
    <<: *models
    command: [worker, generation]

  generation-gpu:
    <<: *models
    command: [worker, generation]
    profiles: [gpu]
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]

  scoring:
    <<: *models
    command: [worker, scoring]

  review:
    <<: *light
    command: [worker, review]
    volumes: [review:/data]
    ports: ["127.0.0.1:${WARDNOTE_HTTP_PORT:-8080}:8080"]

  mllp:
    <<: *light
    command: [worker, mllp]
    environment:
      <<: *environment
      WARDNOTE_MLLP_HOST: 0.0.0.0
      # Docker's own networks, which is where a connection to the host's loopback comes from.
      WARDNOTE_MLLP_ALLOW: ${WARDNOTE_MLLP_ALLOW:-["172.16.0.0/12", "192.168.0.0/16"]}
    ports: ["127.0.0.1:${WARDNOTE_MLLP_PORT:-2575}:2575"]

configs:
  settings:
    file: deploy/wardnote.toml
  redis:
    content: |
      requirepass ${REDIS_PASSWORD:?run deploy/new-secrets.sh}
      appendonly yes
      appendfsync always
      save ""
      maxmemory-policy noeviction

volumes:
  redis:
  minio:
  review:
  models:
