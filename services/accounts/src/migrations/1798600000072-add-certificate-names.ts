import { migration } from '@academy/platform';

export const addCertificateNames = migration(
  'AddCertificateNames1798600000072',
  () => `
    create table accounts.course_names (
      version integer primary key,
      name text not null,
      since timestamptz not null
    );

    -- No projection: it is personal, and goes with the profile.
    create table accounts.certificate_names (
      certificate_id uuid primary key,
      user_id uuid not null references accounts.profiles (id) on delete cascade,
      issued_at timestamptz not null,
      name text not null,
      email text not null,
      course_name text,
      version integer not null default 1
    );
    create index certificate_names_user on accounts.certificate_names (user_id);

    -- Earlier certificates keep the name that they show. Their course's is read from course_names.
    insert into accounts.certificate_names (certificate_id, user_id, issued_at, name, email)
    select (event->'data'->>'certificateId')::uuid, profiles.id, (event->>'time')::timestamptz,
      concat_ws(' ', first_name, nullif(last_name, '')), email
    from accounts.inbox
    join accounts.profiles on profiles.id::text = event->'data'->>'learnerId'
    where event->>'type' = 'academy.progress.course-completed.v1';
  `,
);
