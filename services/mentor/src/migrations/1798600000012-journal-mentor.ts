import { journalRows } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

export const journalMentor = migration('JournalMentor1798600000012', (schema) =>
  [
    journalRows(schema, { kind: 'turn-deleted', after: 'delete on mentor.turns', columns: ['id'] }),
    journalRows(schema, { kind: 'gap-deleted', after: 'delete on mentor.gaps', columns: ['id'] }),
  ].join('\n'),
);
