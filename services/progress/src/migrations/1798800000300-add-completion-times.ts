import { migration } from '@academy/platform';

// Filled in here as the projection would, which spares an upgrade a rebuild of its largest history.
export const addCompletionTimes = migration(
  'AddCompletionTimes1798800000300',
  () => `
    alter table progress.module_progress
      add column completed_day text,
      add column completed_at timestamptz;

    update progress.module_progress
    set completed_day = event.data->>'day', completed_at = event.time
    from progress.events event
    where event.type = 'academy.progress.module-completed.v1'
      and learner_id = (event.data->>'learnerId')::uuid and module_id = event.data->>'moduleId';
  `,
);
