/** Where the daily goal and the reminders are set. */
export const STUDY_PLAN = { pathname: '/profile', hash: '#study-plan' };
