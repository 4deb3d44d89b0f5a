import type { CallRequest, ModuleProgress } from '@academy/contracts';
import { HandleCall, Clock, Database, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Outlines } from '../outlines/outline.service';
import { StudyTimes } from '../study-time/study-time.service';
import { Learnings } from './learning.service';
import { reportedSections } from './reported-sections';

@Controller()
export class LearningController {
  constructor(
    private readonly db: Database,
    private readonly learnings: Learnings,
    private readonly studyTimes: StudyTimes,
    private readonly outlines: Outlines,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.list')
  list({ actor }: CallRequest<'progress.list'>) {
    return this.learnings.all(actor.id);
  }

  @HandleCall('progress.list-for')
  async listFor({ input }: CallRequest<'progress.list-for'>) {
    const byLearner: Record<string, ModuleProgress[]> = {};
    for (const id of input.learnerIds) byLearner[id] = await this.learnings.all(id);
    return byLearner;
  }

  @HandleCall('progress.report')
  async report(request: CallRequest<'progress.report'>) {
    const { actor, input } = request;
    const { moduleId, videoWatched, timeSpent } = input;
    const module = await this.outlines.at(input);
    const sectionIds = reportedSections(input, module.sectionIds);
    const day = learnerDay(this.clock.now(), actor);

    return this.db.transaction(async () => {
      await this.learnings.record(
        { learnerId: actor.id, module, day, sectionIds, videoWatched },
        request,
      );
      if (timeSpent) {
        const { secondsStudied } = await this.learnings.in(moduleId, actor.id);
        await this.studyTimes.count(
          { moduleId, seconds: timeSpent * 60 - secondsStudied },
          request,
        );
      }
      return this.learnings.in(moduleId, actor.id);
    });
  }
}
