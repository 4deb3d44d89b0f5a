import type { CallRequest, CriterionComment, ModelFeedback } from '@academy/contracts';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { addTokens, ModelClient, type ModelResult } from '../model/model.client';
import { anonymise } from '../privacy/anonymise';
import { TombstoneRepository } from '../privacy/tombstone.repository';
import { english } from '../search/english';
import { buildFeedbackPrompt } from './feedback-prompt';
import { FeedbackRepository } from './feedback.repository';
import { ModelUseService } from './model-use.service';
import { readComment } from './read-comment';
import { toWrittenAnswers } from './written-answers';

type FeedbackCall = CallRequest<'mentor.give-feedback'>;

/** Such as "bill", which is not the learner's name where it has no capital. */
const isOrdinary = (word: string) => word === word.toLowerCase() && english().count(word) > 0;

/** Has a model comment on each criterion. Nothing that it writes reaches the learner's progress. */
@Injectable()
export class FeedbackService {
  constructor(
    private readonly db: Database,
    private readonly repository: FeedbackRepository,
    private readonly tombstones: TombstoneRepository,
    private readonly uses: ModelUseService,
    private readonly model: ModelClient,
    private readonly clock: Clock,
  ) {}

  /** The whole of it is one use of the allowance. It replaces earlier feedback only when it is whole. */
  async give(request: FeedbackCall): Promise<ModelFeedback> {
    const { courseId, moduleId, sectionId, workVersion } = request.input;
    const learnerId = request.actor.id;
    const id = await this.uses.begin({ purpose: 'feedback', courseId }, request);
    request.emit({ type: 'start' });

    const { comments, result } = await this.commentOnEach(request);
    await this.uses.finish(id, result, request);

    const feedback = { workVersion, comments, at: this.clock.now().toISOString() };
    if (result.outcome !== 'answered') return feedback;
    await this.db.transaction(async () => {
      await this.db.lock(learnerId);
      if (await this.tombstones.isErased(learnerId)) return;
      await this.repository.save({ learnerId, moduleId, sectionId }, feedback);
    });
    return feedback;
  }

  private async commentOnEach({ input, emit, stopped, requestId }: FeedbackCall) {
    const { exercise, learner } = input;
    const written = toWrittenAnswers(exercise.fields, input.answers);
    const ownWords = written.flatMap(({ passages }) => passages);
    const anonymous = written.map(({ label, passages }) => ({
      label,
      passages: [anonymise(passages.join(' '), learner, isOrdinary)],
    }));
    const listener = {
      onText: () => undefined,
      stopped,
      requestId,
      learnerText: ownWords.join(' '),
    };

    const comments: CriterionComment[] = [];
    let result: Omit<ModelResult, 'text'> = { outcome: 'answered', tokens: null };
    for (const { id, criterion, sectionId = input.sectionId } of exercise.rubric) {
      const prompt = buildFeedbackPrompt(exercise, anonymous, criterion);
      const reply = await this.model.complete(prompt, listener);
      result = { ...reply, tokens: addTokens(result.tokens, reply.tokens) };
      if (reply.outcome !== 'answered') break;

      const comment = {
        criterionId: id,
        criterion,
        sectionId,
        ...readComment(reply.text, ownWords),
      };
      comments.push(comment);
      emit({ type: 'comment', ...comment });
    }
    return { comments, result };
  }
}
