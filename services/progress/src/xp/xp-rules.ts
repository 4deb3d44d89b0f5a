import {
  type AchievementKind,
  type EventOf,
  MAIN_COURSE_ID,
  type Reward,
} from '@academy/contracts';

export const REWARD_AMOUNTS: Record<AchievementKind, { xp: number; gems: number }> = {
  section: { xp: 20, gems: 0 },
  video: { xp: 20, gems: 0 },
  exercise: { xp: 30, gems: 0 },
  quiz: { xp: 50, gems: 0 },
  'perfect-quiz': { xp: 25, gems: 0 },
  module: { xp: 100, gems: 10 },
  course: { xp: 500, gems: 50 },
  assessment: { xp: 50, gems: 0 },
  'study-day': { xp: 10, gems: 1 },
  'focus-day': { xp: 10, gems: 0 },
  'review-day': { xp: 20, gems: 0 },
};

const FOCUS_SECONDS = 15 * 60;

export const REWARDED_EVENT_TYPES = [
  'academy.progress.section-completed.v1',
  'academy.progress.exercise-completed.v1',
  'academy.progress.video-watched.v1',
  'academy.progress.quiz-passed.v1',
  'academy.progress.module-completed.v1',
  'academy.progress.course-completed.v1',
  'academy.progress.assessment-completed.v1',
  'academy.progress.streak-extended.v1',
  'academy.progress.time-studied.v1',
  'academy.progress.card-reviewed.v1',
  'academy.progress.round-cut-short.v1',
] as const;
export type RewardedEvent = EventOf<(typeof REWARDED_EVENT_TYPES)[number]>;

export const isDaily = (kind: AchievementKind) => kind.endsWith('-day');

type Subject = Pick<Reward, 'courseId' | 'moduleId' | 'sectionId'>;

const inModule = ({ courseId, moduleId }: Subject): Subject => ({ courseId, moduleId });

/**
 * A module is rewarded once, whichever courses it moves through. The main course's own keys name no
 * course, because they were given out before there were others.
 */
function toKey(kind: AchievementKind, day: string, { courseId, moduleId, sectionId }: Subject) {
  const course = !moduleId && courseId !== MAIN_COURSE_ID && courseId;
  return [kind, isDaily(kind) && day, course, moduleId, sectionId].filter(Boolean).join(':');
}

/** What an event earns. It looks at nothing else, so the order of events cannot matter. */
export function rewardsFor({ type, data, time: at }: RewardedEvent): Reward[] {
  const { day } = data;
  function earn(kind: AchievementKind, about: Subject = {}): Reward[] {
    return [{ key: toKey(kind, day, about), kind, day, at, ...REWARD_AMOUNTS[kind], ...about }];
  }

  switch (type) {
    case 'academy.progress.section-completed.v1':
      return earn('section', { ...inModule(data), sectionId: data.sectionId });
    case 'academy.progress.exercise-completed.v1':
      return earn('exercise', { ...inModule(data), sectionId: data.sectionId });
    case 'academy.progress.video-watched.v1':
      return earn('video', inModule(data));
    case 'academy.progress.quiz-passed.v1': {
      // This is the first pass. By a later one, the learner has seen the key.
      const about = inModule(data);
      return [...earn('quiz', about), ...(data.score === 100 ? earn('perfect-quiz', about) : [])];
    }
    case 'academy.progress.module-completed.v1':
      return earn('module', inModule(data));
    case 'academy.progress.course-completed.v1':
      return earn('course', { courseId: data.courseId });
    case 'academy.progress.assessment-completed.v1':
      // The key names no course. An assessment needs no purchase, so one reward for each could be farmed.
      return data.number === 1 ? earn('assessment') : [];
    case 'academy.progress.streak-extended.v1':
      return earn('study-day');
    case 'academy.progress.time-studied.v1':
      return data.secondsThatDay >= FOCUS_SECONDS && !data.late ? earn('focus-day') : [];
    case 'academy.progress.card-reviewed.v1':
      return data.finishesRound ? earn('review-day') : [];
    case 'academy.progress.round-cut-short.v1':
      return earn('review-day');
  }
}
