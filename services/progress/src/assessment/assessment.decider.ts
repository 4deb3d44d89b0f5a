import { invalid, SKILLS, type AssessmentCompleted } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { isDeepStrictEqual } from 'node:util';
import { QUESTIONS } from './questions';

interface Submission {
  learnerId: string;
  day: string;
  answers: Record<string, unknown>;
}

/** One learner's skill assessments. */
export const assessmentDecider: Decider<
  Partial<AssessmentCompleted['data']>,
  Submission,
  AssessmentCompleted
> = {
  initial: {},

  decide({ learnerId, day, answers }, last) {
    for (const { id, options } of QUESTIONS) {
      const problem = findAnswerProblem(answers[id], options);
      if (problem) throw invalid({ [`answers.${id}`]: problem });
    }

    const right = QUESTIONS.filter(({ id, correctAnswer }) => answers[id] === correctAnswer);
    const skills = SKILLS.map((skill) => ({
      skill,
      right: right.filter(({ category }) => category === skill).length,
      asked: QUESTIONS.filter(({ category }) => category === skill).length,
    }));
    // So that it is safe to send again when the answer was lost.
    if (day === last.day && isDeepStrictEqual(skills, last.skills)) return [];

    const score = Math.round((100 * right.length) / QUESTIONS.length);
    const data = { learnerId, day, number: (last.number ?? 0) + 1, score, skills };
    return [{ type: 'academy.progress.assessment-completed.v1', data }];
  },

  evolve: (_, { data }) => data,
};

function findAnswerProblem(answer: unknown, options: readonly string[]): string | undefined {
  if (answer === undefined) return 'Is required';
  const isOption = options.some((_, index) => index === answer);
  return isOption ? undefined : `Must be a whole number from 0 to ${options.length - 1}`;
}

export const assessmentStream = (learnerId: string) => ({
  name: `assessment-${learnerId}`,
  decider: assessmentDecider,
  owner: learnerId,
  lastEventOnly: true,
});
