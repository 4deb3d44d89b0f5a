import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { QuizAttemptEntity } from './quiz-attempt.entity';

type AttemptKey = Omit<QuizAttemptEntity, 'passedAttemptId'>;

@Injectable()
export class QuizAttemptRepository {
  constructor(private readonly db: Database) {}

  findLatest(learnerId: string, moduleId: string): Promise<QuizAttemptEntity | null> {
    return this.db.repository(QuizAttemptEntity).findOneBy({ learnerId, moduleId });
  }

  listLatest(learnerId: string): Promise<QuizAttemptEntity[]> {
    return this.db.repository(QuizAttemptEntity).findBy({ learnerId });
  }

  async saveLatest({ learnerId, moduleId, attemptId }: AttemptKey): Promise<void> {
    await this.db
      .repository(QuizAttemptEntity)
      .upsert({ learnerId, moduleId, attemptId }, ['learnerId', 'moduleId']);
  }

  async savePass({ learnerId, moduleId, attemptId }: AttemptKey): Promise<void> {
    await this.db
      .repository(QuizAttemptEntity)
      .update({ learnerId, moduleId }, { passedAttemptId: attemptId });
  }
}
