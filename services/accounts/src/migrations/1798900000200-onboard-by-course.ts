import { migration } from '@academy/platform';

export const onboardByCourse = migration(
  'OnboardByCourse1798900000200',
  () => `
    alter table accounts.onboarding
      add column course_id text not null default 'main',
      drop constraint onboarding_pkey,
      add primary key (user_id, course_id);
  `,
);
