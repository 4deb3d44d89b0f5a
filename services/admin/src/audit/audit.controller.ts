import type { CallRequest, AuditRecord } from '@academy/contracts';
import { addDays, HandleCall, Database, endOfDay } from '@academy/platform';
import { Controller } from '@nestjs/common';

const MATCHING = `
  from admin.actions
  where ($1::uuid is null or actor_id = $1) and ($2::text is null or area = $2)
    and ($3::text is null or request_id = $3 or $3 = any(targets))
    and ($4::timestamptz is null or at >= $4) and ($5::timestamptz is null or at < $5)`;

@Controller()
export class AuditController {
  constructor(private readonly db: Database) {}

  @HandleCall('admin.audit')
  async list({ input, actor: { timeZone } }: CallRequest<'admin.audit'>) {
    const { actorId, area, id, from, to, limit, offset } = input;
    const times = [from && addDays(from, -1), to].map((day) => day && endOfDay(day, timeZone));
    const filter = [actorId, area, id, ...times];

    const rows = await this.db.query<Omit<AuditRecord, 'at'> & { at: Date }>(
      `select request_id as "requestId", at, actor_id as "actorId", route, targets ${MATCHING}
       order by at desc, request_id desc limit $6 offset $7`,
      [...filter, limit, offset],
    );
    const [all] = await this.db.query<{ count: number }>(
      `select count(*)::int ${MATCHING}`,
      filter,
    );
    const items = rows.map((row) => ({ ...row, at: row.at.toISOString() }));
    return { items, total: all?.count ?? 0 };
  }

  @HandleCall('admin.audit-choices')
  async choices() {
    const actors = await this.db.query<{ id: string }>(
      'select distinct actor_id as id from admin.actions',
    );
    const areas = await this.db.query<{ area: string }>(
      'select distinct area from admin.actions order by area',
    );
    return { actorIds: actors.map(({ id }) => id), areas: areas.map(({ area }) => area) };
  }
}
