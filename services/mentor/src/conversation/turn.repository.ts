import type { ChatAnswer, Place, Rating } from '@academy/contracts';
import { Database } from '@academy/platform';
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

export type RatedTurn = Turn & { rating: Rating | null };

/** An answer that an earlier release stored lacks these two fields. */
const ANSWER = "jsonb_build_object('isGap', is_gap, 'place', null) || answer";

@Injectable()
export class TurnRepository {
  constructor(private readonly db: Database) {}

  /** Oldest first. */
  async listLatest(learnerId: string, courseId: string, count: number): Promise<RatedTurn[]> {
    const turns = await this.db.query<RatedTurn>(
      `select question, anonymous, ${ANSWER} as answer, thread, rating
       from mentor.turns join mentor.exchanges using (id)
       where turns.learner_id = $1 and course_id = $2 order by position desc limit $3`,
      [learnerId, courseId, count],
    );
    return turns.reverse();
  }

  /** The words of a conversation that was cleared are gone, and its times and ratings are not. */
  listForExport(learnerId: string) {
    return this.db.query(
      `select asked_at as "askedAt", course_id as "courseId", question,
         answer->>'message' as answer, source, rating
       from mentor.exchanges left join mentor.turns using (id)
       where exchanges.learner_id = $1 order by asked_at, position`,
      [learnerId],
    );
  }

  async findAnonymousQuestion(learnerId: string, id: string): Promise<string | undefined> {
    const [turn] = await this.db.query<Pick<Turn, 'anonymous'>>(
      'select anonymous from mentor.turns where learner_id = $1 and id = $2',
      [learnerId, id],
    );
    return turn?.anonymous;
  }

  async findQuestion(learnerId: string, courseId: string, id: string) {
    const [turn] = await this.db.query<{ question: string; place: Place | null }>(
      `select question, answer->'place' as place from mentor.turns join mentor.exchanges using (id)
       where turns.learner_id = $1 and course_id = $2 and id = $3`,
      [learnerId, courseId, id],
    );
    return turn;
  }

  async create(learnerId: string, { question, anonymous, answer, thread }: Turn): Promise<void> {
    await this.db.query(
      `insert into mentor.turns (id, learner_id, question, anonymous, answer, thread)
       values ($1, $2, $3, $4, $5, $6)`,
      [answer.id, learnerId, question, anonymous, answer, thread],
    );
  }

  /** A turn that was cleared meanwhile stays so. */
  async replaceAnswer(answer: ChatAnswer): Promise<void> {
    await this.db.query('update mentor.turns set answer = $2 where id = $1', [answer.id, answer]);
  }

  async deleteConversation(learnerId: string, courseId: string): Promise<void> {
    await this.db.query(
      `delete from mentor.turns t using mentor.exchanges e
       where t.learner_id = $1 and e.id = t.id and e.course_id = $2`,
      [learnerId, courseId],
    );
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from mentor.turns where learner_id = $1', [learnerId]);
  }

  /** Returns how many there were. */
  async deleteByIds(ids: string[]): Promise<number> {
    const rows = await this.db.query('delete from mentor.turns where id = any($1) returning id', [
      ids,
    ]);
    return rows.length;
  }
}
