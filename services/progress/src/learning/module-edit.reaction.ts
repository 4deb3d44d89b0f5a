import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy, Clock, JobQueue, MINUTE } from '@academy/platform';
import { LearningService } from './learning.service';

const PUBLISHED = 'academy.catalogue.module-published.v1';

/** An edit that removes the last thing a learner had left to do completes the module for them. */
@Reaction()
export class ModuleEditReaction implements Reaction<typeof PUBLISHED> {
  readonly types = [PUBLISHED] as const;

  // A job, since there may be thousands of learners, and each needs a lock.
  private readonly completionJob = this.jobs.define({
    kind: 'complete-after-edit',
    run: (moduleId: string, context) => this.learning.completeAfterEdit(moduleId, context),
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly learning: LearningService,
    private readonly clock: Clock,
  ) {}

  async react(events: EventOf<typeof PUBLISHED>[]): Promise<void> {
    for (const event of events) {
      const { id, version } = event.data.module;
      if (version === 1) continue;
      await this.completionJob.schedule(id, causedBy(event));
      // Work that was reported against the old version may still be on its way.
      await this.completionJob.schedule(id, causedBy(event), this.clock.after(MINUTE));
    }
  }
}
