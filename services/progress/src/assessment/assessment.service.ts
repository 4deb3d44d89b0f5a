import {
  notFound,
  type Actor,
  type Assessment,
  type AssessmentAnswers,
  type AssessmentResult,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { assessmentStream } from './assessment.decider';
import { AssessmentRepository } from './assessment.repository';
import { toAssessmentResults } from './assessment.view';
import { QUESTIONS } from './questions';

@Injectable()
export class AssessmentService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: AssessmentRepository,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async get(learnerId: string): Promise<Assessment> {
    const questions = QUESTIONS.map(({ correctAnswer, ...asked }) => asked);
    const [latest = null] = await this.listResults(learnerId);
    return { questions, latest };
  }

  submit(
    { answers }: AssessmentAnswers,
    context: RequestContext<Actor>,
  ): Promise<AssessmentResult> {
    const learnerId = context.actor.id;
    const day = learnerDay(this.clock.now(), context.actor);

    return this.db.transaction(async () => {
      await this.store.execute(assessmentStream(learnerId), { learnerId, day, answers }, context);
      this.live.notify(learnerId, { type: 'assessment' });
      const [result] = await this.listResults(learnerId);
      if (!result) throw notFound('Result');
      return result;
    });
  }

  /** Newest first. */
  async listResults(learnerId: string): Promise<AssessmentResult[]> {
    return toAssessmentResults(await this.repository.listByLearner(learnerId));
  }
}
