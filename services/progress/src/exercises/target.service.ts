import {
  type Actor,
  type ImpactMetric,
  invalid,
  notFound,
  type SectionRef,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OutcomeService } from '../outcomes/outcome.service';
import { OutlineService } from '../outlines/outline.service';
import type { StoredWork } from './work.repository';
import { WorkService } from './work.service';

const MAX_LABEL_CHARACTERS = 100;

/** Makes the target that a learner set in an exercise into one of their metrics. */
@Injectable()
export class TargetService {
  constructor(
    private readonly db: Database,
    private readonly work: WorkService,
    private readonly outlines: OutlineService,
    private readonly outcomes: OutcomeService,
  ) {}

  /** A second time it brings the same metric up to date, unless the learner has deleted that. */
  async track(ref: SectionRef, actor: Actor): Promise<ImpactMetric> {
    const module = await this.outlines.getVersion(ref);
    const publishedIds = [ref.moduleId];

    return this.db.transaction(async () => {
      const work = await this.work.lock(actor.id, module, ref.sectionId);
      const figures = readTarget(work);
      const metrics = await this.outcomes.listMetrics(actor.id);
      const tracked = metrics.find(({ id }) => id === work.metricId);
      if (tracked) {
        return this.outcomes.updateMetric(
          { id: tracked.id, changes: figures, publishedIds },
          actor,
        );
      }

      const metric = await this.outcomes.createMetric(
        {
          metric: { metricType: 'custom', ...figures, attributedModules: publishedIds },
          publishedIds,
        },
        actor,
      );
      await this.work.write(work, { metricId: metric.id });
      return metric;
    });
  }
}

function readTarget({ form: { target }, answers }: StoredWork) {
  if (!target) throw notFound('Target');

  const name = answers[target.nameFieldId];
  if (typeof name !== 'string') {
    throw invalid({ [`answers.${target.nameFieldId}`]: 'Is needed to track the target' });
  }
  const readFigure = (fieldId: string) => {
    const figure = answers[fieldId];
    if (typeof figure === 'number' && figure >= 0) return figure;
    throw invalid({ [`answers.${fieldId}`]: 'Must be a number from 0 up to track the target' });
  };
  return {
    label: name
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, MAX_LABEL_CHARACTERS)
      .toWellFormed(),
    baselineValue: readFigure(target.baselineFieldId),
    targetValue: readFigure(target.targetFieldId),
  };
}
