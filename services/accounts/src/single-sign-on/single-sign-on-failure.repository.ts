import type { CallRequest, SingleSignOnFailure } from '@academy/contracts';
import { HandleCall, Clock, Database, DAY } from '@academy/platform';
import { Controller } from '@nestjs/common';

const KEPT = 5;
const SHOWN_FOR = 7 * DAY;

/** Once for each reason, so that a common one does not push out the others. */
const RECORD = `
  insert into accounts.single_sign_on_failures (reason, failed_at) values ($1, $2)
  on conflict (reason) do update set failed_at = excluded.failed_at, position = excluded.position`;

const NEWEST_FIRST = 'order by failed_at desc, position desc';

const TRIM = `
  delete from accounts.single_sign_on_failures where reason in (
    select reason from accounts.single_sign_on_failures ${NEWEST_FIRST} offset ${KEPT}
  )`;

/** The latest reasons why single sign-on failed. They hold no secret and no address. */
@Controller()
export class SingleSignOnFailuresController {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  @HandleCall('accounts.record-single-sign-on-failure')
  async record({ input }: CallRequest<'accounts.record-single-sign-on-failure'>) {
    await this.db.query(RECORD, [input.reason, this.clock.now()]);
    await this.db.query(TRIM);
  }

  @HandleCall('accounts.single-sign-on-failures')
  async list(): Promise<SingleSignOnFailure[]> {
    const rows = await this.db.query<{ reason: string; at: Date }>(
      `select reason, failed_at as at from accounts.single_sign_on_failures
       where failed_at > $1 ${NEWEST_FIRST}`,
      [this.clock.after(-SHOWN_FOR)],
    );
    return rows.map(({ reason, at }) => ({ reason, at: at.toISOString() }));
  }
}
