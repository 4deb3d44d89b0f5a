import type { QuizAnswer, VideoPosition } from '@academy/api-types';

/** What a learner did on purpose, and is shown as unsaved for as long as it is. */
export type Work =
  | { kind: 'section'; moduleId: string; sectionId: string }
  | { kind: 'video'; moduleId: string }
  // What was typed is in the exercise's draft.
  | { kind: 'exercise'; userId: string; moduleId: string; sectionId: string }
  | ({ kind: 'answer'; attemptId: string; questionId: string } & QuizAnswer)
  | { kind: 'submission'; attemptId: string };

/** What the app notes as they study. `at` is by the device's clock, so only its age is sent. */
export type Activity = { moduleId: string; at: number } & (
  | { kind: 'study-time'; seconds: number; inReview?: boolean }
  | { kind: 'section-bookmark'; sectionId: string }
  | { kind: 'video-bookmark'; video: VideoPosition }
);

/** Anything that must survive a dropped connection. Sending one twice is harmless. */
export type Change = Work | Activity;

const WORK_KINDS = ['section', 'video', 'exercise', 'answer', 'submission'];
const ACTIVITY_KINDS = ['study-time', 'section-bookmark', 'video-bookmark'];

/** The server's limit for one report. */
const MAX_REPORTED_SECONDS = 3600;
const LONGEST_BREAK_MS = 2000;

export const isWork = (change: Change): change is Work => WORK_KINDS.includes(change.kind);

export function parseChange(json: string | null): Change | null {
  try {
    const change = JSON.parse(json ?? '') as Change;
    return [...WORK_KINDS, ...ACTIVITY_KINDS].includes(change.kind) ? change : null;
  } catch {
    return null;
  }
}

/** One change that stands for both, if there is one, so that hours offline leave a short queue. */
export function combine(older: Change, newer: Change): Change | null {
  if (isWork(older) || isWork(newer)) return null;
  if (older.kind !== newer.kind || older.moduleId !== newer.moduleId) return null;
  if (older.kind !== 'study-time' || newer.kind !== 'study-time') return newer;
  if (older.inReview !== newer.inReview) return null;

  const seconds = older.seconds + newer.seconds;
  const isUnbroken = Math.abs(newer.at - newer.seconds * 1000 - older.at) <= LONGEST_BREAK_MS;
  return isUnbroken && seconds <= MAX_REPORTED_SECONDS ? { ...newer, seconds } : null;
}
