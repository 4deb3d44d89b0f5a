import { SERVICE_NAMES, type ActionTaken } from '@academy/contracts';
import { inBatches } from '@academy/event-sourcing';

/**
 * A request that reaches several services can be logged by each, and is one entry. The earliest
 * that changed something is kept, whichever arrives first.
 */
const RECORD = `
  insert into admin.actions as known values ($1, $2, $3, $4, $5, $6, $7)
  on conflict (request_id) do update set at = $2, targets = $6, changed = $7
  where (not $7, $2, $6) < (not known.changed, known.at, known.targets)`;

/** `users`, for both `GET /api/admin/users.csv` and `DELETE /api/admin/users/:id`. */
const areaOf = (route: string) => /\/api\/\w+\/([\w-]+)/.exec(route)?.[1] ?? '';

/** What is posted to a list has no id in its path, but its new stream is named `<kind>-<id>`. */
function targetsOf({ route, ids, changedStream }: ActionTaken): string[] {
  const isNew = changedStream !== null && /^POST \/api\/\w+\/[\w-]+$/.test(route);
  return isNew ? [changedStream.slice(changedStream.indexOf('-') + 1)] : ids;
}

export const auditTrail = inBatches({
  name: 'actions',
  version: 1,
  tables: ['admin.actions'],
  types: SERVICE_NAMES.map((service) => `academy.${service}.admin-acted.v1` as const),
  async apply(events, db) {
    for (const { requestid, time, actorid, data } of events) {
      await db.query(RECORD, [
        ...[requestid, time, actorid, data.route, areaOf(data.route)],
        ...[targetsOf(data), data.changedStream !== null],
      ]);
    }
  },
});
