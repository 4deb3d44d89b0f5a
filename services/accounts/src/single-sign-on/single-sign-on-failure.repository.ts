import type { SingleSignOnFailure } from '@academy/contracts';
import { Clock, Database, DAY } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const MAX_KEPT = 5;
const SHOWN_FOR_MS = 7 * DAY;

/** Once for each reason, so that a common one does not push out the others. */
const UPSERT = `
  insert into accounts.single_sign_on_failures (reason, failed_at) values ($1, $2)
  on conflict (reason) do update set failed_at = excluded.failed_at, position = excluded.position`;

const NEWEST_FIRST = 'order by failed_at desc, position desc';

const TRIM = `
  delete from accounts.single_sign_on_failures where reason in (
    select reason from accounts.single_sign_on_failures ${NEWEST_FIRST} offset ${MAX_KEPT}
  )`;

/** The latest reasons why single sign-on failed. They hold no secret and no address. */
@Injectable()
export class SingleSignOnFailureRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async record(reason: string): Promise<void> {
    await this.db.query(UPSERT, [reason, this.clock.now()]);
    await this.db.query(TRIM);
  }

  async listRecent(): Promise<SingleSignOnFailure[]> {
    const rows = await this.db.query<{ reason: string; at: Date }>(
      `select reason, failed_at as at from accounts.single_sign_on_failures
       where failed_at > $1 ${NEWEST_FIRST}`,
      [this.clock.after(-SHOWN_FOR_MS)],
    );
    return rows.map(({ reason, at }) => ({ reason, at: at.toISOString() }));
  }
}
