import type { Account, Role } from './accounts/account.contract';
import { accessRequired, notFound } from './refusal';

/** What decides whether someone may open a module. Every `Actor` has it. */
export interface AccessFacts {
  role: Role;
  /** By a purchase, a seat or a grant. */
  isEnrolled: boolean;
  /** The academy's `ACCESS_MODE`, as the gateway has it. */
  accessMode: 'paid' | 'open';
}

export interface GuardedModule {
  /** It is free to anyone who is signed in. */
  preview: boolean;
  /** It was published once, and is now a draft or deleted. */
  withdrawn?: boolean;
}

export type AccessDecision =
  { allowed: true } | { allowed: false; reason: 'not_published' | 'access_required' };

/**
 * May this person open this module now, and if not, why? This is the only place that knows the rule.
 * Something that belongs to no module, as a template can, is part of the full course.
 */
export function decideAccess(person: AccessFacts, module?: GuardedModule): AccessDecision {
  if (module?.withdrawn) return { allowed: false, reason: 'not_published' };
  if (module?.preview || person.accessMode === 'open') return { allowed: true };
  if (person.isEnrolled || person.role === 'admin') return { allowed: true };
  return { allowed: false, reason: 'access_required' };
}

export const toAccessFacts = (
  { role, enrolled }: Pick<Account, 'role' | 'enrolled'>,
  accessMode: AccessFacts['accessMode'],
): AccessFacts => ({ role, isEnrolled: enrolled, accessMode });

/** Throws the refusal that tells the learner why they may not open the module. */
export function requireAccess(person: AccessFacts, module?: GuardedModule): void {
  const decision = decideAccess(person, module);
  if (decision.allowed) return;
  switch (decision.reason) {
    case 'not_published':
      throw notFound('Module');
    case 'access_required':
      throw accessRequired();
  }
}

/** The API's `hasAccess`: whether the whole course is open to this person. */
export const hasFullAccess = (person: AccessFacts) => decideAccess(person).allowed;

/** Whether the whole course is this person's own, so that they would keep it in any access mode. */
export const hasOwnAccess = (person: Omit<AccessFacts, 'accessMode'>) =>
  hasFullAccess({ ...person, accessMode: 'paid' });

/** Whether this role gives the whole course by itself. */
export const hasAccessByRole = (role: Role) => hasOwnAccess({ role, isEnrolled: false });

/** Whether a learner has the whole course without being enrolled. */
export const isOpenToAll = (accessMode: AccessFacts['accessMode']) =>
  hasFullAccess({ role: 'learner', isEnrolled: false, accessMode });
