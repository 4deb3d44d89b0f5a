import { SERVICE_NAMES, type ActionTaken, type EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { AuditRepository } from './audit.repository';

/** `users`, for both `GET /api/admin/users.csv` and `DELETE /api/admin/users/:id`. */
const parseArea = (route: string) => /\/api\/\w+\/([\w-]+)/.exec(route)?.[1] ?? '';

const CREATING_ROUTE = /^POST \/api\/(\w+\/[\w-]+|admin\/staff\/:role)$/;

/** What is posted to a list has no id in its path, but its new stream is named `<kind>-<id>`. */
function findTargets({ route, ids, changedStream }: ActionTaken): string[] {
  if (changedStream === null || !CREATING_ROUTE.test(route)) return ids;
  return [changedStream.slice(changedStream.indexOf('-') + 1), ...ids];
}

function findCourseId(action: ActionTaken): string | null {
  const isTarget = parseArea(action.route) === 'courses';
  return (isTarget ? findTargets(action)[0] : action.courseId) ?? null;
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
        courseId: findCourseId(data),
        newStates: data.newStates ?? [],
        changed: data.changedStream !== null,
      });
    }
  }
}
