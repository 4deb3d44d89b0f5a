import type { AuditEntry } from '@academy/api-types';

/** By method and route, with `/api/admin/` or `/api/v1/` left out and each id as `*`. */
const DESCRIPTIONS: Partial<Record<string, string>> = {
  'POST courses': 'Created a course',
  'PUT courses/*': 'Edited a course',
  'POST courses/*/copy': 'Copied a course',
  'DELETE courses/*': 'Deleted a draft course',
  'PUT course-order': 'Reordered courses',
  'POST modules': 'Created a module',
  'PUT modules/*': 'Edited a module',
  'DELETE modules/*': 'Deleted a module',
  'POST modules/*/versions/*/restore': 'Restored a module’s version',
  'PUT modules/*/extra-attempts/*': 'Allowed another quiz attempt',
  'PUT module-order': 'Reordered modules',
  'DELETE categories': 'Removed a category',
  'POST uploads': 'Uploaded a file',
  'POST imports/course': 'Imported a course archive',
  'POST imports/archives/*': 'Imported a course archive',
  'POST imports/questions/*': 'Imported questions',
  'POST imports/learners': 'Imported learners',
  'GET course.zip': 'Exported a course',
  'POST staff/*': 'Added a member of staff',
  'PUT users/*/staff-roles/*': 'Gave a staff role',
  'DELETE users/*/staff-roles/*': 'Removed a staff role',
  'PUT courses/*/staff/*': 'Added an instructor',
  'DELETE courses/*/staff/*': 'Removed an instructor',
  'GET courses/*/learners.csv': 'Downloaded a course’s learners',
  'POST submissions/*/review': 'Marked a learner’s work',
  'GET submissions/*/attachment': 'Downloaded a learner’s file',
  'POST users/*/invitation': 'Sent an invitation again',
  'PUT users/*/role': 'Changed a user’s role',
  'PUT users/*/email': 'Set a user’s lost address',
  'POST users/*/password-reset': 'Sent a password reset',
  'DELETE users/*/two-step': 'Reset a user’s two-step sign-in',
  'PUT two-step-policy': 'Changed whether staff need two-step sign-in',
  'DELETE users/*': 'Erased a user',
  'GET users/*/data': 'Downloaded a user’s data',
  'PUT users/*/access': 'Granted access',
  'DELETE users/*/access': 'Withdrew access',
  'PUT business-impact/*/verification': 'Changed a metric’s verification',
  'PATCH certificates/*': 'Corrected a certificate',
  'PUT certificates/*/revocation': 'Revoked a certificate',
  'DELETE certificates/*/revocation': 'Reinstated a certificate',
  'POST orders/*/refund': 'Refunded an order',
  'POST orders/*/resend': 'Sent an order’s link again',
  'POST orders/*/reassign': 'Reassigned an order',
  'POST teams/*/seats': 'Added seats to a team',
  'DELETE teams/*/seats/*/holder': 'Freed a team’s seat',
  'PUT teams/*/manager': 'Changed a team’s manager',
  'DELETE orders/*/problems': 'Marked an order’s problem as resolved',
  'DELETE coupons/*': 'Withdrew a coupon',
  'PUT quests/*/retirement': 'Retired a quest',
  'DELETE quests/*/retirement': 'Brought back a quest',
  'PUT challenges/*/retirement': 'Retired a challenge',
  'DELETE challenges/*/retirement': 'Brought back a challenge',
  'POST test-mail': 'Sent a test e-mail',
  'POST products': 'Made a bundle',
  'PUT products/*': 'Changed a product',
  'DELETE products/*': 'Took a product off sale',
  'PUT offer': 'Changed the price or seller details',
  'PUT site/brand': 'Changed the brand',
  'PUT site/landing': 'Changed the landing page',
  'PUT site/pricing': 'Changed the pricing page',
  'PUT site/faq': 'Changed the FAQ',
  'PUT site/contact': 'Changed the contact addresses',
  'PUT site/services': 'Changed the services page',
  'PUT site/terms': 'Changed the terms',
  'PUT site/privacy': 'Changed the privacy policy',
  'DELETE mentor/gaps/*': 'Dismissed a mentor gap',
  'POST mentor/staff-questions/*/replies': 'Answered a learner’s question',
  'POST mentor/saved-answers': 'Saved an answer for the mentor',
  'PUT mentor/saved-answers/*': 'Edited a saved answer',
  'DELETE mentor/saved-answers/*': 'Deleted a saved answer',
  'POST api-keys': 'Created an API key',
  'POST api-keys/*/confirm': 'Confirmed an API key after a restore',
  'DELETE api-keys/*': 'Revoked an API key',
  'PATCH webhooks/*': 'Changed a webhook',
  'POST webhooks/*/secret': 'Rotated a webhook’s secret',
  'POST webhooks/*/test': 'Tested a webhook',
  'POST webhooks/*/retry': 'Retried a webhook’s deliveries',
  'POST webhooks/*/replay': 'Replayed events to a webhook',
  'POST webhooks/*/deliveries/*/replay': 'Replayed a delivery',
  'POST feed/republish': 'Put every event on the Kafka topic again',
  'POST enrolments': 'Enrolled a learner',
  'PUT learners/*/access': 'Granted access',
  'DELETE learners/*/access': 'Revoked granted access',
  'POST system/*/parked/retry': 'Retried all parked events',
  'POST system/*/parked/*/retry': 'Retried a parked event',
  'POST system/*/jobs/retry': 'Retried failing and failed jobs',
  'POST system/*/failed-jobs/*/retry': 'Retried a failed job',
  'DELETE system/*/failed-jobs': 'Discarded all failed jobs',
  'DELETE system/*/failed-jobs/*': 'Discarded a failed job',
};

