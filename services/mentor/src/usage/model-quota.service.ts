import type { Fallback } from '@academy/contracts';
import { Clock, Database, localDay, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** The daily limits on the model. They are counted from the log, so a restart forgets nothing. */
@Injectable()
export class Allowances {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  /**
   * The limit that has been reached, if any. That stays true until the open transaction ends.
   * A call that failed may still have been charged for, so only the learner is let off it.
   */
  async reached(learnerId: string, day: string): Promise<Fallback | null> {
    await this.db.takeTurn('allowances');
    const [used] = await this.db.query<{ learner: number; academy: number }>(
      `select
         (select count(*)::int from mentor.exchanges where source = 'model'
          and learner_id = $1 and day = $2 and outcome is distinct from 'failed') as learner,
         (select count(*)::int from mentor.exchanges where source = 'model'
          and asked_at >= $3) as academy`,
      [learnerId, day, new Date(localDay(this.clock.now(), 'UTC'))],
    );
    const { learner = 0, academy = 0 } = used ?? {};
    if (learner >= this.settings.LLM_LEARNER_DAILY_LIMIT) return 'learner_limit';
    return academy >= this.settings.LLM_ACADEMY_DAILY_LIMIT ? 'academy_limit' : null;
  }
}
