import {
  type Actor,
  conflict,
  type ModelRequested,
  Refusal,
  type RequestContext,
  unauthorized,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { exchangeStream } from '../exchanges/exchange.decider';
import { ModelFailureRepository } from '../model/model-failure.repository';
import { ModelClient, type ModelResult } from '../model/model.client';
import { TombstoneRepository } from '../privacy/tombstone.repository';
import { ModelQuotaService } from '../usage/model-quota.service';

const LIMIT_MESSAGES = {
  learner_limit: "You have used today's allowance of the model. It starts again tomorrow.",
  academy_limit: "The academy has used today's allowance of the model. Try again tomorrow.",
};

/** One use of the model outside the chat, from the allowance to the record of how it ended. */
@Injectable()
export class ModelUseService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly tombstones: TombstoneRepository,
    private readonly quota: ModelQuotaService,
    private readonly model: ModelClient,
    private readonly failures: ModelFailureRepository,
    private readonly clock: Clock,
  ) {}

  /** Takes one use from the day's allowances, and gives its id. */
  begin(
    use: Pick<ModelRequested, 'purpose' | 'courseId'>,
    context: RequestContext<Actor>,
  ): Promise<string> {
    if (!this.model.isConfigured) throw conflict('no_model', 'This academy has no model.');
    const learnerId = context.actor.id;
    const day = learnerDay(this.clock.now(), context.actor);

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      if (await this.tombstones.isErased(learnerId)) throw unauthorized();
      const limit = await this.quota.findReachedLimit(learnerId, day);
      if (limit) throw new Refusal(429, limit, LIMIT_MESSAGES[limit]);

      const requested = { exchangeId: randomUUID(), learnerId, day, ...use };
      const stream = exchangeStream(requested.exchangeId, learnerId);
      await this.store.execute(stream, { type: 'request-model', requested }, context);
      return requested.exchangeId;
    });
  }

  /** Throws if the model failed, which gives the learner their use back. */
  async finish(
    exchangeId: string,
    { outcome, tokens, reason }: Omit<ModelResult, 'text'>,
    context: RequestContext<Actor>,
  ): Promise<void> {
    const stream = exchangeStream(exchangeId, context.actor.id);
    await this.store.execute(stream, { type: 'finish', outcome, tokens }, context);
    if (reason) await this.failures.record(reason);
    if (outcome === 'failed') {
      throw new Refusal(502, 'model_failed', 'The model did not answer. Please try again.');
    }
  }
}
