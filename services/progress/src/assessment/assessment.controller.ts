import { notFound, type CallRequest } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall, Clock, Database, LiveUpdates, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { assessment } from './assessment.decider';
import { sittingsOf } from './assessment.projection';
import { QUESTIONS } from './questions';
import { resultsOf } from './assessment.view';

@Controller()
export class AssessmentController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly clock: Clock,
    private readonly live: LiveUpdates,
  ) {}

  @HandleCall('progress.assessment')
  async read({ actor }: CallRequest<'progress.assessment'>) {
    const questions = QUESTIONS.map(({ correctAnswer, ...asked }) => asked);
    return { questions, latest: await this.latest(actor.id) };
  }

  @HandleCall('progress.assess')
  assess(request: CallRequest<'progress.assess'>) {
    const learnerId = request.actor.id;
    const name = `assessment-${learnerId}`;
    const stream = { name, decider: assessment, owner: learnerId, lastEventOnly: true };
    const day = learnerDay(this.clock.now(), request.actor);

    return this.db.transaction(async () => {
      await this.store.execute(stream, { learnerId, day, answers: request.input.answers }, request);
      this.live.tell(learnerId, { type: 'assessment' });

      const result = await this.latest(learnerId);
      if (!result) throw notFound('Result');
      return result;
    });
  }

  private async latest(learnerId: string) {
    return resultsOf(await sittingsOf(this.db, learnerId))[0] ?? null;
  }
}
