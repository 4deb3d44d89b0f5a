import { migration } from '@academy/platform';

// The journal lists what a restore must not undo. Triggers write it, so that an entry commits with
// its change, whichever code or command made that. Each service has an outbox for its entries, and
// `infra` copies them to `BACKUP_DIR`. Released migrations use the functions below: only add to them.

export interface JournalEntry {
  id: string;
  time: string;
  /** Such as `api-key-revoked`. For an event, it is the type without its service and version. */
  kind: string;
  /** Never a name, an address or a secret. */
  ids: Partial<Record<string, string>>;
}

export const createJournal = migration(
  'CreateJournal1798600000010',
  (schema) => `
    create table ${schema}.journal_outbox (
      position bigint generated always as identity primary key,
      id uuid not null default gen_random_uuid(),
      time timestamptz not null default now(),
      kind text not null,
      ids jsonb not null
    );

    create function ${schema}.journal_ids(source jsonb, names text[]) returns jsonb
    language sql immutable as $$
      select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each_text(source)
      where key = any(names) and value is not null
    $$;

    -- The arguments are the entry's kind, and the columns to keep.
    create function ${schema}.journal_row() returns trigger language plpgsql as $$ begin
      insert into ${schema}.journal_outbox (kind, ids)
      values (tg_argv[0], ${schema}.journal_ids(coalesce(to_jsonb(old), to_jsonb(new)), tg_argv));
      return null;
    end $$;

    -- The arguments are the fields to keep, of the event's data or of an order's terms.
    create function ${schema}.journal_event() returns trigger language plpgsql as $$ begin
      insert into ${schema}.journal_outbox (id, time, kind, ids)
      values (new.id, new.time, split_part(new.type, '.', 3),
        ${schema}.journal_ids(coalesce(new.data->'terms', '{}') || new.data, tg_argv));
      return null;
    end $$;

    create table ${schema}.unfinished_restores (
      position bigint generated always as identity primary key,
      restore jsonb not null
    );
  `,
);

const quoted = (texts: string[]) => texts.map((text) => `'${text}'`).join();

interface JournaledRows {
  kind: string;
  /** As in `delete on accounts.links`. */
  after: string;
  when?: string;
  columns: string[];
}

/** The SQL that makes an entry for each row that is changed in this way. */
export const journalRows = (schema: string, rows: JournaledRows) => `
  create trigger "journal ${rows.kind}" after ${rows.after} for each row when (${rows.when ?? 'true'})
  execute function ${schema}.journal_row(${quoted([rows.kind, ...rows.columns])});`;

/** The SQL that makes an entry for each event of these kinds, those in the log so far included. */
export function journalEvents(schema: string, kinds: string[], fields: string[]): string {
  const types = quoted(kinds.map((kind) => `academy.${schema}.${kind}.v1`));
  return `
    create trigger "journal ${kinds[0]}" after insert on ${schema}.events
    for each row when (new.type in (${types}))
    execute function ${schema}.journal_event(${quoted(fields)});

    insert into ${schema}.journal_outbox (id, time, kind, ids)
    select id, time, split_part(type, '.', 3),
      ${schema}.journal_ids(coalesce(data->'terms', '{}') || data, array[${quoted(fields)}])
    from ${schema}.events where type in (${types}) order by position;`;
}
