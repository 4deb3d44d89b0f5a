import { migration } from '../database/migration';

export const createIdempotencyKeys = migration(
  'CreateIdempotencyKeys1798600000000',
  (schema) => `
    create table ${schema}.idempotency_keys (
      key_hash text not null,
      step text not null,
      fingerprint text not null,
      holder uuid not null,
      answer text,
      expires_at timestamptz not null,
      primary key (key_hash, step)
    );
    create index idempotency_keys_expiry on ${schema}.idempotency_keys (expires_at);
  `,
);
