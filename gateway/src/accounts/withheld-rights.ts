import type { Account } from '@academy/contracts';

export const needsTwoStep = (account: Pick<Account, 'isTwoStepRequired' | 'hasTwoStep'>) =>
  account.isTwoStepRequired && !account.hasTwoStep;

/**
 * Staff who have yet to set up the two-step sign-in that is required of them act as learners. Their
 * actor then has no rights, so no check in the gateway or in a service can overlook the rule.
 */
export const withholdRights = (account: Account): Account =>
  needsTwoStep(account)
    ? { ...account, role: 'learner', staffRoles: [], taughtCourseIds: [] }
    : account;
