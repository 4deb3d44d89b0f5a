import type { Service } from '@academy/event-sourcing';
import { Cache, Clock, Metrics, type Database, type Log, type Settings } from '@academy/platform';
import type { INestMicroservice } from '@nestjs/common';
import { createServiceApp } from './service-app';

/**
 * Lends a command a service's providers. The service is not started, so it answers no call and sends
 * no mail. Events that the work appends wait in the outbox for a process that is running.
 */
export async function withIdleService<T>(
  service: Service,
  {
    db,
    settings,
    log,
    clock = new Clock(),
  }: { db: Database; settings: Settings; log: Log; clock?: Clock },
  work: (app: INestMicroservice) => Promise<T>,
): Promise<T> {
  const platform = {
    settings,
    log,
    clock,
    cache: new Cache(),
    metrics: new Metrics(),
  };
  const app = await createServiceApp(service, platform, db);
  try {
    return await work(app);
  } finally {
    await app.close();
  }
}
