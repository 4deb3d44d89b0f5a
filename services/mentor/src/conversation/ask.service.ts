import {
  unauthorized,
  type CallRequest,
  type ChatAnswer,
  type QuestionAsked,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { answerLocally } from '../answers/answer-locally';
import type { LessonRef, LocalAnswer } from '../answers/local-answer';
import { QuestionContext } from '../answers/question-context';
import { CourseIndexService } from '../course/course-index.service';
import { exchangeStream } from '../exchanges/exchange.decider';
import { GapService } from '../gaps/gap.service';
import { ModelFailureRepository } from '../model/model-failure.repository';
import { ModelClient } from '../model/model.client';
import type { Prompt } from '../model/prompt';
import { anonymise } from '../privacy/anonymise';
import { TombstoneRepository } from '../privacy/tombstone.repository';
import { ModelQuotaService } from '../usage/model-quota.service';
import { buildPrompt } from './build-prompt';
import { keepGrounded } from './keep-grounded';
import { TurnRepository } from './turn.repository';

const TURNS_REMEMBERED = 3;

type AskRequest = CallRequest<'mentor.ask'>;

const isCapitalised = (word: string) => /^\p{Lu}\p{Ll}/u.test(word);

/** Answers a question from the course, and has a model rewrite the answer if there is one. */
@Injectable()
export class AskService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly courseIndexes: CourseIndexService,
    private readonly turns: TurnRepository,
    private readonly tombstones: TombstoneRepository,
    private readonly gaps: GapService,
    private readonly quota: ModelQuotaService,
    private readonly model: ModelClient,
    private readonly failures: ModelFailureRepository,
    private readonly live: LiveUpdatesService,
    private readonly clock: Clock,
  ) {}

  /** The local answer is saved before a model is asked, so even a crash leaves an answer. */
  async ask(request: AskRequest): Promise<ChatAnswer> {
    const { actor, input, emit } = request;
    const courseIndex = await this.courseIndexes.getCurrent(input.course.id);
    const earlierTurns = await this.turns.listLatest(actor.id, input.course.id, TURNS_REMEMBERED);

    // The search stays here, so it may keep a name such as Price. Elsewhere a capital makes it a name.
    const isCourseWord = (word: string) => courseIndex.hasWord(word.toLowerCase());
    const searchText = anonymise(input.question, input.learner, isCourseWord);
    const anonymous = anonymise(
      input.question,
      input.learner,
      (word) => isCourseWord(word) && !isCapitalised(word),
    );

    const thread = earlierTurns.findLast((turn) => turn.thread)?.thread ?? null;
    const questionContext = new QuestionContext(
      courseIndex,
      { ...input, question: searchText },
      actor,
      thread,
    );
    const localAnswer = await answerLocally(questionContext);
    const { answer, useModel } = await this.saveTurn(localAnswer, anonymous, request);

    emit({ type: 'start', id: answer.id });
    if (useModel) {
      const prompt = buildPrompt(anonymous, questionContext, localAnswer, earlierTurns);
      return this.rewriteWithModel(answer, prompt, localAnswer.groundedLessons, request);
    }
    emit({ type: 'text', text: answer.message });
    return answer;
  }

  private saveTurn(localAnswer: LocalAnswer, anonymous: string, request: AskRequest) {
    const { groundingTexts, groundedLessons, thread, isGap, ...shown } = localAnswer;
    const learnerId = request.actor.id;
    const id = randomUUID();
    const now = this.clock.now();
    const day = learnerDay(now, request.actor);

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      if (await this.tombstones.isErased(learnerId)) throw unauthorized();

      const wantsModel = this.model.isConfigured && groundingTexts.length > 0;
      const fallback = wantsModel ? await this.quota.findReachedLimit(learnerId, day) : null;
      const useModel = wantsModel && !fallback;
      const asked: QuestionAsked = {
        exchangeId: id,
        learnerId,
        courseId: request.input.course.id,
        day,
        source: useModel ? 'model' : shown.source,
        fallback,
        isGap,
        moduleIds: [...new Set(shown.citations.map(({ moduleId }) => moduleId))],
      };
      await this.store.execute(exchangeStream(id, learnerId), { type: 'ask', asked }, request);

      const answer = {
        id,
        ...shown,
        isGap,
        place: request.input.place,
        fallback,
        stopped: false,
        timestamp: now.toISOString(),
      };
      await this.turns.create(learnerId, {
        question: request.input.question,
        anonymous,
        answer,
        thread,
      });
      if (isGap) await this.gaps.add(id, learnerId, anonymous);
      this.live.notify(learnerId, { type: 'mentor' });
      return { answer, useModel };
    });
  }

  private async rewriteWithModel(
    saved: ChatAnswer,
    prompt: Prompt,
    given: LessonRef[],
    request: AskRequest,
  ) {
    const { actor, emit, stopped, requestId } = request;
    const onText = (text: string) => {
      emit({ type: 'text', text });
    };
    const { text, outcome, tokens, reason } = await this.model.complete(prompt, {
      onText,
      stopped,
      requestId,
    });

    const answer: ChatAnswer = { ...saved, stopped: outcome === 'stopped' };
    if (outcome === 'failed') {
      answer.fallback = 'model_failed';
    } else if (text) {
      Object.assign(answer, keepGrounded({ message: text, citations: saved.citations }, given));
      answer.source = 'model';
    }

    await this.db.transaction(async () => {
      const command = { type: 'finish', outcome, tokens } as const;
      await this.store.execute(exchangeStream(answer.id, actor.id), command, request);
      await this.turns.replaceAnswer(answer);
      this.live.notify(actor.id, { type: 'mentor' });
    });
    if (reason) await this.failures.record(reason);
    return answer;
  }
}
