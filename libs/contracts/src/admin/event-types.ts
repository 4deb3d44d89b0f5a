import type { PublicEventType } from './public.events';

/** Every public type, with its name for people. The app may import this file as a value. */
export const EVENT_NAMES: Record<PublicEventType, string> = {
  'academy.accounts.learner-registered.v1': 'Learner registered',
  'academy.accounts.learner-erased.v1': 'Learner erased',
  'academy.progress.section-completed.v1': 'Section completed',
  'academy.progress.section-completed.v2': 'Section completed (any course)',
  'academy.progress.exercise-completed.v1': 'Exercise completed',
  'academy.progress.video-watched.v1': 'Video watched',
  'academy.progress.video-watched.v2': 'Video watched (any course)',
  'academy.progress.quiz-graded.v1': 'Quiz graded',
  'academy.progress.quiz-graded.v2': 'Quiz graded (any course)',
  'academy.progress.quiz-passed.v1': 'Quiz passed',
  'academy.progress.quiz-passed.v2': 'Quiz passed (any course)',
  'academy.progress.module-completed.v1': 'Module completed',
  'academy.progress.module-completed.v2': 'Module completed (any course)',
  'academy.progress.course-completed.v1': 'Course completed',
  'academy.progress.course-completed.v2': 'Course completed (any course)',
  'academy.progress.assessment-completed.v1': 'Assessment completed',
  'academy.progress.assessment-completed.v2': 'Assessment completed (any course)',
  'academy.progress.xp-earned.v1': 'XP earned',
  'academy.progress.level-reached.v1': 'Level reached',
  'academy.progress.streak-extended.v1': 'Streak extended',
  'academy.progress.quest-completed.v1': 'Quest completed',
  'academy.progress.challenge-completed.v1': 'Challenge completed',
  'academy.progress.certificate-issued.v1': 'Certificate issued',
  'academy.progress.certificate-issued.v2': 'Certificate issued (any course)',
  'academy.progress.certificate-revoked.v1': 'Certificate revoked',
  'academy.progress.certificate-revoked.v2': 'Certificate revoked (any course)',
  'academy.progress.certificate-reinstated.v1': 'Certificate reinstated',
  'academy.progress.certificate-reinstated.v2': 'Certificate reinstated (any course)',
  'academy.payments.access-given.v1': 'Access given',
  'academy.payments.access-given.v2': 'Access given (any course)',
  'academy.payments.access-ended.v1': 'Access ended',
  'academy.payments.access-ended.v2': 'Access ended (any course)',
};

/** A webhook's waiting events, and the entries of its log, are counted only this far. */
export const MAX_COUNTED = 10_000;

export const PUBLIC_EVENT_TYPES = Object.keys(EVENT_NAMES) as PublicEventType[];

export const isAnyCourseType = (type: PublicEventType) => type.endsWith('.v2');

/** The type that tells the same fact of any course, if this one tells it only of the main course. */
export function findAnyCourseType(type: PublicEventType): PublicEventType | undefined {
  const next = type.replace(/\.v1$/, '.v2');
  return next !== type && next in EVENT_NAMES ? (next as PublicEventType) : undefined;
}
