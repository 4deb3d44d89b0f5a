/**
 * What `GET /api/live` sends, each as the JSON `data` of an unnamed server-sent event.
 * A notice is a hint to read again. Those sent while a page was not connected are not repeated.
 */
export type LiveNotice =
  | { type: 'progress'; moduleId: string }
  /** The learner's work on an exercise, or their notes, have changed. */
  | { type: 'work' | 'notes' }
  | { type: 'streak'; currentStreak: number }
  /** What was just earned. `milestones` names the quests, challenges and levels among it. */
  | { type: 'rewards'; xp: number; gems: number; milestones: Milestone[] }
  /** The learner's quests, review, assessment, business records or certificate have changed. */
  | { type: 'quests' | 'review' | 'assessment' | 'outcomes' | 'certificate' }
  /** The learner's conversation with the mentor has changed. */
  | { type: 'mentor' }
  | { type: 'modules' }
  /** The offer, tools, case studies, templates or site texts have changed. */
  | { type: 'site' }
  /** The learner's orders or teams have changed. */
  | { type: 'billing' }
  /** Only the user's `lastMentorInteraction` has changed. */
  | { type: 'activity' }
  | { type: 'account' };

export interface Milestone {
  kind: 'quest' | 'challenge' | 'level';
  name: string;
}
