import {
  conflict,
  invalid,
  notFound,
  type AttemptEvent,
  type Grade,
  type Question,
  type QuizSnapshot,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import type { Outline } from '../outlines/outline';
import { withShuffledOptions } from './shuffle-options';

export type AttemptAction =
  | { type: 'start'; attemptId: string; module: Outline; sectionsDone: string[]; seed: string }
  | { type: 'answer'; questionId: string; option: number }
  | { type: 'submit' }
  | { type: 'grade-if-expired' };

export type AttemptCommand = AttemptAction & { learnerId: string; now: Date; day: string };

export interface Attempt extends QuizSnapshot {
  attemptId: string;
  learnerId: string;
  moduleId: string;
  courseId: string;
  answers: ReadonlyMap<string, number>;
  grade?: Grade;
}

export const quizAttemptDecider: Decider<Attempt | null, AttemptCommand, AttemptEvent> = {
  initial: null,

  decide(command, attempt) {
    const { learnerId, now, day } = command;
    if (command.type === 'start') return attempt ? [] : [startAttempt(command)];

    // Someone else's attempt is indistinguishable from none.
    if (attempt?.learnerId !== learnerId) throw notFound('Quiz attempt');
    const { attemptId, moduleId, courseId } = attempt;
    const data = { attemptId, learnerId, moduleId, courseId, day };
    const timedOut = now >= new Date(attempt.expiresAt);

    if (command.type === 'answer') {
      if (attempt.grade || timedOut) throw conflict('attempt_closed', 'This attempt is over.');
      const { questionId, option } = command;
      checkAnswer(attempt, questionId, option);
      if (attempt.answers.get(questionId) === option) return [];
      return [
        { type: 'academy.progress.question-answered.v1', data: { ...data, questionId, option } },
      ];
    }

    if (attempt.grade || (command.type === 'grade-if-expired' && !timedOut)) return [];
    if (!timedOut && attempt.answers.size === 0) {
      throw invalid({ answers: 'Answer at least one question first' });
    }
    return [
      {
        type: 'academy.progress.attempt-graded.v1',
        data: { ...data, ...calculateScore(attempt), timedOut },
      },
    ];
  },

  evolve(attempt, { type, data }) {
    switch (type) {
      case 'academy.progress.attempt-started.v1':
        return { ...data, answers: new Map() };
      case 'academy.progress.question-answered.v1':
        return (
          attempt && {
            ...attempt,
            answers: new Map(attempt.answers).set(data.questionId, data.option),
          }
        );
      case 'academy.progress.attempt-graded.v1':
        return (
          attempt && {
            ...attempt,
            grade: { score: data.score, passed: data.passed, timedOut: data.timedOut },
          }
        );
    }
  },
};

export const quizAttemptStream = (learnerId: string, attemptId: string) => ({
  name: quizAttemptStreamName(attemptId),
  decider: quizAttemptDecider,
  owner: learnerId,
});

export const quizAttemptStreamName = (attemptId: string) => `attempt-${attemptId}`;

function startAttempt(command: Extract<AttemptCommand, { type: 'start' }>): AttemptEvent {
  const { attemptId, learnerId, now, day, sectionsDone, seed } = command;
  const { moduleId, courseId, quiz, sectionIds, sectionTitles } = command.module;

  if (!quiz) throw notFound('Quiz');
  if (!sectionIds.every((id) => sectionsDone.includes(id))) {
    throw conflict('quiz_locked', 'Complete every section to unlock the quiz.');
  }

  const snapshot: QuizSnapshot = {
    questions: quiz.questions.map((question) => ({
      ...withShuffledOptions(question, quiz, seed),
      sectionTitle: sectionTitles[sectionIds.indexOf(question.sectionId ?? '')] ?? null,
    })),
    passingScore: quiz.passingScore,
    expiresAt: new Date(now.getTime() + quiz.timeLimit * 60_000).toISOString(),
  };
  return {
    type: 'academy.progress.attempt-started.v1',
    data: { attemptId, learnerId, moduleId, courseId, day, ...snapshot },
  };
}

function checkAnswer({ questions }: Attempt, questionId: string, option: number): void {
  const question = questions.find(({ id }) => id === questionId);
  if (!question) throw notFound('Question');
  checkOption(question, option);
}

export function checkOption({ options }: Question, option: number): void {
  if (option >= options.length)
    throw invalid({ option: `Must be from 0 to ${options.length - 1}` });
}

function calculateScore({ questions, answers, passingScore }: Attempt): Omit<Grade, 'timedOut'> {
  const right = questions.filter(({ id, correctAnswer }) => answers.get(id) === correctAnswer);
  const score = Math.round((100 * right.length) / questions.length);
  return { score, passed: score >= passingScore };
}
