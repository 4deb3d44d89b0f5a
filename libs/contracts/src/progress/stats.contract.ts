import type { Call } from '../call';

/** `GET /api/stats`. Days are calendar days in the learner's time zone; times are whole minutes. */
export interface Stats {
  currentStreak: number;
  longestStreak: number;
  /** The returns of the learner's ROI records less their investments, in dollars. */
  estimatedRoi: number;
  totalStudyTime: number;
  studyTimeToday: number;
  /** The last seven days. A `studied` one counts towards a streak, and a `frozen` one keeps it. */
  week: { day: string; minutes: number; studied: boolean; frozen: boolean }[];
}

declare module '../call' {
  interface Calls {
    'progress.stats': Call<null, Stats>;
  }
}
