import type { ChatAnswer, Rating } from '@academy/contracts';
import { Database, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { Thread } from '../answers/local-answer';

/** A question and its answer, in words. */
export interface Turn {
  question: string;
  /** The question as a model or an admin may see it. */
  anonymous: string;
  answer: ChatAnswer;
  thread: Thread | null;
}

@Injectable()
export class Turns {
  constructor(
    private readonly db: Database,
    private readonly live: LiveUpdates,
  ) {}

  /** Oldest first. */
  async latest(learnerId: string, count: number): Promise<(Turn & { rating: Rating | null })[]> {
    const turns = await this.db.query<Turn & { rating: Rating | null }>(
      `select question, anonymous, answer, thread, rating
       from mentor.turns join mentor.exchanges using (id)
       where turns.learner_id = $1 order by position desc limit $2`,
      [learnerId, count],
    );
    return turns.reverse();
  }

  async anonymous(learnerId: string, id: string): Promise<string | undefined> {
    const [turn] = await this.db.query<Pick<Turn, 'anonymous'>>(
      'select anonymous from mentor.turns where learner_id = $1 and id = $2',
      [learnerId, id],
    );
    return turn?.anonymous;
  }

  async add(learnerId: string, { question, anonymous, answer, thread }: Turn): Promise<void> {
    await this.db.query(
      `insert into mentor.turns (id, learner_id, question, anonymous, answer, thread)
       values ($1, $2, $3, $4, $5, $6)`,
      [answer.id, learnerId, question, anonymous, answer, thread],
    );
    this.changed(learnerId);
  }

  /** A turn that was cleared meanwhile stays so. */
  async replaceAnswer(learnerId: string, answer: ChatAnswer): Promise<void> {
    await this.db.query('update mentor.turns set answer = $2 where id = $1', [answer.id, answer]);
    this.changed(learnerId);
  }

  async clear(learnerId: string): Promise<void> {
    await this.db.query('delete from mentor.turns where learner_id = $1', [learnerId]);
    this.changed(learnerId);
  }

  changed(learnerId: string): void {
    this.live.tell(learnerId, { type: 'mentor' });
  }
}
