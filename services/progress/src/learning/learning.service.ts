import type {
  Actor,
  ModuleProgress,
  ProgressReport,
  RequestContext,
  StudyRef,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { Outline } from '../outlines/outline';
import { OutlineService } from '../outlines/outline.service';
import { StudyTimeService } from '../study-time/study-time.service';
import { learningStream, NO_PROGRESS, type RecordWork } from './learning.decider';
import { LearningRepository } from './learning.repository';
import { reportedSections } from './reported-sections';

/** What each learner has done in each module. */
@Injectable()
export class LearningService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: LearningRepository,
    private readonly outlines: OutlineService,
    private readonly studyTime: StudyTimeService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  /** Saves what a learner says they have done in a module, and returns their progress in it. */
  async saveProgress(
    report: ProgressReport & StudyRef,
    context: RequestContext<Actor>,
  ): Promise<ModuleProgress> {
    const learnerId = context.actor.id;
    // Before the transaction opens, as it may have to wait for a version that was just published.
    const module = await this.outlines.getForWork(report, learnerId);
    const command: RecordWork = {
      learnerId,
      module,
      day: learnerDay(this.clock.now(), context.actor),
      sectionIds: reportedSections(report, module.sectionIds),
      videoWatched: report.videoWatched,
    };

    return this.db.transaction(async () => {
      await this.recordWork(command, context);
      if (report.timeSpent) await this.raiseStudyTime(module, report.timeSpent, context);
      return this.getProgress(learnerId, module.moduleId);
    });
  }

  /**
   * Runs the decider on the learner's stream for the module. The store appends its events and runs
   * `LearningProjection` in one transaction. Streak, XP and certificate follow later, in reactions.
   */
  async recordWork(command: RecordWork, context: RequestContext): Promise<void> {
    const { learnerId, module } = command;
    const stream = learningStream(learnerId, module.moduleId);
    const { events } = await this.store.execute(stream, command, context);
    if (events.length > 0)
      this.live.notify(learnerId, { type: 'progress', moduleId: module.moduleId });
  }

  /** Completes the module for each learner who has done all that its newest version asks for. */
  async completeAfterEdit(moduleId: string, context: RequestContext): Promise<void> {
    const module = await this.outlines.getNewest(moduleId);
    for (const learnerId of await this.repository.listLearnersReadyToComplete(module)) {
      await this.recordWork({ learnerId, module }, context);
    }
  }

  /** A module that the learner has not begun has empty progress. */
  async getProgress(learnerId: string, moduleId: string): Promise<ModuleProgress> {
    const progress = await this.repository.find(learnerId, moduleId);
    if (progress) return progress;
    return {
      ...NO_PROGRESS,
      moduleId,
      secondsStudied: 0,
      updatedAt: this.clock.now().toISOString(),
    };
  }

  listByLearner(learnerId: string): Promise<ModuleProgress[]> {
    return this.repository.listByLearner(learnerId);
  }

  listInModules(learnerId: string, moduleIds: string[]): Promise<ModuleProgress[]> {
    return this.repository.listInModules(learnerId, moduleIds);
  }

  async listByLearners(learnerIds: string[]): Promise<Record<string, ModuleProgress[]>> {
    const byLearner: Record<string, ModuleProgress[]> = {};
    for (const learnerId of learnerIds) {
      byLearner[learnerId] = await this.repository.listByLearner(learnerId);
    }
    return byLearner;
  }

  /** A report gives the total for the module, so only what exceeds the stored total is new. */
  private async raiseStudyTime(
    { moduleId, courseId }: Outline,
    totalMinutes: number,
    context: RequestContext<Actor>,
  ): Promise<void> {
    const { secondsStudied } = await this.getProgress(context.actor.id, moduleId);
    const seconds = totalMinutes * 60 - secondsStudied;
    await this.studyTime.record({ moduleId, courseId, seconds }, context);
  }
}
