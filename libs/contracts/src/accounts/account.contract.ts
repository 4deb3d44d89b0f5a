import { IsIn, IsOptional, IsString } from 'class-validator';
import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import {
  EmptyToNull,
  findProblem,
  IsEmailAddress,
  IsIanaTimeZone,
  IsOptionalNotNull,
  IsSingleLine,
  Length,
  ToTimeZoneCase,
  Trim,
} from '../input';
import type { AdminPermission } from '../permissions';
import type { StaffRights } from './staff.contract';
import type { StreakGrace } from './time-zone.contract';

/** Of a first name, and of a last name. */
export const MAX_NAME_LENGTH = 100;

export class EmailAddress {
  @Trim()
  @IsEmailAddress()
  email!: string;
}

export class ProfileChange {
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, MAX_NAME_LENGTH)
  @IsSingleLine()
  firstName?: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, MAX_NAME_LENGTH)
  @IsSingleLine()
  lastName?: string | null;

  @IsOptionalNotNull()
  @ToTimeZoneCase()
  @IsIanaTimeZone()
  timeZone?: string;
}

/** For a name that comes from elsewhere than a request's body, such as an imported list. */
export const findNameProblem = (name: unknown) => findProblem(ProfileChange, 'firstName', name);

export const isPersonName = (name: unknown) => findNameProblem(name) === undefined;

export type Role = 'learner' | 'admin';
export const ROLES: Role[] = ['learner', 'admin'];

export class RoleChange {
  @IsIn(ROLES)
  role!: Role;
}

export interface Account extends StaffRights {
  id: string;
  email: string;
  emailVerified: boolean;
  /** An address that replaces `email` once its owner confirms it. */
  pendingEmail: string | null;
  /** Set while a restore has lost the account's address: the one that it signs in with meanwhile. */
  formerEmail: string | null;
  /** Empty until its owner gives it, if the account was made from an address alone. */
  firstName: string;
  lastName: string | null;
  profileImageUrl: string | null;
  timeZone: string;
  role: Role;
  /** False for someone who has only used single sign-on. */
  hasPassword: boolean;
  /** Signing in takes an authenticator app's code, a passkey or a recovery code. */
  hasTwoStep: boolean;
  /** They are an admin or staff, and have those rights only while they have two-step sign-in. */
  isTwoStepRequired: boolean;
  /** The courses to which they have a live entitlement. */
  courseIds: string[];
  lastMentorInteraction: string | null;
  createdAt: string;
  /** When it was last changed or used. */
  updatedAt: string;
  /** When its own user last used it, or null if they never have. */
  lastActiveAt: string | null;
}

/** The signed-in user: `GET /api/auth/user`. */
export interface User extends Account {
  /** To the main course. */
  hasAccess: boolean;
  /** What they may do in the back office, for the whole academy. */
  permissions: AdminPermission[];
  /** What they may do in each of their `taughtCourseIds`. */
  coursePermissions: AdminPermission[];
}

export interface UserRef {
  userId: string;
}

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

declare module '../call' {
  interface Calls {
    'accounts.change-profile': Call<ProfileChange, Account>;

    /** Those of them that exist. */
    'accounts.read': OpenCall<{ userIds: string[] }, Account[]>;
    'accounts.change-role': Call<RoleChange & { userId: string }, Account>;
    'accounts.erase': Call<{ userId: string }, null>;
    'accounts.find': OpenCall<EmailAddress, Account | null>;
  }
}

declare module '../event' {
  interface Events {
    account: AccountEvent;
  }
}
