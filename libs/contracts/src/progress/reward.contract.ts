import type { Call, OpenCall } from '../call';
import type { Paging } from '../common/paging.input';
import type { DomainEvent } from '../event';

/**
 * What a learner does that earns XP, and that quests and challenges count.
 * @schemaName Deed
 */
export type AchievementKind =
  | 'section'
  | 'video'
  | 'exercise'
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
  kind: AchievementKind | 'quest' | 'challenge' | 'level';
  xp: number;
  gems: number;
  /** When it was achieved, which may be well before it is recorded. */
  day: string;
  at: string;
  /** Of what belongs to a course: work in a module, and finishing the course. */
  courseId?: string;
  moduleId?: string;
  sectionId?: string;
  /** Of a quest, challenge or level. */
  name?: string;
}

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

/**
 * An item of `GET /api/xp-ledger`, newest first, by `limit` and `offset`.
 * @schemaName LedgerEntry
 */
export interface XpHistoryEntry extends XpEntry {
  /** Such as `Passed the quiz of Forecasting`. */
  description: string;
}

export type RewardEarned = DomainEvent<
  'academy.progress.reward-earned.v1',
  Reward & { learnerId: string }
>;

declare module '../call' {
  interface Calls {
    'progress.level-of': OpenCall<{ learnerId: string }, { xp: number; level: number }>;

    'progress.level': Call<null, UserLevel>;
    'progress.xp-history': Call<Paging, { entries: XpEntry[]; total: number }>;
  }
}

declare module '../event' {
  interface Events {
    reward: RewardEarned;
  }
}
