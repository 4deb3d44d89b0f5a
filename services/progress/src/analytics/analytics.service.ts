import type {
  Actor,
  Analytics,
  ImpactMetric,
  InputOf,
  LearningEvent,
  RoiRecord,
  Totals,
} from '@academy/contracts';
import { EventLog } from '@academy/event-sourcing';
import { addDays, Clock, learnerDay, localDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AssessmentService } from '../assessment/assessment.service';
import { toSkillRecords } from '../assessment/assessment.view';
import { OutcomeService } from '../outcomes/outcome.service';
import { netReturn, totalReturn } from '../outcomes/outcome.view';
import { CourseModuleRepository } from '../outlines/course-module.repository';
import { DailyActivityRepository } from './daily-activity.repository';
import { toLearningRecords, type TimedRecord } from './learning-records';

interface PeriodRecords {
  learning: TimedRecord[];
  metrics: ImpactMetric[];
  roi: RoiRecord[];
}

type DayFilter = (record: { day: string }) => boolean;

/** Sorts before every day. */
const NO_START = '';

@Injectable()
export class AnalyticsService {
  constructor(
    private readonly log: EventLog,
    private readonly dailyActivity: DailyActivityRepository,
    private readonly courseModules: CourseModuleRepository,
    private readonly outcomes: OutcomeService,
    private readonly assessments: AssessmentService,
    private readonly clock: Clock,
  ) {}

  async get(
    actor: Actor,
    { courseId, days, assessedIn }: InputOf<'progress.analytics'>,
  ): Promise<Analytics> {
    const today = learnerDay(this.clock.now(), actor);
    const start = days ? addDays(today, 1 - days) : NO_START;
    const startBefore = days ? addDays(start, -days) : NO_START;
    const isWithin: DayFilter = ({ day }) => day >= start;
    const isBefore: DayFilter = ({ day }) => day >= startBefore && day < start;
    const wasMadeBefore = ({ createdAt }: { createdAt: string }) =>
      localDay(new Date(createdAt), actor.timeZone) < start;

    const bothPeriods = await this.listLearningRecords(actor.id, courseId, startBefore);
    const learning = bothPeriods.filter(isWithin);
    const metrics = await this.outcomes.listMetrics(actor.id);
    const roi = await this.outcomes.listRoiRecords(actor.id);
    const results = assessedIn ? await this.assessments.listResults(actor.id, assessedIn) : [];
    const assessments = results.filter(isWithin);
    const before: PeriodRecords = {
      learning: bothPeriods.filter(isBefore),
      metrics: metrics.filter(wasMadeBefore),
      roi: roi.filter(wasMadeBefore),
    };

    // After a move west, some work can be dated tomorrow.
    const dated = [...learning, ...metrics, ...roi, ...assessments].filter(isWithin);
    const span = [start || today, today, ...dated.map(({ day }) => day)].sort();
    return {
      firstDay: span[0] ?? today,
      lastDay: span.at(-1) ?? today,
      totals: calculateTotals({ learning, metrics, roi }),
      totalsBefore: days ? calculateTotals(before) : null,
      learning: learning.map(({ seconds, ...record }) => record),
      metrics,
      roi,
      skills: assessments[0] ? toSkillRecords(assessments[0]) : [],
      assessments,
    };
  }

  /**
   * Sections and videos come from the log, so that Mark Complete needs no write for this page. A
   * learner has at most one such event for each of them, however long they study.
   */
  private async listLearningRecords(
    learnerId: string,
    courseId: string,
    firstDay: string,
  ): Promise<TimedRecord[]> {
    const moduleIds = await this.courseModules.listIds(courseId);
    const activity = await this.dailyActivity.listSince(learnerId, moduleIds, firstDay);
    const completions = await this.log.readByOwner<LearningEvent>(learnerId, {
      types: ['academy.progress.section-completed.v1', 'academy.progress.video-watched.v1'],
    });
    const completionActivity = completions
      .filter(({ data }) => data.day >= firstDay && moduleIds.includes(data.moduleId))
      .map(({ data }) => ({ moduleId: data.moduleId, day: data.day, seconds: 0, actions: 1 }));
    return toLearningRecords([...activity, ...completionActivity]);
  }
}

function calculateTotals({ learning, metrics, roi }: PeriodRecords): Totals {
  const sum = (field: 'seconds' | 'engagementScore') =>
    learning.reduce((total, record) => total + record[field], 0);
  return {
    minutes: Math.floor(sum('seconds') / 60),
    engagement: learning.length > 0 ? Math.round(sum('engagementScore') / learning.length) : null,
    roi: netReturn(roi),
    totalReturn: totalReturn(roi),
    metrics: metrics.length,
    verifiedMetrics: metrics.filter((each) => each.verificationStatus === 'verified').length,
  };
}
