import type { AttemptCount, InputOf, RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LearningService } from '../learning/learning.service';
import type { Outline } from '../outlines/outline';
import { OutlineService } from '../outlines/outline.service';
import { AttemptCountRepository } from './attempt-count.repository';
import { countAttemptsLeft, extraAttemptStream } from './extra-attempt.decider';

@Injectable()
export class AttemptLimitService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: AttemptCountRepository,
    private readonly outlines: OutlineService,
    private readonly learning: LearningService,
    private readonly live: LiveUpdatesService,
  ) {}

  /** To act on the count, hold the learner's lock. */
  async count(learnerId: string, { moduleId, quiz }: Outline): Promise<AttemptCount> {
    const { used, allowed } = await this.repository.find({ learnerId, moduleId });
    const left = countAttemptsLeft({ used, maxAttempts: quiz?.maxAttempts }, allowed);
    return { moduleId, used, left };
  }

  /** By the quiz as it stands. Null if that sets no limit. */
  async countLeft(learnerId: string, moduleId: string): Promise<number | null> {
    const module = await this.outlines.getNewest(moduleId);
    if (module.quiz?.maxAttempts === undefined) return null;
    return (await this.count(learnerId, module)).left;
  }

  async listTried({ learnerId, modules }: InputOf<'progress.count-attempts'>) {
    const moduleIds = modules.map(({ moduleId }) => moduleId);
    const progress = await this.learning.listInModules(learnerId, moduleIds);

    const tried = [];
    for (const ref of modules) {
      const count = await this.count(learnerId, await this.outlines.getVersion(ref));
      const passed = progress.some((each) => each.moduleId === ref.moduleId && each.quizPassed);
      if (count.used > 0) tried.push({ ...count, passed });
    }
    return tried;
  }

  async allowAnother(
    { learnerId, ...ref }: InputOf<'progress.allow-attempt'>,
    context: RequestContext,
  ): Promise<AttemptCount> {
    const module = await this.outlines.getVersion(ref);
    const { moduleId, courseId, quiz } = module;

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      const { used } = await this.repository.find({ learnerId, moduleId });
      const command = { learnerId, courseId, moduleId, used, maxAttempts: quiz?.maxAttempts };
      await this.store.execute(extraAttemptStream(command), command, context);
      this.live.notify(learnerId, { type: 'progress', moduleId });
      return this.count(learnerId, module);
    });
  }
}
