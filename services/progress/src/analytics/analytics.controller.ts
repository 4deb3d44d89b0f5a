import type { Analytics, CallRequest, ImpactMetric, RoiRecord, Totals } from '@academy/contracts';
import { addDays, HandleCall, Clock, Database, learnerDay, localDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { sittingsOf } from '../assessment/assessment.projection';
import { resultsOf, skillRecordsOf } from '../assessment/assessment.view';
import { metricOf, netReturn, roiOf, totalReturn } from '../outcomes/outcome.view';
import { Outcomes } from '../outcomes/outcome.service';
import { learningRecords, type TimedRecord } from './learning-records';

interface Records {
  learning: TimedRecord[];
  metrics: ImpactMetric[];
  roi: RoiRecord[];
}

type DayTest = (record: { day: string }) => boolean;

@Controller()
export class AnalyticsController {
  constructor(
    private readonly db: Database,
    private readonly outcomes: Outcomes,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.analytics')
  async read({ actor, input: { days } }: CallRequest<'progress.analytics'>): Promise<Analytics> {
    const today = learnerDay(this.clock.now(), actor);
    const start = days ? addDays(today, 1 - days) : '';
    const startBefore = days ? addDays(start, -days) : '';
    const isWithin: DayTest = ({ day }) => day >= start;
    const isBefore: DayTest = ({ day }) => day >= startBefore && day < start;
    const wasMadeBefore = ({ createdAt }: { createdAt: string }) =>
      localDay(new Date(createdAt), actor.timeZone) < start;

    const study = await learningRecords(this.db, actor.id, startBefore);
    const learning = study.filter(isWithin);
    const metrics = (await this.outcomes.all('metric', actor.id)).map(metricOf);
    const roi = (await this.outcomes.all('roi', actor.id)).map(roiOf);
    const assessments = resultsOf(await sittingsOf(this.db, actor.id)).filter(isWithin);
    const before: Records = {
      learning: study.filter(isBefore),
      metrics: metrics.filter(wasMadeBefore),
      roi: roi.filter(wasMadeBefore),
    };
    // After a move west, some work can be dated tomorrow.
    const dated = [...learning, ...metrics, ...roi, ...assessments].filter(isWithin);
    const span = [start || today, today, ...dated.map(({ day }) => day)].sort();

    return {
      firstDay: span[0] ?? today,
      lastDay: span.at(-1) ?? today,
      totals: totalsOf({ learning, metrics, roi }),
      totalsBefore: days ? totalsOf(before) : null,
      learning: learning.map(({ seconds, ...record }) => record),
      metrics,
      roi,
      skills: assessments[0] ? skillRecordsOf(assessments[0]) : [],
      assessments,
    };
  }
}

function totalsOf({ learning, metrics, roi }: Records): Totals {
  const sum = (of: 'seconds' | 'engagementScore') =>
    learning.reduce((total, record) => total + record[of], 0);

  return {
    minutes: Math.floor(sum('seconds') / 60),
    engagement: learning.length > 0 ? Math.round(sum('engagementScore') / learning.length) : null,
    roi: netReturn(roi),
    totalReturn: totalReturn(roi),
    metrics: metrics.length,
    verifiedMetrics: metrics.filter((each) => each.verificationStatus === 'verified').length,
  };
}
