import { EventStore, runRecovery } from '@academy/event-sourcing';
import { Cache, Clock, Database, Metrics, type Log, type Settings } from '@academy/platform';
import { NestFactory } from '@nestjs/core';
import type { Pool } from 'pg';
import { serviceModule } from '../service-module';
import { SERVICES } from '../services';

/** Has each service do its part of a restore. None is started, so none answers calls or sends mail. */
export async function recoverServices(pool: Pool, settings: Settings, log: Log): Promise<string[]> {
  const clock = new Clock();
  const platform = { settings, clock, log, cache: new Cache(), metrics: new Metrics() };
  const report: string[] = [];

  for (const service of SERVICES) {
    if (!service.recovery) continue;
    const db = await Database.open(pool, service);
    const store = new EventStore(db, clock, service.projections, () => undefined);
    // Unlike an application context, a microservice runs no start-up hook until it listens.
    const app = await NestFactory.createMicroservice(serviceModule(service, platform, db, store), {
      logger: false,
      abortOnError: false,
    });
    try {
      const recovery = app.get(service.recovery);
      report.push(...(await runRecovery(db, recovery)));
      report.push(...((await recovery.recoverFromOutside?.()) ?? []));
    } finally {
      await app.close();
    }
  }
  return report;
}
