import { runRecovery } from '@academy/event-sourcing';
import { Database, type Log, type Settings } from '@academy/platform';
import type { Pool } from 'pg';
import { withIdleService } from '../idle-service';
import { SERVICES } from '../services';

/** Has each service do its part of a restore. */
export async function recoverServices(pool: Pool, settings: Settings, log: Log): Promise<string[]> {
  const report: string[] = [];

  for (const service of SERVICES) {
    const { recovery: recoveryClass } = service;
    if (!recoveryClass) continue;
    const db = await Database.open(pool, service);
    await withIdleService(service, { db, settings, log }, async (app) => {
      const recovery = app.get(recoveryClass);
      report.push(...(await runRecovery(db, recovery)));
      report.push(...((await recovery.recoverFromOutside?.()) ?? []));
    });
  }
  return report;
}
