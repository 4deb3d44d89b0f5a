import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { StaffQuestionRepository } from './staff-question.repository';

@Exporter()
export class StaffQuestionExporter implements Exporter {
  constructor(private readonly questions: StaffQuestionRepository) {}

  async export({ userId }: DataSubject): Promise<Records> {
    const all = await this.questions.listByLearner(userId);
    return {
      questionsToStaff: all.map(({ askedAt, courseId, place, asker, question, replies }) => ({
        askedAt,
        courseId,
        place,
        asker,
        question,
        replies: replies.map(({ text, at }) => ({ text, at })),
      })),
    };
  }
}
