import { connectToInspect, isFolderInUse, Log } from '@academy/platform';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Pool } from 'pg';
import { SERVICES } from '../services';
import { fault, ok, type Check, type Finding } from './check';
import { DiagnosticsRepository } from './diagnostics.repository';

export const embeddedDatabase: Check = {
  subject: 'Database',
  reads: ['DATA_DIR', 'DATABASE_URL'],
  remedy: 'Run this as the user that owns DATA_DIR. If the data is damaged, restore a backup.',
  async run(settings) {
    const { DATA_DIR, DATABASE_URL } = settings;
    if (DATABASE_URL) return [];
    if (isFolderInUse(resolve(DATA_DIR))) {
      return [ok('Embedded, and in use by a running academy, which migrated it as it started.')];
    }
    if (!existsSync(resolve(DATA_DIR, 'database'))) {
      return [ok('Embedded. The first start will make it.')];
    }
    const log = Log.create(settings.copyWith({ LOG_LEVEL: 'silent' }));
    const connections = await connectToInspect(settings, log);
    return [await checkMigrations('Embedded', connections.pool).finally(() => connections.close())];
  },
};

export async function checkMigrations(kind: string, pool: Pool): Promise<Finding> {
  const repository = new DiagnosticsRepository(pool);
  let done = 0;
  let all = 0;
  for (const { name, migrations } of SERVICES) {
    const known = migrations.map((Migration) => new Migration().name);
    const applied = await repository.listAppliedMigrations(name);
    const unknown = applied.find((each) => !known.includes(each));
    if (unknown) {
      const text = `The data was saved by a newer version of the academy (${unknown}).`;
      return fault(text, 'Run that version, or a later one.');
    }
    done += applied.length;
    all += known.length;
  }
  return done === all
    ? ok(`${kind}, with all ${all} migrations.`)
    : ok(`${kind}, with ${done} of ${all} migrations. The next start will run the rest.`);
}
