import { rebuild } from '@academy/event-sourcing';
import { connect, Database, environment, Log, readSettings } from '@academy/platform';
import { SERVICES } from '../services';

export async function rebuildProjections(): Promise<void> {
  const settings = readSettings(environment());
  const connections = await connect(settings, Log.for(settings));
  try {
    for (const service of SERVICES) {
      const db = await Database.open(connections.pool, service);
      const events = await rebuild(db, service.projections);
      console.log(`${service.name}: rebuilt from ${events} events`);
    }
  } finally {
    await connections.close();
  }
}
