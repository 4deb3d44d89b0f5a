import { connectToInspect, isFolderInUse, Log } from '@academy/platform';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Pool } from 'pg';
import { SERVICES } from '../services';
import { fault, ok, type Check, type Finding } from './check';

export const embeddedDatabase: Check = {
  subject: 'Database',
  reads: ['DATA_DIR', 'DATABASE_URL'],
  mend: 'Run this as the user that owns DATA_DIR. If the data is damaged, restore a backup.',
  async run(settings) {
    const { DATA_DIR, DATABASE_URL } = settings;
    if (DATABASE_URL) return [];
    if (isFolderInUse(resolve(DATA_DIR))) {
      return [ok('Embedded, and in use by a running academy, which migrated it as it started.')];
    }
    if (!existsSync(resolve(DATA_DIR, 'database'))) {
      return [ok('Embedded. The first start will make it.')];
    }
    const log = Log.for(settings.copyWith({ LOG_LEVEL: 'silent' }));
    const connections = await connectToInspect(settings, log);
    return [await migrationLevel('Embedded', connections.pool).finally(() => connections.close())];
  },
};

export async function migrationLevel(kind: string, pool: Pool): Promise<Finding> {
  let [done, all] = [0, 0];
  for (const { name, migrations } of SERVICES) {
    const known = migrations.map((Migration) => new Migration().name);
    const applied = await appliedIn(name, pool);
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

async function appliedIn(schema: string, pool: Pool): Promise<string[]> {
  const table = `${schema}.migrations`;
  const found = await pool.query('select 1 where to_regclass($1) is not null', [table]);
  if (found.rows.length === 0) return [];
  const { rows } = await pool.query<{ name: string }>(`select name from ${table}`);
  return rows.map(({ name }) => name);
}
