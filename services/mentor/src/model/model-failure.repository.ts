import type { ModelFailure } from '@academy/contracts';
import { Clock, Database, DAY } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const REASONS_KEPT = 5;
const DAYS_SHOWN = 7;

/** The latest reasons why a call failed, from all replicas. They hold no learner's words. */
@Injectable()
export class ModelFailureRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async record(reason: string): Promise<void> {
    await this.db.query(
      `insert into mentor.model_failures (reason, failed_at) values ($1, $2)
       on conflict (reason) do update set failed_at = excluded.failed_at`,
      [reason, this.clock.now()],
    );
    await this.db.query(
      `delete from mentor.model_failures where reason in (
         select reason from mentor.model_failures order by failed_at desc
         offset ${REASONS_KEPT})`,
    );
  }

  async listRecent(): Promise<ModelFailure[]> {
    const rows = await this.db.query<{ reason: string; failed_at: Date }>(
      'select reason, failed_at from mentor.model_failures where failed_at > $1 order by failed_at desc',
      [this.clock.after(-DAYS_SHOWN * DAY)],
    );
    return rows.map((row) => ({ reason: row.reason, at: row.failed_at.toISOString() }));
  }
}
