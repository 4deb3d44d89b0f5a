import { journalRows } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

// A stored event is never changed. One that names no course, but is about one, is the main course's.
const FEED = `
  alter table admin.feed add course_id text generated always as (
    coalesce(event->'data'->>'courseId', case
      when event->'data'->>'moduleId' is not null or event->'data'->>'reason' = 'course'
        or split_part(type, '.', 3) in (
          'course-completed', 'assessment-completed', 'certificate-issued', 'certificate-revoked',
          'certificate-reinstated', 'access-given', 'access-ended'
        )
      then 'main'
    end)
  ) stored;
  create index feed_by_course on admin.feed (course_id, type, position) where course_id is not null;`;

// The keys that exist were trusted with one course, and must not come to give away others.
const KEYS = `
  alter table admin.api_keys
    add course_ids text[],
    add gives_main_course_only boolean not null default true,
    add grantor_id uuid;`;

const WEBHOOKS = `
  alter table admin.webhooks add course_ids text[] not null default '{}';
  drop trigger "journal webhook-changed" on admin.webhooks;`;

export const integrateByCourse = migration('IntegrateByCourse1798900000900', (schema) =>
  [
    FEED,
    KEYS,
    WEBHOOKS,
    journalRows(schema, {
      kind: 'granting-key-made',
      after: 'insert on admin.api_keys',
      when: "new.grantor_id is not null and 'access:write' = any(new.scopes) and new.revoked_at is null",
      columns: ['id', 'grantor_id', 'course_ids'],
    }),
    journalRows(schema, {
      kind: 'webhook-changed',
      after: 'update of url, types, course_ids, pause_reason on admin.webhooks',
      when: `old.url <> new.url or old.types <> new.types or old.course_ids <> new.course_ids
        or (new.pause_reason = 'admin' and old.pause_reason is null)`,
      columns: ['id'],
    }),
  ].join('\n'),
);
