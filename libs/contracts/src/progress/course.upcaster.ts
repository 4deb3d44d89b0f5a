import { MAIN_COURSE_ID } from '../catalogue/course-id';
import type { EventOf } from '../event';
import { defineUpcaster } from '../upcaster';
import type { Completion } from './certificate.contract';
import type { RewardEarned } from './reward.contract';

// All that learners did before there were several courses, they did in the main one.

const TYPES = [
  'academy.progress.section-completed.v1',
  'academy.progress.video-watched.v1',
  'academy.progress.quiz-score-raised.v1',
  'academy.progress.quiz-passed.v1',
  'academy.progress.module-completed.v1',
  'academy.progress.time-studied.v1',
  'academy.progress.attempt-started.v1',
  'academy.progress.question-answered.v1',
  'academy.progress.attempt-graded.v1',
  'academy.progress.certificate-revoked.v1',
  'academy.progress.certificate-reinstated.v1',
  'academy.progress.certificate-erased.v1',
] as const;

type Stored<Data, Added extends keyof Data> = Data extends unknown
  ? Omit<Data, Added> & Partial<Pick<Data, Added>>
  : never;

for (const type of TYPES) {
  defineUpcaster({
    from: type,
    to: type,
    upcast: (data: Stored<EventOf<typeof type>['data'], 'courseId'>) => ({
      courseId: MAIN_COURSE_ID,
      ...data,
    }),
  });
}

const COMPLETED = 'academy.progress.course-completed.v1';

defineUpcaster({
  from: COMPLETED,
  to: COMPLETED,
  upcast: (completion: Stored<Completion, 'courseId' | 'courseTitle'>) => ({
    courseId: MAIN_COURSE_ID,
    courseTitle: null,
    ...completion,
  }),
});

const EARNED = 'academy.progress.reward-earned.v1';

defineUpcaster({
  from: EARNED,
  to: EARNED,
  upcast(reward: RewardEarned['data']) {
    const isInCourse = reward.moduleId !== undefined || reward.kind === 'course';
    return isInCourse ? { courseId: MAIN_COURSE_ID, ...reward } : reward;
  },
});
