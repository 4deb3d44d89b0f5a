import { journalRows } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

const TABLES = `
  -- Every service's entries, in the order of the file in BACKUP_DIR.
  create table admin.journal (
    position bigint generated always as identity primary key,
    id uuid not null unique,
    time timestamptz not null,
    kind text not null,
    ids jsonb not null
  );

  create table admin.backup_state (
    id boolean primary key default true check (id),
    journal_id uuid not null default gen_random_uuid(),
    journal_started_at timestamptz not null default now(),
    -- Null until the journal has been written.
    journal_folder text,
    journal_error text,
    next_backup_at timestamptz,
    last_backup_at timestamptz,
    backup_error text
  );
  insert into admin.backup_state default values;

  -- The processes that write the journal. Unlogged, so that no backup has them.
  create unlogged table admin.journal_writers (id uuid primary key, seen_at timestamptz not null);

  alter table admin.api_keys add suspended_at timestamptz;

  -- Numbers up to this position may have been given to events that a restore lost.
  create table admin.feed_gaps (position bigint not null, since timestamptz);`;

export const addJournalAndBackups = migration('AddJournalAndBackups1798600000014', (schema) =>
  [
    TABLES,
    journalRows(schema, {
      kind: 'api-key-revoked',
      after: 'update of revoked_at on admin.api_keys',
      when: 'old.revoked_at is null and new.revoked_at is not null',
      columns: ['id'],
    }),
    journalRows(schema, {
      kind: 'webhook-deleted',
      after: 'delete on admin.webhooks',
      columns: ['id'],
    }),
    journalRows(schema, {
      kind: 'webhook-secret-changed',
      after: 'update of secret on admin.webhooks',
      when: 'old.secret <> new.secret',
      columns: ['id'],
    }),
    journalRows(schema, {
      kind: 'webhook-changed',
      after: 'update of url, types, pause_reason on admin.webhooks',
      when: `old.url <> new.url or old.types <> new.types
        or (new.pause_reason = 'admin' and old.pause_reason is null)`,
      columns: ['id'],
    }),
  ].join('\n'),
);
