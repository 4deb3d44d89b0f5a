import type { TimelineEntry } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import type { ListedModule } from '../modules/queries';
import { capitalise } from './describe-action';

function nameModule(module: ListedModule | undefined, areModulesLoaded: boolean): string {
  if (module) return `“${module.title}”`;
  return areModulesLoaded ? 'a module that was deleted' : 'a module';
}

export function describeTimelineEntry(
  { fact, details }: TimelineEntry,
  modules?: ListedModule[],
): string {
  const { role, score, passed, verified, granted, amount = 0, currency } = details;
  const found = modules?.find(({ id }) => id === details.moduleId);
  const title = found?.content.sections.find(({ id }) => id === details.sectionId)?.title;

  const module = nameModule(found, modules !== undefined);
  const section = title ? `“${title}”` : 'a section';
  const money = currency ? formatMoney(amount, currency) : '';

  const descriptions: Partial<Record<string, string>> = {
    'account-registered': role === 'admin' ? 'Joined as an admin' : 'Signed up',
    'learner-imported': 'Was in a file of learners that an admin imported',
    'email-verified': 'Confirmed their e-mail address',
    'email-changed': 'Changed their e-mail address',
    'password-changed': 'Set a new password',
    'profile-changed': 'Changed their profile',
    'onboarding-answered': 'Answered the onboarding questions',
    'role-changed': role === 'admin' ? 'Became an admin' : 'Stopped being an admin',
    'account-erased': 'The account was erased',
    'section-completed': `Completed ${section} in ${module}`,
    'video-watched': `Watched the video of ${module}`,
    'attempt-graded': `${passed ? 'Passed' : 'Did not pass'} the quiz of ${module}, with ${score}%`,
    'module-completed': `Finished all of ${module}`,
    'assessment-completed': `Took the skill assessment, and scored ${score}%`,
    'metric-checked': `A business metric ${verified ? 'was verified' : 'lost its verification'}`,
    'course-completed': 'Completed the course, and earned the certificate',
    'certificate-revoked': 'Their certificate was revoked',
    'certificate-reinstated': 'Their certificate was reinstated',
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
    'access-given': granted ? 'Was granted access' : 'Got access through an order',
    'access-ended': granted ? 'Their granted access ended' : 'Their access through an order ended',
    'question-asked': 'Asked the mentor a question',
  };
  return descriptions[fact] ?? capitalise(fact);
}
