import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { eventDay } from './event-day';
import { QuestionRepository } from './question.repository';

/** Answers can change until an attempt is graded, so they are counted only then. */
@Projection()
export class QuestionProjection implements Projection {
  readonly name = 'attempts';
  readonly version = 1;
  readonly tables = ['admin.attempts', 'admin.question_counts'];

  constructor(private readonly questions: QuestionRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.attempt-started.v1': ({ data }) =>
      this.questions.createAttempt(
        data.attemptId,
        Object.fromEntries(
          data.questions.map((each) => [each.id, each.type ? true : each.correctAnswer]),
        ),
      ),
    'academy.progress.question-answered.v1': ({ data }) =>
      this.questions.saveAnswer(data.attemptId, data.questionId, data.option),
    'academy.progress.answer-saved.v1': ({ data }) =>
      this.questions.saveAnswer(data.attemptId, data.questionId, data.correct),
    'academy.progress.answer-cleared.v1': ({ data }) =>
      this.questions.saveAnswer(data.attemptId, data.questionId, false),
    'academy.progress.attempt-graded.v1': (event) =>
      this.questions.countAttempt(event.data.attemptId, event.data.moduleId, eventDay(event)),
  };
}
