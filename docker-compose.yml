# The cluster on one Docker host. Put SERVICE_SECRET and POSTGRES_PASSWORD in .env, then:
#   docker compose up --build --scale progress=3
# A service's name resolves to all its replicas, and the gateway follows that as it changes.
name: academy

x-part: &part
  image: ai-business-academy
  pull_policy: never
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]

x-part-settings: &part-settings
  PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}
  SERVICE_SECRET: ${SERVICE_SECRET:?Set SERVICE_SECRET in .env}
  REDIS_URL: redis://redis:6379
  CLUSTER_NAME: ${CLUSTER_NAME:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

x-service-settings: &service-settings
  <<: *part-settings
  SERVICE_PORT: 4000
  DATABASE_URL: postgres://academy:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres:5432/academy
  DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}
  KAFKA_BROKERS: kafka:9092
  BACKUP_DIR: /backups
  BACKUPS_KEPT: ${BACKUPS_KEPT:-}

x-service: &service
  <<: *part
  environment: *service-settings
  # Every service writes the journal here, and one replica of admin the daily backup.
  volumes: ['backups:/backups']
  # Only so that they are started too: parts wait for whatever they need.
  depends_on: [postgres, redis, kafka]

services:
  gateway:
    <<: *part
    # Only here: several builds of one tag at once collide.
    build: { context: ., dockerfile: infra/Dockerfile }
    pull_policy: build
    command: [start, gateway]
    ports: ['${HOST:-127.0.0.1}:${PORT:-3000}:3000']
    depends_on: [accounts, catalogue, progress, payments, mentor, admin]
    environment:
      <<: *part-settings
      ACCOUNTS_ADDRESSES: accounts:4000
      CATALOGUE_ADDRESSES: catalogue:4000
      PROGRESS_ADDRESSES: progress:4000
      PAYMENTS_ADDRESSES: payments:4000
      MENTOR_ADDRESSES: mentor:4000
      ADMIN_ADDRESSES: admin:4000
      PAYMENTS: ${PAYMENTS:-}
      ACCESS_MODE: ${ACCESS_MODE:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      RATE_LIMIT_FACTOR: ${RATE_LIMIT_FACTOR:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}

  accounts:
    <<: *service
    command: [start, accounts]
    volumes: ['mail:/data', 'backups:/backups']
    environment:
      <<: *service-settings
      ADMIN_EMAIL: ${ADMIN_EMAIL:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
      SMTP_URL: ${SMTP_URL:-}
      SMTP_CA_FILE: ${SMTP_CA_FILE:-}
      MAIL_FROM: ${MAIL_FROM:-}

  catalogue:
    <<: *service
    command: [start, catalogue]
    environment:
      <<: *service-settings
      START_WITH: ${START_WITH:-}

  progress:
    <<: *service
    command: [start, progress]

  payments:
    <<: *service
    command: [start, payments]
    volumes: ['mail:/data', 'backups:/backups']
    environment:
      <<: *service-settings
      STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:-}
      STRIPE_PUBLISHABLE_KEY: ${STRIPE_PUBLISHABLE_KEY:-}
      STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
      STRIPE_API_URL: ${STRIPE_API_URL:-}
      SMTP_URL: ${SMTP_URL:-}
      SMTP_CA_FILE: ${SMTP_CA_FILE:-}
      MAIL_FROM: ${MAIL_FROM:-}

  mentor:
    <<: *service
    command: [start, mentor]
    # The replicas share the embedding model that one of them has downloaded.
    volumes: ['models:/data', 'backups:/backups']
    environment:
      <<: *service-settings
      LLM_BASE_URL: ${LLM_BASE_URL:-}
      LLM_MODEL: ${LLM_MODEL:-}
      LLM_API_KEY: ${LLM_API_KEY:-}
      LLM_TIMEOUT_SECONDS: ${LLM_TIMEOUT_SECONDS:-}
      LLM_MAX_TOKENS: ${LLM_MAX_TOKENS:-}
      LLM_REASONING_TOKENS: ${LLM_REASONING_TOKENS:-}
      LLM_LEARNER_DAILY_LIMIT: ${LLM_LEARNER_DAILY_LIMIT:-}
      LLM_ACADEMY_DAILY_LIMIT: ${LLM_ACADEMY_DAILY_LIMIT:-}
      EMBEDDING_MODEL: ${EMBEDDING_MODEL:-}
      EMBEDDING_MODEL_SHA256: ${EMBEDDING_MODEL_SHA256:-}
      EMBEDDING_POOLING: ${EMBEDDING_POOLING:-}
      EMBEDDING_MAX_TOKENS: ${EMBEDDING_MAX_TOKENS:-}
      EMBEDDING_QUERY_PREFIX: ${EMBEDDING_QUERY_PREFIX:-}
      EMBEDDING_PASSAGE_PREFIX: ${EMBEDDING_PASSAGE_PREFIX:-}
      HF_ENDPOINT: ${HF_ENDPOINT:-}

  admin:
    <<: *service
    command: [start, admin]
    environment:
      <<: *service-settings
      WEBHOOK_PRIVATE_NETWORKS: ${WEBHOOK_PRIVATE_NETWORKS:-}

  postgres:
    image: postgres:17-bookworm
    command: [postgres, -c, max_connections=300]
    restart: unless-stopped
    volumes: ['postgres:/var/lib/postgresql/data']
    environment:
      POSTGRES_USER: academy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, academy]
      interval: 10s

  redis:
    image: redis:7-bookworm
    # Nothing in it has to last.
    command: [redis-server, --save, '']
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 10s

  kafka:
    image: apache/kafka:4.3.1
    restart: unless-stopped
    volumes: ['kafka:/var/lib/kafka/data']
    # Setting any of these discards all of the image's defaults.
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_MIN_ISR: 1
      # A single broker has no replica to fall back on, so it syncs before it acknowledges.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
    healthcheck:
      test: [CMD, bash, -c, 'exec 3<>/dev/tcp/127.0.0.1/9092']
      interval: 10s
      start_period: 60s

volumes:
  postgres:
  kafka:
  mail:
  models:
  backups:
