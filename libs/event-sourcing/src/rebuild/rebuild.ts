import type { Database, Log } from '@academy/platform';
import type { AnyProjection } from '../features/projection';
import { History } from './history';
import { ProjectionRebuild } from './projection-rebuild';
import { findOutdated } from './projection-versions';
import { RebuildLease } from './rebuild-lease';

/** Makes a projection's tables anew from its events, and returns their number. No reaction runs. */
export function rebuild(
  db: Database,
  projection: AnyProjection,
  onProgress?: (events: number) => void,
): Promise<number> {
  return RebuildLease.during(db, (lease) =>
    new ProjectionRebuild(db, projection, lease, onProgress).run(),
  );
}

/** How many events a rebuild will read. */
export function historySize(db: Database, projection: AnyProjection): Promise<number> {
  return new History(db, projection).size();
}

/** Rebuilds each projection that is new or has a new version. Run it before the service answers. */
export async function upgradeProjections(
  db: Database,
  projections: AnyProjection[],
  log: Log,
): Promise<void> {
  if ((await findOutdated(db, projections)).length === 0) return;

  await RebuildLease.during(db, async (lease) => {
    // Another replica may have done some while this one waited.
    for (const projection of await findOutdated(db, projections)) {
      const { name, version } = projection;
      const events = await historySize(db, projection);
      if (events > 0)
        log.print(`Rebuilding ${db.schema}.${name} (version ${version}) from ${events} events`);
      await new ProjectionRebuild(db, projection, lease).run();
    }
  });
}
