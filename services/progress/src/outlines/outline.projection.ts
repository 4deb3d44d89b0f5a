import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';
import { outlineOf } from './outline';

const withdraw = (db: Database, moduleId: string) =>
  db.query('update progress.outlines set withdrawn = true where module_id = $1', [moduleId]);

/** Every published version is kept, as a command may name one that has just been replaced. */
export const outlineCopies: Projection = {
  name: 'outlines',
  version: 1,
  tables: ['progress.outlines'],
  on: {
    'academy.catalogue.module-published.v1': ({ data: { module } }, db) =>
      db.query('insert into progress.outlines values ($1, $2, $3)', [
        module.id,
        module.version,
        outlineOf(module),
      ]),
    'academy.catalogue.module-drafted.v1': ({ data }, db) => withdraw(db, data.module.id),
    'academy.catalogue.module-deleted.v1': ({ data }, db) => withdraw(db, data.moduleId),
  },
};
