import type { EventOf, PublicFact } from '@academy/contracts';

/** The logs' events that are told to integrators. Nothing else leaves, and no field that is not named here. */
export const SOURCE_TYPES = [
  'academy.accounts.account-registered.v1',
  'academy.accounts.account-erased.v1',
  'academy.progress.section-completed.v1',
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
export type Source = EventOf<(typeof SOURCE_TYPES)[number]>;

export const learnerOf = ({ data }: Source) => ('userId' in data ? data.userId : data.learnerId);

/** What makes an event stand alone. */
export interface Context {
  moduleTitle: string;
  sectionTitle: string;
  /** The learner's, with this event's. */
  totalXp: number;
}

export function publicFacts(event: Source, context: Context): PublicFact[] {
  const { type, data } = event;
  const { moduleTitle, sectionTitle } = context;
  const learnerId = learnerOf(event);
  const inModule = ({ day, moduleId }: { day: string; moduleId: string }) => ({
    ...{ learnerId, day, moduleId, moduleTitle },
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
      return rewardFacts(data, context);

    case 'academy.payments.access-given.v1':
    case 'academy.payments.access-ended.v1': {
      const orderId = data.source === 'grant' ? null : data.source;
      const source = orderId ? 'order' : 'grant';
      return [{ type, data: { learnerId, source, orderId, hasAccess: data.hasAccess } }];
    }
  }
}

function rewardFacts(
  reward: EventOf<'academy.progress.reward-earned.v1'>['data'],
  { moduleTitle, totalXp }: Context,
): PublicFact[] {
  const { learnerId, day, kind, key, xp, gems, name = '', moduleId = null } = reward;
  // A key is `<kind>:<id>`, a quest's id ends in its Monday, and a level's name is `Level 2: Explorer`.
  const id = key.slice(kind.length + 1);
  if (kind === 'level') {
    const data = { learnerId, day, level: Number(id), title: name.replace(/^.*?: /, ''), gems };
    return [{ type: 'academy.progress.level-reached.v1', data }];
  }

  const prize = { learnerId, day, xp, gems };
  const earned: PublicFact = {
    type: 'academy.progress.xp-earned.v1',
    data: { ...prize, totalXp, reason: kind, moduleId, moduleTitle: moduleId && moduleTitle },
  };
  if (kind === 'quest') {
    const data = { ...prize, questId: id.slice(0, -11), week: id.slice(-10), name };
    return [{ type: 'academy.progress.quest-completed.v1', data }, earned];
  }
  if (kind === 'challenge') {
    const data = { ...prize, challengeId: id, name };
    return [{ type: 'academy.progress.challenge-completed.v1', data }, earned];
  }
  return [earned];
}
