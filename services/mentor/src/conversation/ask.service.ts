import { unauthorized, type CallRequest, type ChatAnswer } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall, Clock, Database, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { draftAnswer } from '../answers/answer-locally';
import type { Draft } from '../answers/local-answer';
import { Visit } from '../answers/question-context';
import { Libraries } from '../course/course-index.service';
import { Gaps } from '../gaps/gap.service';
import { Model } from '../model/model.client';
import { ModelFailuresRepository } from '../model/model-failure.repository';
import { promptOf, type Prompt } from '../model/prompt';
import { Allowances } from '../usage/model-quota.service';
import { streamOf } from '../exchanges/exchange.decider';
import { anonymous } from '../privacy/anonymise';
import { isErased } from '../privacy/tombstone.projection';
import { Turns } from './turn.repository';

const TURNS_REMEMBERED = 3;

@Controller()
export class AskController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly clock: Clock,
    private readonly libraries: Libraries,
    private readonly turns: Turns,
    private readonly gaps: Gaps,
    private readonly allowances: Allowances,
    private readonly model: Model,
    private readonly failures: ModelFailuresRepository,
  ) {}

  /** The quotations are saved before a model is asked, so even a crash leaves an answer. */
  @HandleCall('mentor.ask')
  async ask(request: CallRequest<'mentor.ask'>) {
    const { actor, input, emit } = request;
    const library = await this.libraries.current();
    const earlier = await this.turns.latest(actor.id, TURNS_REMEMBERED);
    const isWord = (word: string) => library.hasWord(word.toLowerCase());
    // The search stays here, so it may keep a name such as Price. Elsewhere a capital makes it a name.
    const searched = anonymous(input.question, input.student, isWord);
    const question = anonymous(
      input.question,
      input.student,
      (word) => isWord(word) && !/^\p{Lu}\p{Ll}/u.test(word),
    );

    const thread = earlier.findLast((turn) => turn.thread)?.thread ?? null;
    const visit = new Visit(library, { ...input, question: searched }, actor, thread);
    const draft = draftAnswer(visit);
    const { answer, isForModel } = await this.record(draft, question, request);

    emit({ type: 'start', id: answer.id });
    if (isForModel) return this.rewrite(answer, promptOf(question, visit, draft, earlier), request);
    emit({ type: 'text', text: answer.message });
    return answer;
  }

  private record(draft: Draft, anonymous: string, request: CallRequest<'mentor.ask'>) {
    const { grounds, thread, isGap, ...shown } = draft;
    const learnerId = request.actor.id;
    const id = randomUUID();
    const now = this.clock.now();
    const day = learnerDay(now, request.actor);

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      if (await isErased(this.db, learnerId)) throw unauthorized();

      const wantsModel = this.model.exists && grounds.length > 0;
      const fallback = wantsModel ? await this.allowances.reached(learnerId, day) : null;
      const isForModel = wantsModel && !fallback;
      const source = isForModel ? 'model' : draft.source;
      const moduleIds = [...new Set(draft.citations.map(({ moduleId }) => moduleId))];
      const fact = { exchangeId: id, learnerId, day, source, fallback, isGap, moduleIds } as const;
      await this.store.execute(streamOf(id, learnerId), { type: 'ask', asked: fact }, request);

      const answer = { id, ...shown, fallback, stopped: false, timestamp: now.toISOString() };
      await this.turns.add(learnerId, {
        question: request.input.question,
        anonymous,
        answer,
        thread,
      });
      if (isGap) await this.gaps.add(id, learnerId, anonymous);
      return { answer, isForModel };
    });
  }

  private async rewrite(quoted: ChatAnswer, prompt: Prompt, request: CallRequest<'mentor.ask'>) {
    const { actor, emit, stopped, requestId } = request;
    const onText = (text: string) => {
      emit({ type: 'text', text });
    };
    const { text, outcome, tokens, reason } = await this.model.write(prompt, {
      onText,
      stopped,
      requestId,
    });

    const answer: ChatAnswer = { ...quoted, stopped: outcome === 'stopped' };
    if (outcome === 'failed') answer.fallback = 'model_failed';
    else if (text) Object.assign(answer, { message: text, source: 'model' });

    await this.db.transaction(async () => {
      const command = { type: 'finish', outcome, tokens } as const;
      await this.store.execute(streamOf(answer.id, actor.id), command, request);
      await this.turns.replaceAnswer(actor.id, answer);
    });
    if (reason) await this.failures.add(reason);
    return answer;
  }
}
