import type { EventOf, RequestContext } from '@academy/contracts';
import type { Reaction } from '@academy/event-sourcing';
import { causedBy, Clock, Database, JobQueue, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Outlines } from '../outlines/outline.service';
import { Learnings } from './learning.service';

const PUBLISHED = 'academy.catalogue.module-published.v1';

/** An edit that removes the last thing a learner had left to do completes the module for them. */
@Injectable()
export class ModuleEditReaction implements Reaction<typeof PUBLISHED> {
  readonly types = [PUBLISHED] as const;

  // A job, since there may be thousands of learners, and each needs a lock.
  private readonly review = this.jobs.define({
    kind: 'complete-after-edit',
    run: (moduleId: string, context) => this.completeWhoeverIsDone(moduleId, context),
  });

  constructor(
    private readonly db: Database,
    private readonly jobs: JobQueue,
    private readonly learnings: Learnings,
    private readonly outlines: Outlines,
    private readonly clock: Clock,
  ) {}

  async react(events: EventOf<typeof PUBLISHED>[]): Promise<void> {
    for (const event of events) {
      const { id, version } = event.data.module;
      if (version === 1) continue;
      await this.review.schedule(id, causedBy(event));
      // Work that was reported against the old version may still be on its way.
      await this.review.schedule(id, causedBy(event), this.clock.after(MINUTE));
    }
  }

  private async completeWhoeverIsDone(moduleId: string, context: RequestContext): Promise<void> {
    const module = await this.outlines.newest(moduleId);
    const learners = await this.db.query<{ learnerId: string }>(
      `select learner_id as "learnerId" from progress.module_progress
       where module_id = $1 and not completed and section_ids ?& $2
         and (video_watched or not $3) and (quiz_passed or not $4)`,
      [moduleId, module.sectionIds, module.hasVideo, module.hasQuiz],
    );
    for (const { learnerId } of learners)
      await this.learnings.record({ learnerId, module }, context);
  }
}
