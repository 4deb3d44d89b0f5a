import { migration } from '@academy/platform';

export const addStudySpans = migration(
  'AddStudySpans1798600000080',
  () => `
    create table progress.study_spans (
      learner_id uuid not null,
      starts_at timestamptz not null,
      ends_at timestamptz not null,
      reported_at timestamptz not null,
      primary key (learner_id, ends_at)
    );
    insert into progress.study_spans (learner_id, starts_at, ends_at, reported_at)
    select (data->>'learnerId')::uuid,
      (data->>'until')::timestamptz - (data->>'seconds')::int * interval '1 second',
      (data->>'until')::timestamptz,
      time
    from progress.events where type = 'academy.progress.time-studied.v1'
    on conflict do nothing;
  `,
);
