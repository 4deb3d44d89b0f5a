import { IsIn, IsString } from 'class-validator';
import type { GuardedCourse } from '../access';
import type { Call } from '../call';
import { Paging } from '../common/paging.input';
import type { DomainEvent } from '../event';
import { IsOptionalNotNull, IsSlug, Length } from '../input';
import { ROLES, type Account, type Role, type UserRef } from './account.contract';
import { ASSIGNABLE_ROLES, type AssignableRole } from './staff.contract';

const USER_SORTS = ['createdAt', 'updatedAt', 'lastActiveAt', 'name', 'email'] as const;
export type UserSort = (typeof USER_SORTS)[number];

/** `GET /api/admin/users` and `GET /api/admin/users.csv`. */
export class UserFilter extends Paging {
  @IsString()
  @Length(0, 254)
  search = '';

  @IsOptionalNotNull()
  @IsIn(ROLES)
  role?: Role;

  @IsOptionalNotNull()
  @IsIn(ASSIGNABLE_ROLES)
  staffRole?: AssignableRole;

  /**
   * Keeps the course's learners: those who are enrolled, or have begun it if it is free. With
   * `access`, it only says which course that is about.
   */
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;

  /** To the main course, unless `courseId` names another. */
  @IsOptionalNotNull()
  @IsIn(['full', 'preview'])
  access?: 'full' | 'preview';

  @IsIn(USER_SORTS)
  sort: UserSort = 'createdAt';

  @IsIn(['asc', 'desc'])
  order: 'asc' | 'desc' = 'desc';
}

/** A filter, with what the gateway knows of its course. */
export type UserQuery = UserFilter & {
  course: GuardedCourse;
  /** Those who have begun a free course. They are its learners without being enrolled. */
  starterIds: string[];
};

/** A user as an admin sees them. */
export interface ManagedUser extends Account {
  /** In the main course, by a purchase, a seat or a grant. */
  enrolled: boolean;
  /** To the main course. */
  hasAccess: boolean;
}

/** `GET /api/admin/users/statistics`. Today is the admin's calendar day. */
export interface UserStatistics {
  total: number;
  thisWeek: number;
  activeToday: number;
  withEmail: number;
}

/** An item of `GET /api/admin/duplicate-accounts`: older accounts that spell one address differently. */
export interface DuplicateAccounts {
  /** The address in its normal form. */
  mailbox: string;
  /** Oldest first. */
  accounts: ManagedUser[];
}

/** What an admin did about an account, without changing it. */
export type AccountSupportEvent =
  | DomainEvent<'academy.accounts.reset-link-sent.v1', UserRef>
  | DomainEvent<'academy.accounts.personal-data-exported.v1', UserRef>;

declare module '../call' {
  interface Calls {
    'accounts.list': Call<UserQuery, { accounts: Account[]; total: number }>;
    'accounts.begin-export': Call<
      UserQuery & { pageSize: number },
      { exportId: string; pages: number }
    >;
    /** Those of the page who still exist. Pages count from 0, and each can be taken once. */
    'accounts.take-export-page': Call<{ exportId: string; page: number }, Account[]>;
    /** What other learners may see of each of these who exists, by id. */
    'accounts.display-names': Call<{ userIds: string[] }, Partial<Record<string, string>>>;
    'accounts.statistics': Call<null, UserStatistics>;
    'accounts.duplicates': Call<null, { mailbox: string; accounts: Account[] }[]>;
  }
}

declare module '../event' {
  interface Events {
    accountSupport: AccountSupportEvent;
  }
}
