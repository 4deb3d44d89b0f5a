import type { Projection } from '@academy/event-sourcing';
import { keyOf } from './goal-progress';

export const pursuitRows: Projection = {
  name: 'pursuits',
  version: 1,
  tables: ['progress.pursuits'],
  on: {
    'academy.progress.pursuit-begun.v1': ({ data: { learnerId, ...pursuit } }, db) =>
      db.query('insert into progress.pursuits values ($1, $2, $3, $4)', [
        learnerId,
        keyOf(pursuit),
        pursuit.lastDay,
        pursuit,
      ]),
  },
};
