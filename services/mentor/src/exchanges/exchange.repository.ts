import type { ModelFinished, ModelRequested, QuestionAsked, Rating } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class ExchangeRepository {
  constructor(private readonly db: Database) {}

  async create(question: QuestionAsked, askedAt: string): Promise<void> {
    const { exchangeId, learnerId, courseId, day, source, fallback, isGap } = question;
    await this.db.query(
      `insert into mentor.exchanges (id, learner_id, day, asked_at, source, fallback, is_gap, course_id)
       values ($1, $2, $3, $4, $5, $6, $7, $8)`,
      [exchangeId, learnerId, day, askedAt, source, fallback, isGap, courseId],
    );
  }

  async createModelRequest(request: ModelRequested, askedAt: string): Promise<void> {
    const { exchangeId, learnerId, courseId, day, purpose } = request;
    await this.db.query(
      `insert into mentor.exchanges (id, learner_id, day, asked_at, source, is_gap, course_id, purpose)
       values ($1, $2, $3, $4, 'model', false, $5, $6)`,
      [exchangeId, learnerId, day, askedAt, courseId, purpose],
    );
  }

  async saveOutcome({ exchangeId, outcome, tokens }: ModelFinished): Promise<void> {
    await this.db.query(
      `update mentor.exchanges set outcome = $2, prompt_tokens = $3, completion_tokens = $4
       where id = $1`,
      [exchangeId, outcome, tokens?.prompt, tokens?.completion],
    );
  }

  async saveRating(exchangeId: string, rating: Rating | null): Promise<void> {
    await this.db.query('update mentor.exchanges set rating = $2 where id = $1', [
      exchangeId,
      rating,
    ]);
  }
}