const NEW_STATES: Record<AuditEntry['newStates'][number], string> = {
  draft: 'Made a course a draft',
  published: 'Published a course',
  archived: 'Archived a course',
  paid: 'Made a course paid',
  free: 'Made a course free',
  invitation: 'Made a course by invitation',
};

const VERBS: Partial<Record<string, string>> = {
  GET: 'Downloaded',
  PUT: 'Saved',
  PATCH: 'Changed',
  DELETE: 'Deleted',
};

const toWords = (name: string) => name.replace(/\.csv$/, ' as CSV').replaceAll('-', ' ');
const singular = (name: string) => toWords(name).replace(/ies$/, 'y').replace(/s$/, '');
const withArticle = (name: string) => `${/^[aeio]|^up/.test(name) ? 'an' : 'a'} ${singular(name)}`;

export const capitalise = (name: string) =>
  toWords(name).replace(/^./, (first) => first.toUpperCase());

export const describeEntry = ({ route, newStates }: Pick<AuditEntry, 'route' | 'newStates'>) =>
  newStates.map((state) => NEW_STATES[state]).join('. ') || describeAction(route);

/** What an admin did, for people. A route that is not listed is worded from its parts. */
export function describeAction(route: string): string {
  const key = route.replace(/\/api\/\w+\//, '').replaceAll(/:\w+/g, '*');
  const known = DESCRIPTIONS[key];
  if (known) return known;

  const [method = '', path = ''] = key.split(' ');
  const parts = path.split('/');
  const [area = '', ...rest] = parts.filter((part) => part !== '*');
  const verb = VERBS[method];
  const isOfOne = parts[1] === '*';

  if (rest.length === 0) {
    if (verb) return `${verb} ${isOfOne ? withArticle(area) : `the ${toWords(area)}`}`;
    return isOfOne || !area.endsWith('s') ? capitalise(area) : `Created ${withArticle(area)}`;
  }
  const what = [verb?.toLowerCase(), ...rest.map(toWords)].filter(Boolean).join(' ');
  return `${capitalise(isOfOne ? singular(area) : area)}: ${what}`;
}
