import { notFound, type CallRequest, type ChatMessage } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Gaps } from '../gaps/gap.service';
import { streamOf } from '../exchanges/exchange.decider';
import { Turns } from './turn.repository';

const TURNS_SHOWN = 100;

@Controller()
export class ConversationController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly turns: Turns,
    private readonly gaps: Gaps,
  ) {}

  @HandleCall('mentor.messages')
  async messages({ actor }: CallRequest<'mentor.messages'>) {
    const turns = await this.turns.latest(actor.id, TURNS_SHOWN);
    return turns.flatMap(({ question, answer: { message, ...answer }, rating }): ChatMessage[] => [
      { role: 'user', id: `${answer.id}-question`, content: question, timestamp: answer.timestamp },
      { role: 'assistant', ...answer, content: message, rating },
    ]);
  }

  @HandleCall('mentor.clear')
  clear({ actor }: CallRequest<'mentor.clear'>) {
    return this.turns.clear(actor.id);
  }

  @HandleCall('mentor.rate')
  rate(request: CallRequest<'mentor.rate'>) {
    const { id, rating } = request.input;
    const learnerId = request.actor.id;

    return this.db.transaction(async () => {
      const command = { type: 'rate', learnerId, rating } as const;
      const { state } = await this.store.execute(streamOf(id, learnerId), command, request);
      const question = await this.turns.anonymous(learnerId, id);
      if (question === undefined) throw notFound('Message');

      if (rating === 'down') await this.gaps.add(id, learnerId, question);
      else if (!state?.isGap) await this.gaps.remove(id);
      this.turns.changed(learnerId);
    });
  }
}
