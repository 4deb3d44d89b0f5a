import type { ServiceName } from '@academy/contracts';
import { historySize, rebuild } from '@academy/event-sourcing';
import { eachService, progressOf } from './each-service';

export function rebuildProjections(only?: ServiceName): Promise<void> {
  return eachService(only, async (db, { name, projections }) => {
    const events = await rebuild(db, projections, progressOf(name, await historySize(db)));
    console.log(`${name}: rebuilt from ${events} events`);
  });
}
