import type { Account } from '../accounts/account.contract';
import type { ModuleProgressSummary } from '../progress/learning.contract';

/** A user as another system sees them. */
export interface Learner extends Pick<
  Account,
  'id' | 'email' | 'emailVerified' | 'firstName' | 'lastName' | 'timeZone' | 'createdAt'
> {
  hasAccess: boolean;
}

/** What a write answers. It has nothing personal, which takes a scope of its own. */
export type LearnerAccess = Pick<Learner, 'id' | 'hasAccess'>;

export interface LearnerProgress {
  /** One for each published module, in the course's order. */
  modules: ModuleProgressSummary[];
  xp: number;
  level: number;
  certificate: { id: string; url: string; issuedAt: string; revoked: boolean } | null;
}
