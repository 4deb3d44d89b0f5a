import type { Fallback } from '@academy/contracts';
import { Clock, Database, localDay, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { UsageRepository } from './usage.repository';

/** The daily limits on the model. They are counted in the database, so a restart forgets nothing. */
@Injectable()
export class ModelQuotaService {
  constructor(
    private readonly db: Database,
    private readonly usage: UsageRepository,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  /** The limit that has been reached, if any. That stays true until the open transaction ends. */
  async findReachedLimit(
    learnerId: string,
    day: string,
  ): Promise<Exclude<Fallback, 'model_failed'> | null> {
    await this.db.lockByName('allowances');
    const utcDayStart = new Date(localDay(this.clock.now(), 'UTC'));
    const calls = await this.usage.countModelCalls(learnerId, day, utcDayStart);

    if (calls.learner >= this.settings.LLM_LEARNER_DAILY_LIMIT) return 'learner_limit';
    if (calls.academy >= this.settings.LLM_ACADEMY_DAILY_LIMIT) return 'academy_limit';
    return null;
  }
}
