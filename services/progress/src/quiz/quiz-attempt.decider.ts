import {
  conflict,
  invalid,
  isCorrect,
  notFound,
  type QuestionAnswer,
  type AttemptEvent,
  type EventOf,
  type Grade,
  type QuizAnswer,
  type QuizSnapshot,
  type ShownQuestion,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { isDeepStrictEqual } from 'node:util';
import type { Outline } from '../outlines/outline';
import { drawQuestions } from './draw-questions';
import { readAnswer } from './read-answer';
import { withShuffledOptions } from './shuffle-options';

export type AttemptAction =
  | {
      type: 'start';
      attemptId: string;
      module: Outline;
      sectionsDone: string[];
      attemptsLeft: number | null;
      seed: string;
    }
  // `typedBefore` is the question's last typed answer, which no event has.
  | { type: 'answer'; questionId: string; answer: QuizAnswer; typedBefore?: QuestionAnswer }
  | { type: 'submit' }
  | { type: 'grade-if-expired' };

export type AttemptCommand = AttemptAction & { learnerId: string; now: Date; day: string };

interface GivenAnswer {
  /** Null if it was typed. */
  chosen: number | number[] | null;
  correct: boolean;
}

export interface Attempt extends QuizSnapshot {
  attemptId: string;
  learnerId: string;
  moduleId: string;
  courseId: string;
  answers: ReadonlyMap<string, GivenAnswer>;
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
      return decideAnswer(command, attempt, data);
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
      case 'academy.progress.question-answered.v1': {
        if (!attempt) return null;
        const correct = isCorrect(findQuestion(attempt, data.questionId), data.option);
        return withAnswer(attempt, data.questionId, { chosen: data.option, correct });
      }
      case 'academy.progress.answer-saved.v1': {
        const answer = { chosen: data.indexes, correct: data.correct };
        return attempt && withAnswer(attempt, data.questionId, answer);
      }
      case 'academy.progress.answer-cleared.v1':
        return attempt && withAnswer(attempt, data.questionId, null);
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
  const { attemptId, learnerId, now, day, sectionsDone, attemptsLeft, seed } = command;
  const { moduleId, courseId, quiz, sectionIds, sectionTitles } = command.module;

  if (!quiz) throw notFound('Quiz');
  if (attemptsLeft === 0) {
    throw conflict(
      'no_attempts_left',
      'You have used all your attempts at this quiz. Ask the course’s staff for another.',
    );
  }
  if (!sectionIds.every((id) => sectionsDone.includes(id))) {
    throw conflict('quiz_locked', 'Complete every section to unlock the quiz.');
  }

  const snapshot: QuizSnapshot = {
    questions: drawQuestions(quiz, seed).map((question) => ({
      ...withShuffledOptions(question, quiz, seed),
      sectionId: question.sectionId,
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

function decideAnswer(
  { questionId, answer: input, typedBefore }: Extract<AttemptAction, { type: 'answer' }>,
  attempt: Attempt,
  about: Omit<EventOf<'academy.progress.answer-cleared.v1'>['data'], 'questionId'>,
): AttemptEvent[] {
  const question = findQuestion(attempt, questionId);
  const answer = readAnswer(question, input);
  const before = attempt.answers.get(questionId);
  const isUnchanged = before
    ? isDeepStrictEqual(answer, before.chosen ?? typedBefore)
    : answer === null;
  if (isUnchanged) return [];

  const data = { ...about, questionId };
  if (answer === null) return [{ type: 'academy.progress.answer-cleared.v1', data }];
  if (question.type === undefined && typeof answer === 'number') {
    return [{ type: 'academy.progress.question-answered.v1', data: { ...data, option: answer } }];
  }
  // Each change is an event, even from wrong to wrong: a learner can count their events.
  const indexes = Array.isArray(answer) ? answer : null;
  const correct = isCorrect(question, answer);
  return [{ type: 'academy.progress.answer-saved.v1', data: { ...data, indexes, correct } }];
}

export function findQuestion({ questions }: Attempt, questionId: string): ShownQuestion {
  const question = questions.find(({ id }) => id === questionId);
  if (!question) throw notFound('Question');
  return question;
}

function withAnswer(attempt: Attempt, questionId: string, answer: GivenAnswer | null): Attempt {
  const answers = new Map(attempt.answers);
  if (answer) answers.set(questionId, answer);
  else answers.delete(questionId);
  return { ...attempt, answers };
}

/** A question with no answer is missed. */
export const isAnsweredRight = ({ answers }: Attempt, questionId: string) =>
  answers.get(questionId)?.correct ?? false;

function calculateScore(attempt: Attempt): Omit<Grade, 'timedOut'> {
  const { questions, passingScore } = attempt;
  const right = questions.filter(({ id }) => isAnsweredRight(attempt, id));
  const score = Math.round((100 * right.length) / questions.length);
  return { score, passed: score >= passingScore };
}
