import type { Call } from '../call';
import type { CourseRef } from '../catalogue/course-id';

/**
 * `GET /api/stats`. Days are calendar days in the learner's time zone. Times are whole minutes, spent
 * in the course that was asked for. The streak spans courses.
 */
export interface Stats {
  currentStreak: number;
  longestStreak: number;
  /** The returns of the learner's ROI records less their investments, in dollars. */
  estimatedRoi: number;
  totalStudyTime: number;
  studyTimeToday: number;
  /** What counts towards the daily goal. */
  studyTimeTodayInAllCourses: number;
  /** The last seven days. A `studied` one counts towards a streak, and a `frozen` one keeps it. */
  week: { day: string; minutes: number; studied: boolean; frozen: boolean }[];
}

declare module '../call' {
  interface Calls {
    'progress.stats': Call<CourseRef, Stats>;
  }
}
