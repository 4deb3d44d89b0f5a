import { invalid, MAIN_COURSE_ID, type AssessmentCompleted, type Course } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { isDeepStrictEqual } from 'node:util';
import { editionOf } from './edition';

interface Submission {
  learnerId: string;
  course: Pick<Course, 'id' | 'skills' | 'assessment'>;
  day: string;
  answers: Record<string, unknown>;
}

/** One learner's skill assessments in one course. */
export const assessmentDecider: Decider<
  Partial<AssessmentCompleted['data']>,
  Submission,
  AssessmentCompleted
> = {
  initial: {},

  decide({ learnerId, course, day, answers }, last) {
    const { questions } = course.assessment;
    for (const { id, options } of questions) {
      const problem = findAnswerProblem(answers[id], options);
      if (problem) throw invalid({ [`answers.${id}`]: problem });
    }

    const right = questions.filter(({ id, correctAnswer }) => answers[id] === correctAnswer);
    const skills = course.skills
      .map(({ id, name }) => ({
        skill: id,
        name,
        right: right.filter(({ skill }) => skill === id).length,
        asked: questions.filter(({ skill }) => skill === id).length,
      }))
      .filter(({ asked }) => asked > 0);
    const edition = editionOf(questions);
    // So that it is safe to send again when the answer was lost.
    if (day === last.day && edition === last.edition && isDeepStrictEqual(skills, last.skills)) {
      return [];
    }

    const score = Math.round((100 * right.length) / questions.length);
    const number = (last.number ?? 0) + 1;
    const data = { learnerId, courseId: course.id, day, number, edition, score, skills };
    return [{ type: 'academy.progress.assessment-completed.v1', data }];
  },

  evolve: (_, { data }) => data,
};

function findAnswerProblem(answer: unknown, options: readonly string[]): string | undefined {
  if (answer === undefined) return 'Is required';
  const isOption = options.some((_, index) => index === answer);
  return isOption ? undefined : `Must be a whole number from 0 to ${options.length - 1}`;
}

export const assessmentStream = (learnerId: string, courseId: string) => ({
  name:
    courseId === MAIN_COURSE_ID ? `assessment-${learnerId}` : `assessment-${learnerId}-${courseId}`,
  decider: assessmentDecider,
  owner: learnerId,
  lastEventOnly: true,
});
