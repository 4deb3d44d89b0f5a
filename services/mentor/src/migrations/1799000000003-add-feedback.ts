import { migration } from '@academy/platform';

export const addFeedback = migration(
  'AddFeedback1799000000003',
  () => `
    alter table mentor.exchanges add column purpose text not null default 'chat';

    create table mentor.feedback (
      learner_id uuid not null,
      module_id text not null,
      section_id text not null,
      feedback jsonb not null,
      primary key (learner_id, module_id, section_id)
    );
  `,
);
