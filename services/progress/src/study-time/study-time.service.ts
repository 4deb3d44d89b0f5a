import type {
  Actor,
  CourseRef,
  InputOf,
  RequestContext,
  StudyTimeReport,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, endOfLearnerDay, learnerDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isBacklog, reportWindow, studyTimeStream } from './study-time.decider';
import { StudyTimeRepository } from './study-time.repository';

@Injectable()
export class StudyTimeService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: StudyTimeRepository,
    private readonly clock: Clock,
  ) {}

  /** A report that had to wait may be from an earlier sign-in, so the account's age limits it. */
  report(
    { accountCreatedAt, ...report }: InputOf<'progress.report-time'>,
    context: RequestContext<Actor>,
  ): Promise<number> {
    const hadToWait = report.endedSecondsAgo !== undefined;
    return this.record(report, context, hadToWait ? accountCreatedAt : context.actor.signedInAt);
  }

  /** Counts as many of the claimed seconds as the clock allows, and returns how many that was. */
  record(
    report: StudyTimeReport & CourseRef,
    context: RequestContext<Actor>,
    earliest = context.actor.signedInAt,
  ): Promise<number> {
    const learnerId = context.actor.id;
    const { moduleId, courseId, seconds, endedSecondsAgo, inReview } = report;
    const notBefore = new Date(earliest);
    const timing = { seconds, endedSecondsAgo, now: this.clock.now(), notBefore };
    const window = reportWindow(timing);
    const day = learnerDay(new Date(window.until), context.actor);
    const studied = { learnerId, moduleId, courseId, day, inReview };
    const dayEndsAt = endOfLearnerDay(day, context.actor);

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      const counted = await this.repository.listSpans(learnerId, window);
      const secondsThatDay = await this.repository.sumSecondsOnDay(learnerId, day);
      const backlogSeconds = isBacklog(timing)
        ? await this.repository.sumBacklogSeconds(learnerId, timing.now)
        : 0;

      const { events } = await this.store.execute(
        studyTimeStream(learnerId),
        { ...studied, ...timing, dayEndsAt, counted, secondsThatDay, backlogSeconds },
        context,
      );
      return events.reduce((sum, { data }) => sum + data.seconds, 0);
    });
  }
}
