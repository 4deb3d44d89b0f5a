import type { LearningRecord } from '@academy/contracts';

export type TimedRecord = LearningRecord & { seconds: number };

/** Some of what a learner did in one module on one day. */
export type ModuleActivity = Pick<TimedRecord, 'moduleId' | 'day' | 'seconds' | 'actions'>;

/** Half is for up to 15 minutes of study, and half for up to five actions. */
const engagementScore = ({ seconds, actions }: ModuleActivity) =>
  Math.round(50 * Math.min(1, seconds / (15 * 60)) + 50 * Math.min(1, actions / 5));

/** One record for each module and day, the newest day first. */
export function toLearningRecords(activities: ModuleActivity[]): TimedRecord[] {
  const totals = new Map<string, ModuleActivity>();
  for (const { moduleId, day, seconds, actions } of activities) {
    const id = `${day}:${moduleId}`;
    const total = totals.get(id) ?? { moduleId, day, seconds: 0, actions: 0 };
    total.seconds += seconds;
    total.actions += actions;
    totals.set(id, total);
  }

  const records = Array.from(totals, ([id, total]) => ({
    ...total,
    id,
    sessionDuration: Math.round(total.seconds / 6) / 10,
    engagementScore: engagementScore(total),
  }));
  return records.sort((a, b) => b.day.localeCompare(a.day) || a.moduleId.localeCompare(b.moduleId));
}
