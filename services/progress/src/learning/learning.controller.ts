import type { Asked, ModuleProgress } from '@academy/contracts';
import { Answers, Clock, Database, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Outlines } from '../outlines/outlines';
import { StudyTimes } from '../study-time/study-times';
import { Learnings } from './learnings';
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

  @Answers('progress.list')
  list({ actor }: Asked<'progress.list'>) {
    return this.learnings.all(actor.id);
  }

  @Answers('progress.list-for')
  async listFor({ input }: Asked<'progress.list-for'>) {
    const byLearner: Record<string, ModuleProgress[]> = {};
    for (const id of input.learnerIds) byLearner[id] = await this.learnings.all(id);
    return byLearner;
  }

  @Answers('progress.report')
  async report(asked: Asked<'progress.report'>) {
    const { actor, input } = asked;
    const { moduleId, videoWatched, timeSpent } = input;
    const module = await this.outlines.at(input);
    const sectionIds = reportedSections(input, module.sectionIds);
    const day = learnerDay(this.clock.now(), actor);

    return this.db.transaction(async () => {
      await this.learnings.record(
        { learnerId: actor.id, module, day, sectionIds, videoWatched },
        asked,
      );
      if (timeSpent) {
        const { secondsStudied } = await this.learnings.in(moduleId, actor.id);
        await this.studyTimes.count({ moduleId, seconds: timeSpent * 60 - secondsStudied }, asked);
      }
      return this.learnings.in(moduleId, actor.id);
    });
  }
}
