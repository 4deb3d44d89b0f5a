import type { TimelineEntry } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { capitalise } from './describe-action';

/** `namesCourse` is false in an academy that has only one. */
export function describeTimelineEntry(entry: TimelineEntry, namesCourse: boolean): string {
  const { fact, details, moduleTitle, sectionTitle } = entry;
  const { role, score, passed, verified, granted, free, amount = 0, currency } = details;

  const course = entry.course?.title ? `“${entry.course.title}”` : 'a course that was deleted';
  const naming = (preposition: string) =>
    namesCourse && entry.course ? ` ${preposition} ${course}` : '';
  const module = (moduleTitle ? `“${moduleTitle}”` : 'a module that was deleted') + naming('of');
  const section = sectionTitle ? `“${sectionTitle}”` : 'a section';
  const exercise = `the exercise of ${section} in ${module}`;
  const staffRole =
    role === 'instructor' ? `an instructor of ${course}` : `a member of the ${role} team`;
  const otherAccess = free
    ? `free access${naming('to')}`
    : `access${naming('to')} through an order`;
  const money = currency ? formatMoney(amount, currency) : '';

  const descriptions: Partial<Record<string, string>> = {
    'account-registered': role === 'admin' ? 'Joined as an admin' : 'Signed up',
    'learner-imported': 'Was in a file of learners that an admin imported',
    'email-verified': 'Confirmed their e-mail address',
    'email-changed': 'Changed their e-mail address',
    'password-changed': 'Set a new password',
    'two-step-turned-on': 'Turned on two-step sign-in',
    'two-step-turned-off': 'Turned off two-step sign-in',
    'two-step-reset': 'Their two-step sign-in was reset',
    'recovery-code-used': 'Signed in with a recovery code',
    'profile-changed': 'Changed their profile',
    'onboarding-answered': `Answered the onboarding questions${naming('of')}`,
    'role-changed': role === 'admin' ? 'Became an admin' : 'Stopped being an admin',
    'staff-role-given': `Became ${staffRole}`,
    'staff-role-removed': `Stopped being ${staffRole}`,
    'account-erased': 'The account was erased',
    'section-completed': `Completed ${section} in ${module}`,
    'work-handed-in': `Handed in ${exercise}`,
    'work-reviewed': `Their work on ${exercise} was ${passed ? 'passed' : 'returned'}`,
    'exercise-completed': `Finished ${exercise}`,
    'video-watched': `Watched the video of ${module}`,
    'attempt-graded': `${passed ? 'Passed' : 'Did not pass'} the quiz of ${module}, with ${score}%`,
    'module-completed': `Finished all of ${module}`,
    'assessment-completed': `Took the skill assessment${naming('of')}, and scored ${score}%`,
    'metric-checked': `A business metric ${verified ? 'was verified' : 'lost its verification'}`,
    'course-completed': `Completed ${namesCourse ? course : 'the course'}, and earned the certificate`,
    'certificate-revoked': `Their certificate${naming('for')} was revoked`,
    'certificate-reinstated': `Their certificate${naming('for')} was reinstated`,
    'order-placed': `Began a checkout for ${money}`,
    'payment-failed': `A payment of ${money} failed`,
    'order-paid': amount === 0 ? 'Completed a free order' : `Paid ${money}`,
    'order-refunded': `Was refunded ${money}`,
    'refund-failed': `A refund of ${money} failed`,
    'refund-held': `A refund of ${money} was held at Stripe`,
    'inquiry-opened': `Their bank asked about a payment of ${money}`,
    'dispute-opened': `Disputed a payment of ${money}`,
    'dispute-won': 'The dispute was decided for the academy',
    'dispute-lost': 'The dispute was decided against the academy',
    'access-given': granted ? `Was granted access${naming('to')}` : `Got ${otherAccess}`,
    'access-ended': granted
      ? `Their granted access${naming('to')} ended`
      : `Their ${otherAccess} ended`,
    'question-asked': `Asked the mentor a question${naming('about')}`,
  };
  return descriptions[fact] ?? capitalise(fact);
}
