import {
  notFound,
  type Actor,
  type ChatMessage,
  type Rating,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { exchangeStream } from '../exchanges/exchange.decider';
import { GapService } from '../gaps/gap.service';
import { TurnRepository, type RatedTurn } from './turn.repository';

const TURNS_SHOWN = 100;

function toChatMessages({
  question,
  answer: { message, ...answer },
  rating,
}: RatedTurn): ChatMessage[] {
  return [
    { role: 'user', id: `${answer.id}-question`, content: question, timestamp: answer.timestamp },
    { role: 'assistant', ...answer, content: message, rating },
  ];
}

@Injectable()
export class ConversationService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly turns: TurnRepository,
    private readonly gaps: GapService,
    private readonly live: LiveUpdatesService,
  ) {}

  async listMessages(learnerId: string, courseId: string): Promise<ChatMessage[]> {
    const turns = await this.turns.listLatest(learnerId, courseId, TURNS_SHOWN);
    return turns.flatMap(toChatMessages);
  }

  async clear(learnerId: string, courseId: string): Promise<void> {
    await this.turns.deleteConversation(learnerId, courseId);
    this.live.notify(learnerId, { type: 'mentor' });
  }

  /** A thumbs down shows the question to admins as a gap, until it is taken back. */
  rate(id: string, rating: Rating | null, context: RequestContext<Actor>): Promise<void> {
    const learnerId = context.actor.id;

    return this.db.transaction(async () => {
      const command = { type: 'rate', learnerId, rating } as const;
      const { state } = await this.store.execute(exchangeStream(id, learnerId), command, context);
      const question = await this.turns.findAnonymousQuestion(learnerId, id);
      if (question === undefined) throw notFound('Message');

      if (rating === 'down') await this.gaps.add(id, learnerId, question);
      else if (!state?.isGap) await this.gaps.remove(id);
      this.live.notify(learnerId, { type: 'mentor' });
    });
  }
}
