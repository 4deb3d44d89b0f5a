import type { ServiceName } from '@academy/contracts';
import type { Service } from '@academy/event-sourcing';
import {
  connect,
  Database,
  readEnvironment,
  Log,
  readSettings,
  type Settings,
} from '@academy/platform';
import { SERVICES } from '../services';

/** Does something to the data of one service or, if none is named, of each in turn. */
export async function eachService(
  only: ServiceName | undefined,
  work: (db: Database, service: Service, settings: Settings) => Promise<void>,
): Promise<void> {
  const settings = readSettings(readEnvironment());
  const connections = await connect(settings, Log.create(settings));
  try {
    for (const service of SERVICES.filter(({ name }) => !only || name === only)) {
      await work(await Database.open(connections.pool, service), service, settings);
    }
  } finally {
    await connections.close();
  }
}

/** Prints how far some work has got, at most once a second. */
export function createProgressPrinter(what: string, total: number): (done: number) => void {
  let printedAt = performance.now();
  return (done) => {
    if (performance.now() - printedAt < 1000) return;
    printedAt = performance.now();
    console.log(
      `${what}: ${done} of ${total} (${Math.min(100, Math.floor((100 * done) / total))}%)`,
    );
  };
}
