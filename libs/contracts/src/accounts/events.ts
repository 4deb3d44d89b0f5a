import type { DomainEvent } from '../event';
import type { StreakGrace } from './time-zone';
import type { Role } from './views';

// Names, addresses and passwords stay in erasable tables: these events only say that they changed.
export type AccountEvent =
  | DomainEvent<'academy.accounts.account-registered.v1', { userId: string; role: Role }>
  | DomainEvent<'academy.accounts.email-verified.v1', { userId: string }>
  | DomainEvent<'academy.accounts.email-changed.v1', { userId: string }>
  | DomainEvent<'academy.accounts.password-changed.v1', { userId: string }>
  | DomainEvent<'academy.accounts.profile-changed.v1', { userId: string }>
  | DomainEvent<'academy.accounts.time-zone-changed.v1', { userId: string; graces: StreakGrace[] }>
  | DomainEvent<'academy.accounts.onboarding-answered.v1', { userId: string }>
  | DomainEvent<
      'academy.accounts.certificate-corrected.v1',
      { userId: string; certificateId: string }
    >
  | DomainEvent<'academy.accounts.role-changed.v1', { userId: string; role: Role }>
  | DomainEvent<'academy.accounts.account-erased.v1', { userId: string }>;
