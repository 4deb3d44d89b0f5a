import type { Fact } from '../event';
import type { StreakGrace } from './time-zone';
import type { Role } from './views';

// Names, addresses and passwords stay in erasable tables: these events only say that they changed.
export type AccountEvent =
  | Fact<'academy.accounts.account-registered.v1', { userId: string; role: Role }>
  | Fact<'academy.accounts.email-verified.v1', { userId: string }>
  | Fact<'academy.accounts.email-changed.v1', { userId: string }>
  | Fact<'academy.accounts.password-changed.v1', { userId: string }>
  | Fact<'academy.accounts.profile-changed.v1', { userId: string }>
  | Fact<'academy.accounts.time-zone-changed.v1', { userId: string; graces: StreakGrace[] }>
  | Fact<'academy.accounts.onboarding-answered.v1', { userId: string }>
  | Fact<'academy.accounts.certificate-corrected.v1', { userId: string; certificateId: string }>
  | Fact<'academy.accounts.role-changed.v1', { userId: string; role: Role }>
  | Fact<'academy.accounts.account-erased.v1', { userId: string }>;
