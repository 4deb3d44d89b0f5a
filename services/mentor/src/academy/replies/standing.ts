import {
  type AcademyFacts,
  type Entitlement,
  hasFullAccess,
  isCourseStaff,
  isFree,
  isOpenToAll,
} from '@academy/contracts';
import type { QuestionContext } from '../../answers/question-context';
import { formatMoment } from './wording';

/** Why the learner has the whole course. It is `unknown` if they do, and `payments` cannot say why. */
export interface Standing {
  kind: Entitlement['kind'] | 'staff' | 'open' | 'unknown' | 'none';
  endsAt?: string | null;
}

/** Those that last longest come first. */
const PRECEDENCE: Entitlement['kind'][] = ['purchase', 'free', 'seat', 'grant'];

export function findStanding({ course }: QuestionContext, facts: AcademyFacts): Standing {
  const { account, records } = facts;
  if (isOpenToAll(account.accessMode) && isFree(course, account.accessMode))
    return { kind: 'open' };

  const end = ({ endsAt }: Entitlement) => (endsAt ? Date.parse(endsAt) : Number.MAX_SAFE_INTEGER);
  const [best] = (records.billing?.entitlements ?? [])
    .filter(({ courseId }) => courseId === course.id)
    .sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind) || end(b) - end(a));
  if (best && !best.endsAt) return best;
  if (isCourseStaff(account, course.id)) return { kind: 'staff' };
  if (isFree(course, account.accessMode)) return { kind: 'free' };
  // The sign-in's copy may lag behind a refund, so it counts only while `payments` is down.
  return best ?? { kind: !records.billing && hasFullAccess(account, course) ? 'unknown' : 'none' };
}

export function describeStanding({ kind, endsAt }: Standing, facts: AcademyFacts): string {
  switch (kind) {
    case 'purchase':
      return 'You have bought this course. It is yours for life, and nothing renews.';
    case 'seat':
      return "You have this course through a team seat. It has no end date, and lasts until the team's manager frees the seat or its order is refunded.";
    case 'grant':
      return `The academy has given you this course ${endsAt ? `until ${formatMoment(endsAt, facts)}` : 'with no end date'}.`;
    case 'free':
      return 'You have this course free of charge, with no end date.';
    case 'staff':
      return 'This course is open to you because you are one of its staff.';
    case 'open':
      return 'This academy is open to everyone who signs in, so there is nothing to pay.';
    case 'unknown':
      return 'You have the full course. I cannot look up on what terms just now.';
    case 'none':
      return 'You do not have the full course.';
  }
}
