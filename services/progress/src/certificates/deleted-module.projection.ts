import type { ModuleVersion } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';

const bringBack = ({ data }: { data: ModuleVersion }, db: Database) =>
  db.query('delete from progress.deleted_modules where module_id = $1', [data.module.id]);

/** Tells a module that is gone from one that is only hidden. An import can bring one back. */
export const deletedModules: Projection = {
  name: 'deleted_modules',
  version: 1,
  tables: ['progress.deleted_modules'],
  on: {
    'academy.catalogue.module-deleted.v1': ({ data, time }, db) =>
      db.query('insert into progress.deleted_modules (module_id, deleted_at) values ($1, $2)', [
        data.moduleId,
        time,
      ]),
    'academy.catalogue.module-published.v1': bringBack,
    'academy.catalogue.module-drafted.v1': bringBack,
  },
};
