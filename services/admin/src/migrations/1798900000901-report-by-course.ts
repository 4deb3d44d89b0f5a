import { migration } from '@academy/platform';

const cohorts = (table: string) => `
  alter table admin.${table}
    alter purchased type text[] using case when purchased then '{main}'::text[] else '{}' end,
    alter completed type text[] using case when completed then '{main}'::text[] else '{}' end;`;

// A table that a rebuild has replaced keeps the name of its key.
const rekey = (table: string, columns: string, key: string) => `
  alter table admin.${table} ${columns}, drop constraint ${table}_pkey, add primary key (${key});`;

const COURSE = "add course_id text not null default 'main'";

const SOLD = `
  add product_id text not null default 'lifetime', add course_ids text[] not null default '{main}'`;

export const reportByCourse = migration('ReportByCourse1798900000901', () =>
  [
    cohorts('learners'),
    cohorts('cohorts'),
    rekey('visits', COURSE, 'learner_id, course_id, day'),
    rekey('last_visits', COURSE, 'learner_id, course_id'),
    rekey('active_counts', COURSE, 'course_id, day'),
    `alter table admin.orders ${SOLD};`,
    // A large bundle's ids are too long for an index.
    rekey(
      'takings',
      `${SOLD}, add courses_hash text not null default md5('main')`,
      'day, currency, mode, product_id, courses_hash',
    ),
  ].join('\n'),
);
