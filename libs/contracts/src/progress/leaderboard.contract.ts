import { IsBoolean, IsIn } from 'class-validator';
import type { Call } from '../call';

export interface LeaderboardRanks {
  top: { learnerId: string; rank: number; xp: number }[];
  me: { rank: number | null; xp: number; visible: boolean };
}

export class LeaderboardQuery {
  @IsIn(['weekly', 'all-time'])
  period: 'weekly' | 'all-time' = 'weekly';
}

/** `PUT /api/leaderboard/visibility`. */
export class Visibility {
  @IsBoolean()
  visible!: boolean;
}

/** `GET /api/leaderboard`. Equal XP shares a rank. */
export interface Leaderboard {
  entries: { rank: number; displayName: string; xp: number; isMe: boolean }[];
  /** `rank` is null with no XP in the period, or after opting out. */
  me: { rank: number | null; displayName: string; xp: number; visible: boolean };
}

declare module '../call' {
  interface Calls {
    'progress.leaderboard': Call<LeaderboardQuery, LeaderboardRanks>;
    'progress.set-visibility': Call<Visibility, null>;
  }
}
