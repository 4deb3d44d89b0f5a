import type { Call } from '../call';
import type { DomainEvent } from '../event';
import { IsSlug } from '../input';
import type { ChallengeTerms, GoalIcon, QuestTerms } from './goal-definition.contract';
import type { AchievementKind } from './reward.contract';

/** A quest that was joined or a challenge that was started, on the terms of that moment. */
export interface StartedGoal {
  /** The quest's or the challenge's. */
  id: string;
  kind: 'quest' | 'challenge';
  name: string;
  targets: { deed: AchievementKind; count: number }[];
  xp: number;
  gems: number;
  /** The learner's day and the instant at which they began. */
  day: string;
  since: string;
  firstDay: string;
  lastDay: string;
  /** What its card said. Null if admins could not edit goals yet: the shipped terms apply. */
  terms: QuestTerms | ChallengeTerms | null;
}

export type GoalStarted = DomainEvent<
  'academy.progress.pursuit-begun.v1',
  StartedGoal & { learnerId: string }
>;

export class QuestRef {
  @IsSlug()
  questId!: string;
}

/** An item of `GET /api/weekly-quests`, and the answer to `POST /api/join-quest`. */
export interface WeeklyQuest {
  id: string;
  title: string;
  description: string;
  icon: GoalIcon;
  difficulty: 'easy' | 'medium' | 'hard';
  category: 'skill' | 'engagement' | 'mastery';
  deed: AchievementKind;
  targetValue: number;
  xpReward: number;
  gemReward: number;
  /** The midnight that ends the learner's Sunday. */
  weekEnd: string;
  /** Null until it is joined. */
  userProgress: { currentProgress: number; isCompleted: boolean } | null;
}

export class ChallengeRef {
  @IsSlug()
  challengeId!: string;
}

/** An item of `GET /api/challenge-modes`, and the answer to `POST /api/start-challenge`. */
export interface ChallengeMode {
  id: string;
  name: string;
  description: string;
  icon: GoalIcon;
  /** In calendar days, counting the day that it is started on. */
  duration: number;
  rules: { requirements: string[] };
  /** Completing it multiplies the XP of what it requires, which adds `bonusXp`. */
  xpMultiplier: number;
  bonusXp: number;
  gemReward: number;
  minLevel: number;
  /** False if too little of the learner's courses is left, or open, to meet its requirements. */
  achievable: boolean;
  /** The latest try. One that has expired can be started again, and a completed one cannot. */
  userChallenge: {
    currentScore: number;
    targetScore: number;
    /** One for each of the requirements that it was started with. */
    steps: { done: number; target: number }[];
    expiresAt: string;
    isCompleted: boolean;
    isExpired: boolean;
  } | null;
}

/** Goals count the work that is left in the courses that a learner has, or has begun. */
export interface GoalScope {
  /** One more to count: where someone who has none would start. */
  firstCourseId: string | null;
}

declare module '../call' {
  interface Calls {
    'progress.quests': Call<GoalScope, WeeklyQuest[]>;
    'progress.join-quest': Call<QuestRef, WeeklyQuest>;
    'progress.challenges': Call<GoalScope, ChallengeMode[]>;
    'progress.start-challenge': Call<ChallengeRef & GoalScope, ChallengeMode>;
  }
}

declare module '../event' {
  interface Events {
    goal: GoalStarted;
  }
}
