import { toMajor, type CallRequest, type Currency, type TimelineRecord } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';

/** Of an erased user, only the erasure is told. */
const THEIRS = `
  subject_id = any(array(select id from admin.orders where buyer_id = $1) || $1::uuid)
  and (fact = 'account-erased' or not exists (select from admin.learners where id = $1 and erased))`;

const PAGE = `
  select timeline.id, at, fact, details, nullif(actor_id, $1) as "actorId",
    currency, amount::float8 as price
  from admin.timeline left join admin.orders on orders.id = subject_id
  where ${THEIRS} order by at desc, version desc, timeline.id limit $2 offset $3`;

interface Row extends Omit<TimelineRecord, 'at'> {
  at: Date;
  /** These two are of an order's events. */
  currency: Currency | null;
  price: number;
}

@Controller()
export class TimelineController {
  constructor(private readonly db: Database) {}

  @HandleCall('admin.timeline')
  async list({ input: { userId, limit, offset } }: CallRequest<'admin.timeline'>) {
    const rows = await this.db.query<Row>(PAGE, [userId, limit, offset]);
    const [all] = await this.db.query<{ count: number }>(
      `select count(*)::int from admin.timeline where ${THEIRS}`,
      [userId],
    );
    return { items: rows.map(recordOf), total: all?.count ?? 0 };
  }
}

function recordOf({ at, details, currency, price, ...row }: Row): TimelineRecord {
  const money = currency && { currency, amount: toMajor(details.amount ?? price, currency) };
  return { ...row, at: at.toISOString(), details: { ...details, ...money } };
}
