import { SERVICE_NAMES, type ActionTaken, type EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { AuditRepository } from './audit.repository';

/** `users`, for both `GET /api/admin/users.csv` and `DELETE /api/admin/users/:id`. */
const parseArea = (route: string) => /\/api\/\w+\/([\w-]+)/.exec(route)?.[1] ?? '';

/** What is posted to a list has no id in its path, but its new stream is named `<kind>-<id>`. */
function findTargets({ route, ids, changedStream }: ActionTaken): string[] {
  const isNew = changedStream !== null && /^POST \/api\/\w+\/[\w-]+$/.test(route);
  return isNew ? [changedStream.slice(changedStream.indexOf('-') + 1)] : ids;
}

const TYPES = SERVICE_NAMES.map((service) => `academy.${service}.admin-acted.v1` as const);
type Type = (typeof TYPES)[number];

@Projection()
export class AuditProjection implements BatchProjection<Type> {
  readonly name = 'actions';
  readonly version = 1;
  readonly tables = ['admin.actions'];
  readonly types = TYPES;

  constructor(private readonly auditRepository: AuditRepository) {}

  async apply(events: EventOf<Type>[]): Promise<void> {
    for (const { requestid, time, actorid, data } of events) {
      await this.auditRepository.save({
        requestId: requestid,
        at: time,
        actorId: actorid,
        route: data.route,
        area: parseArea(data.route),
        targets: findTargets(data),
        changed: data.changedStream !== null,
      });
    }
  }
}
