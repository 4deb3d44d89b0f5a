import type { AcademyFacts } from '@academy/contracts';

// These screens are the same for every course. `QuestionContext.link` leads to a course's own.
export const BILLING = '[Billing](/billing)';
export const PROFILE = '[your profile](/profile)';
export const CHALLENGES = '[Challenges](/challenges)';

export const cannotLookUp = (what: string, link: string) =>
  `I cannot look up ${what} just now. Please ask again shortly, or try ${link}.`;

/** Leaves out those that are false or empty. */
export const sentences = (...texts: (string | false | null | undefined)[]) =>
  texts.filter(Boolean).join(' ');

/** As the app writes it, on the learner's own clock. */
export const formatMoment = (instant: string, { account: { timeZone } }: AcademyFacts) =>
  new Date(instant).toLocaleString('en-US', { dateStyle: 'long', timeStyle: 'short', timeZone });

/** Of a calendar day, such as 2027-01-31. */
export const formatDay = (day: string) =>
  new Date(day).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
