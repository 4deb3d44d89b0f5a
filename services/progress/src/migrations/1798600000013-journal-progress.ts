import { journalEvents, journalRows } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

export const journalProgress = migration('JournalProgress1798600000013', (schema) =>
  [
    journalEvents(
      schema,
      ['course-completed', 'certificate-revoked', 'certificate-reinstated'],
      ['learnerId', 'certificateId', 'day', 'moduleCount'],
    ),
    journalRows(schema, {
      kind: 'outcome-deleted',
      after: 'delete on progress.outcomes',
      columns: ['id'],
    }),
    journalRows(schema, {
      kind: 'leaderboard-left',
      after: 'insert on progress.off_leaderboard',
      columns: ['learner_id'],
    }),
  ].join('\n'),
);
