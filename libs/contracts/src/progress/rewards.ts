import type { DomainEvent } from '../event';
import { Field, flag, oneOf, slug } from '../input/fields';
import type { ChallengeTerms, GoalIcon, QuestTerms } from './definitions';

/** What a learner does that earns XP, and that quests and challenges count. */
export type Deed =
  | 'section'
  | 'video'
  | 'quiz'
  | 'perfect-quiz'
  | 'module'
  | 'course'
  | 'assessment'
  | 'study-day'
  | 'focus-day'
  | 'review-day';

export interface Reward {
  /** Names the achievement, which is rewarded once. */
  key: string;
  kind: Deed | 'quest' | 'challenge' | 'level';
  xp: number;
  gems: number;
  /** When it was achieved, which may be well before it is recorded. */
  day: string;
  at: string;
  moduleId?: string;
  sectionId?: string;
  /** Of a quest, challenge or level. */
  name?: string;
}

/** A quest that was joined or a challenge that was started, on the terms of that moment. */
export interface StartedGoal {
  /** The quest's or the challenge's. */
  id: string;
  kind: 'quest' | 'challenge';
  name: string;
  targets: { deed: Deed; count: number }[];
  xp: number;
  gems: number;
  /** The learner's day and the instant at which they began. */
  day: string;
  since: string;
  firstDay: string;
  lastDay: string;
  /** What its card said. One without them was begun on the shipped terms. */
  terms?: QuestTerms | ChallengeTerms;
}

export type RewardEarned = DomainEvent<
  'academy.progress.reward-earned.v1',
  Reward & { learnerId: string }
>;
export type GoalStarted = DomainEvent<
  'academy.progress.pursuit-begun.v1',
  StartedGoal & { learnerId: string }
>;
export type FreezeBought = DomainEvent<
  'academy.progress.freeze-bought.v1',
  { learnerId: string; day: string; gems: number }
>;

/** `GET /api/user-level`, and the answer to `POST /api/streak-freezes`. */
export interface UserLevel {
  currentLevel: number;
  /** All that the learner has earned. */
  currentXp: number;
  xpToNextLevel: number;
  gems: number;
  title: string;
  freezes: { held: number; most: number; price: number };
}

export interface XpEntry extends Omit<Reward, 'kind'> {
  /** A freeze's `gems` are negative. */
  kind: Reward['kind'] | 'freeze';
}

/** An item of `GET /api/xp-ledger`, newest first, by `limit` and `offset`. */
export interface LedgerEntry extends XpEntry {
  /** Such as `Passed the quiz of Forecasting`. */
  description: string;
}

export class QuestRef {
  @Field(slug) questId!: string;
}

/** An item of `GET /api/weekly-quests`, and the answer to `POST /api/join-quest`. */
export interface WeeklyQuest {
  id: string;
  title: string;
  description: string;
  icon: GoalIcon;
  difficulty: 'easy' | 'medium' | 'hard';
  category: 'skill' | 'engagement' | 'mastery';
  deed: Deed;
  targetValue: number;
  xpReward: number;
  gemReward: number;
  /** The midnight that ends the learner's Sunday. */
  weekEnd: string;
  /** Null until it is joined. */
  userProgress: { currentProgress: number; isCompleted: boolean } | null;
}

export class ChallengeRef {
  @Field(slug) challengeId!: string;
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
  /** False if too little of the course is left, or open, to meet its requirements. */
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

export class LeaderboardQuery {
  @Field(oneOf(['weekly', 'all-time'])) period: 'weekly' | 'all-time' = 'weekly';
}

/** `PUT /api/leaderboard/visibility`. */
export class Visibility {
  @Field(flag) visible!: boolean;
}

/** `GET /api/leaderboard`. Equal XP shares a rank. */
export interface Leaderboard {
  entries: { rank: number; displayName: string; xp: number; isMe: boolean }[];
  /** `rank` is null with no XP in the period, or after opting out. */
  me: { rank: number | null; displayName: string; xp: number; visible: boolean };
}
