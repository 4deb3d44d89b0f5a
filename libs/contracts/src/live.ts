/**
 * What `GET /api/live` sends, each as the JSON `data` of an unnamed server-sent event.
 * A notice is a hint to read again. Those sent while a page was not connected are not repeated.
 */
export type LiveNotice =
  | { type: 'progress'; moduleId: string }
  | { type: 'streak'; currentStreak: number }
  | { type: 'modules' }
  | { type: 'account' };
