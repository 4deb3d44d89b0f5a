import {
  conflict,
  invalid,
  notFound,
  unauthorized,
  type Actor,
  type ImpactMetric,
  type InputOf,
  type MetricChange,
  type RequestContext,
  type RoiChange,
  type RoiInput,
  type RoiRecord,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { metricCheckStream } from './metric-check.decider';
import { OutcomeRepository, type OutcomeFields, type OutcomeKind } from './outcome.repository';
import { toMetricView, toRoiView, type OutcomeByKind } from './outcome.view';

const MAX_RECORDS_OF_A_KIND = 500;

/** A learner's metrics and ROI records. They are business figures, and so are in no event. */
@Injectable()
export class OutcomeService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: OutcomeRepository,
    private readonly tombstones: TombstoneRepository,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async listMetrics(learnerId: string): Promise<ImpactMetric[]> {
    return (await this.repository.listByLearner(learnerId, 'metric')).map(toMetricView);
  }

  async listRoiRecords(learnerId: string): Promise<RoiRecord[]> {
    return (await this.repository.listByLearner(learnerId, 'roi')).map(toRoiView);
  }

  async createMetric(
    { metric, publishedIds }: InputOf<'progress.add-metric'>,
    actor: Actor,
  ): Promise<ImpactMetric> {
    requirePublishedModules(metric, publishedIds);
    const fields: OutcomeFields<'metric'> = {
      label: null,
      baselineValue: null,
      currentValue: null,
      attributedModules: [],
      ...metric,
      verificationStatus: 'self_reported',
    };
    return toMetricView(await this.create('metric', fields, actor));
  }

  async createRoiRecord(input: RoiInput, actor: Actor): Promise<RoiRecord> {
    const fields: OutcomeFields<'roi'> = {
      label: null,
      timeInvested: null,
      actualReturn: null,
      calculationMethod: 'learning_time',
      ...input,
    };
    return toRoiView(await this.create('roi', fields, actor));
  }

  /** A real change also takes back a verification. Saving it as it is does nothing. */
  async updateMetric(
    { id, changes, publishedIds }: InputOf<'progress.change-metric'>,
    actor: Actor,
  ): Promise<ImpactMetric> {
    // A credit stays when its module is deleted, or its course is closed to the learner.
    const before = (await this.listMetrics(actor.id)).find((each) => each.id === id);
    requirePublishedModules(changes, [...publishedIds, ...(before?.attributedModules ?? [])]);
    const metric = await this.repository.update(
      { id, learnerId: actor.id, kind: 'metric' },
      { changes, resets: { verificationStatus: 'self_reported' }, day: this.today(actor) },
    );
    return toMetricView(this.confirmWrite(actor.id, metric));
  }

  async updateRoiRecord(id: string, changes: RoiChange, actor: Actor): Promise<RoiRecord> {
    const record = await this.repository.update(
      { id, learnerId: actor.id, kind: 'roi' },
      { changes, resets: {}, day: this.today(actor) },
    );
    return toRoiView(this.confirmWrite(actor.id, record));
  }

  async delete(kind: OutcomeKind, id: string, actor: Actor): Promise<void> {
    this.confirmWrite(actor.id, await this.repository.delete({ id, learnerId: actor.id, kind }));
  }

  verifyMetric(
    { id, verified, revision }: InputOf<'progress.verify-metric'>,
    context: RequestContext,
  ): Promise<ImpactMetric> {
    return this.db.transaction(async () => {
      const learnerId = await this.repository.findLearnerId(id);
      if (!learnerId) throw notFound('Record');
      await this.store.execute(
        metricCheckStream(learnerId, id),
        { learnerId, metricId: id, verified },
        context,
      );

      const saved = await this.repository.setVerificationStatus(
        { id, learnerId, kind: 'metric' },
        verified ? 'verified' : 'self_reported',
      );
      const metric = toMetricView(this.confirmWrite(learnerId, saved));
      if (revision && revision !== metric.revision) {
        throw conflict('stale_version', 'The learner has edited this metric. Look at it again.');
      }
      return metric;
    });
  }

  private create<Kind extends OutcomeKind>(
    kind: Kind,
    fields: OutcomeFields<Kind>,
    actor: Actor,
  ): Promise<OutcomeByKind[Kind]> {
    const learnerId = actor.id;
    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      if (await this.tombstones.isErased(learnerId)) throw unauthorized();
      const existing = await this.repository.listByLearner(learnerId, kind);
      if (existing.length >= MAX_RECORDS_OF_A_KIND) {
        throw conflict(
          'too_many_records',
          `You can keep ${MAX_RECORDS_OF_A_KIND}. Delete one first.`,
        );
      }

      const key = { id: randomUUID(), learnerId, kind };
      const record = await this.repository.create(key, fields, this.today(actor), this.clock.now());
      return this.confirmWrite(learnerId, record);
    });
  }

  /**
   * Tells the learner's open pages of a write, or refuses if it found no record. Someone else's
   * record and one that does not exist get the same answer.
   */
  private confirmWrite<Outcome>(learnerId: string, written: Outcome | undefined): Outcome {
    if (!written) throw notFound('Record');
    this.live.notify(learnerId, { type: 'outcomes' });
    return written;
  }

  private today(actor: Actor): string {
    return learnerDay(this.clock.now(), actor);
  }
}

function requirePublishedModules(
  { attributedModules }: MetricChange,
  publishedIds: string[],
): void {
  const unknownId = attributedModules?.find((id) => !publishedIds.includes(id));
  if (unknownId) throw invalid({ attributedModules: `"${unknownId}" is not in the course` });
}
