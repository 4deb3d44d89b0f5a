import { conflict, type CallRequest, type MetricChecked } from '@academy/contracts';
import { EventStore, type Decider } from '@academy/event-sourcing';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { metricOf, roiOf } from './outcome.view';
import { Outcomes, UNVERIFIED } from './outcome.service';

/** The audit trail of admins' verdicts on one metric. */
const checks: Decider<null, MetricChecked['data'], MetricChecked> = {
  initial: null,
  decide: (data) => [{ type: 'academy.progress.metric-checked.v1', data }],
  evolve: () => null,
};

@Controller()
export class OutcomesController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly outcomes: Outcomes,
  ) {}

  @HandleCall('progress.add-metric')
  async addMetric({ actor, input }: CallRequest<'progress.add-metric'>) {
    const empty = { label: null, baselineValue: null, currentValue: null, attributedModules: [] };
    return metricOf(
      await this.outcomes.add('metric', { ...empty, ...input, ...UNVERIFIED }, actor),
    );
  }

  @HandleCall('progress.change-metric')
  async changeMetric({ actor, input: { id, ...changes } }: CallRequest<'progress.change-metric'>) {
    return metricOf(await this.outcomes.change('metric', id, changes, actor));
  }

  @HandleCall('progress.delete-metric')
  deleteMetric({ actor, input }: CallRequest<'progress.delete-metric'>) {
    return this.outcomes.delete('metric', input.id, actor);
  }

  @HandleCall('progress.metrics-of')
  async metricsOf({ input }: CallRequest<'progress.metrics-of'>) {
    return (await this.outcomes.all('metric', input.learnerId)).map(metricOf);
  }

  @HandleCall('progress.verify-metric')
  verify(request: CallRequest<'progress.verify-metric'>) {
    const { id: metricId, verified, revision } = request.input;

    return this.db.transaction(async () => {
      const learnerId = await this.outcomes.ownerOf(metricId);
      const stream = { name: `metric-${metricId}`, decider: checks, owner: learnerId };
      await this.store.execute(stream, { learnerId, metricId, verified }, request);

      const status = verified ? 'verified' : 'self_reported';
      const metric = metricOf(await this.outcomes.setStatus(metricId, learnerId, status));
      if (revision && revision !== metric.revision) {
        throw conflict('stale_version', 'The learner has edited this metric. Look at it again.');
      }
      return metric;
    });
  }

  @HandleCall('progress.add-roi')
  async addRoi({ actor, input }: CallRequest<'progress.add-roi'>) {
    const empty = { label: null, timeInvested: null, actualReturn: null };
    const fields = { ...empty, calculationMethod: 'learning_time' as const, ...input };
    return roiOf(await this.outcomes.add('roi', fields, actor));
  }

  @HandleCall('progress.change-roi')
  async changeRoi({ actor, input: { id, ...changes } }: CallRequest<'progress.change-roi'>) {
    return roiOf(await this.outcomes.change('roi', id, changes, actor));
  }

  @HandleCall('progress.delete-roi')
  deleteRoi({ actor, input }: CallRequest<'progress.delete-roi'>) {
    return this.outcomes.delete('roi', input.id, actor);
  }
}
