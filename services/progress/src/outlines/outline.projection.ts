import type { Projection } from '@academy/event-sourcing';
import { outlineOf } from './outline';

/** Every published version is kept, as a command may name one that has just been replaced. */
export const outlineCopies: Projection = {
  tables: ['progress.outlines'],
  on: {
    'academy.catalogue.module-published.v1': ({ data: { module } }, db) =>
      db.query('insert into progress.outlines values ($1, $2, $3)', [
        module.id,
        module.version,
        outlineOf(module),
      ]),
  },
};
