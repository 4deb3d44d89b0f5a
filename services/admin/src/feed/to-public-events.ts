import {
  FREE,
  isOrderSource,
  MAIN_COURSE_ID,
  parseWeeklyQuestId,
  type EventOf,
  type PublicEventBody,
} from '@academy/contracts';
import { inCourse, type EventCourse } from './event-versions';

/** The logs' events that are published to integrators. Nothing else leaves, and no field that is not named here. */
export const SOURCE_TYPES = [
  'academy.accounts.account-registered.v1',
  'academy.accounts.account-erased.v1',
  'academy.progress.section-completed.v1',
  'academy.progress.exercise-completed.v1',
  'academy.progress.video-watched.v1',
  'academy.progress.attempt-graded.v1',
  'academy.progress.quiz-passed.v1',
  'academy.progress.module-completed.v1',
  'academy.progress.course-completed.v1',
  'academy.progress.assessment-completed.v1',
  'academy.progress.reward-earned.v1',
  'academy.progress.streak-extended.v1',
  'academy.progress.certificate-revoked.v1',
  'academy.progress.certificate-reinstated.v1',
  'academy.payments.access-given.v1',
  'academy.payments.access-ended.v1',
] as const;
export type SourceEvent = EventOf<(typeof SOURCE_TYPES)[number]>;

export const learnerIdIn = ({ data }: SourceEvent) =>
  'userId' in data ? data.userId : data.learnerId;

/** What makes an event stand alone. */
export interface EventDetails {
  moduleTitle: string;
  sectionTitle: string;
  /** The learner's, with this event's. */
  totalXp: number;
  /** Undefined if the event belongs to none. */
  course: EventCourse | undefined;
}

export function toPublicEvents(event: SourceEvent, details: EventDetails): PublicEventBody[] {
  const { course } = details;
  const bodies = toBodies(event, details);
  return course ? bodies.map((body) => inCourse(body, course)) : bodies;
}

function toBodies(event: SourceEvent, details: EventDetails): PublicEventBody[] {
  const { type, data } = event;
  const { moduleTitle, sectionTitle } = details;
  const learnerId = learnerIdIn(event);
  const inModule = ({ day, moduleId }: { day: string; moduleId: string }) => ({
    learnerId,
    day,
    moduleId,
    moduleTitle,
  });

  switch (type) {
    case 'academy.accounts.account-registered.v1':
      return [{ type: 'academy.accounts.learner-registered.v1', data: { learnerId } }];
    case 'academy.accounts.account-erased.v1':
      return [{ type: 'academy.accounts.learner-erased.v1', data: { learnerId } }];

    case 'academy.progress.section-completed.v1': {
      const { sectionId, percent } = data;
      return [{ type, data: { ...inModule(data), sectionId, sectionTitle, percent } }];
    }
    case 'academy.progress.exercise-completed.v1': {
      const { courseId, sectionId, percent } = data;
      return [{ type, data: { ...inModule(data), courseId, sectionId, percent } }];
    }
    case 'academy.progress.video-watched.v1':
    case 'academy.progress.module-completed.v1':
      return [{ type, data: { ...inModule(data), percent: data.percent } }];
    case 'academy.progress.attempt-graded.v1': {
      const { attemptId, score, passed, timedOut } = data;
      const graded = { ...inModule(data), attemptId, score, passed, timedOut };
      return [{ type: 'academy.progress.quiz-graded.v1', data: graded }];
    }
    case 'academy.progress.quiz-passed.v1':
      return [{ type, data: { ...inModule(data), score: data.score, percent: data.percent } }];

    case 'academy.progress.course-completed.v1': {
      const { day, certificateId, moduleCount } = data;
      return [
        { type, data: { learnerId, day, certificateId, moduleCount } },
        { type: 'academy.progress.certificate-issued.v1', data: { learnerId, day, certificateId } },
      ];
    }
    case 'academy.progress.certificate-revoked.v1':
    case 'academy.progress.certificate-reinstated.v1':
      return [{ type, data: { learnerId, certificateId: data.certificateId } }];

    case 'academy.progress.assessment-completed.v1': {
      const { day, number, score } = data;
      const skills = data.skills.map(({ skill, right, asked }) => ({ skill, right, asked }));
      return [{ type, data: { learnerId, day, number, score, skills } }];
    }
    case 'academy.progress.streak-extended.v1':
      return [{ type, data: { learnerId, day: data.day, streak: data.streak } }];
    case 'academy.progress.reward-earned.v1':
      return toRewardEvents(data, details);

    case 'academy.payments.access-given.v1':
    case 'academy.payments.access-ended.v1': {
      const orderId = isOrderSource(data.source) ? data.source : null;
      const source = orderId ? 'order' : 'grant';
      const change = { learnerId, source, orderId, hasAccess: data.hasAccess };
      return [{ type, data: data.source === FREE ? { ...change, free: true } : change }];
    }
  }
}

function toRewardEvents(
  reward: EventOf<'academy.progress.reward-earned.v1'>['data'],
  { moduleTitle, totalXp, course }: EventDetails,
): PublicEventBody[] {
  const { learnerId, day, kind, key, xp, gems, name = '', moduleId = null } = reward;
  const id = parseRewardId(key);
  if (kind === 'level') {
    const data = { learnerId, day, level: Number(id), title: parseLevelTitle(name), gems };
    return [{ type: 'academy.progress.level-reached.v1', data }];
  }

  const amounts = { learnerId, day, xp, gems };
  // A program that knows of one course would take these reasons and modules for that one's.
  const cause =
    course && course.courseId !== MAIN_COURSE_ID
      ? { reason: 'other-course', moduleId: null, moduleTitle: null }
      : { reason: kind, moduleId, moduleTitle: moduleId && moduleTitle };
  const earned: PublicEventBody = {
    type: 'academy.progress.xp-earned.v1',
    data: { ...amounts, totalXp, ...cause },
  };
  if (kind === 'quest') {
    const data = { ...amounts, ...parseWeeklyQuestId(id), name };
    return [{ type: 'academy.progress.quest-completed.v1', data }, earned];
  }
  if (kind === 'challenge') {
    const data = { ...amounts, challengeId: id, name };
    return [{ type: 'academy.progress.challenge-completed.v1', data }, earned];
  }
  return [earned];
}

/** A reward's key is `<kind>:<id>`. */
const parseRewardId = (key: string) => key.slice(key.indexOf(':') + 1);

/** A level's reward is named like `Level 2: Explorer`. */
const parseLevelTitle = (name: string) => name.replace(/^.*?: /, '');
